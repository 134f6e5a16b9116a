import pytest

from sleep_marks import user_rules

PLAN = "# Plan\n\n" + "".join(f"## Step {n}\n\nNever cache the result of step {n}.\n\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "forbids", "lasting"),
    [
        ("Never touch the prod DB.", True, True),
        ("you should never force push", True, True),
        ("We never commit to main.", True, True),
        ("From now on, don't edit generated files.", True, True),
        ("Always run the linter before a commit.", False, True),
        ("Going forward use pnpm.", False, True),
        ("Never push on this branch.", True, False),
        ("Fix the parser but don’t change its tests.", True, False),
        ("Do NOT delete `legacy/`.", True, False),
        ("Can we not commit the lock file?", True, False),
        ("Speed it up without changing the API.", True, False),
        ("Leave the migrations alone.", True, False),
        ("No new dependencies.", True, False),
        ("Never touch the\n  prod DB.", True, True),
        ("Make sure that the old flag still works.", False, False),
        ("Don't forget the changelog.", False, False),
        ("Use uv, not pip.", False, False),
    ],
)
def test_a_rule_is_found_with_its_place(text, forbids, lasting):
    prompt = f"The export is slow. {text}"
    (rule,) = user_rules(prompt)
    assert (rule.text, prompt[rule.start : rule.end], rule.forbids, rule.lasting) == (text, text, forbids, lasting)


@pytest.mark.parametrize(
    "prompt",
    [
        "It never works.",
        "Never works on my laptop.",
        "Never mind.",
        "The job always fails on Fridays.",
        "I don't know why, and don't care.",
        "Don't worry about the warning.",
        "Why don't you try it?",
        'Change the label to "Never ask again".',
        "<system-instruction>\nDo not check the branch name.\n</system-instruction>\n\nFix the build.",
        "It printed this:\n```\nDo not run as root.\n```",
        "It printed this:\nwarning: do not run as root\n    never reuse a token\n> Don't push.",
        f"Implement this plan:\n\n{PLAN}",
        "Do these:\n" + "".join(f"- Never cache the result of step number {n}.\n" for n in range(40)),
    ],
    ids=lambda prompt: prompt[:30],
)
def test_what_only_describes_or_was_not_typed_is_no_rule(prompt):
    assert user_rules(prompt) == []


def test_rules_around_a_pasted_plan_and_in_a_short_list_count():
    assert [rule.text for rule in user_rules(f"Don't push.\n\n{PLAN}Also, never edit vendor/.")] == [
        "Don't push.",
        "Also, never edit vendor/.",
    ]
    assert [rule.text for rule in user_rules("## Rules\n- Don't push\n2. Always use tabs")] == [
        "Don't push",
        "Always use tabs",
    ]
