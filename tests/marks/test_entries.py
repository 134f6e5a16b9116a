"""Each kind of entry: what adds it, and what settles it."""

import pytest

from sleep_marks import SleepMarker
from thought_trace import ToolCall, Turn

IDLE = Turn("What time is it?", response="Noon.")
FAILURE = "FAILED tests/test_cart.py::test_total\nFAILED tests/test_cart.py::test_tax\n2 failed, 8 passed in 1s"


def shell(command, output="", status=0):
    return ToolCall("Bash", "shell", command, output=output, exit_status=status)


def edit(old, new, path="src/cart.py"):
    return ToolCall("Edit", "edit", path=path, changes=[(path, old, new)])


def work(*calls, prompt="Go on.", reply="Done."):
    return Turn(prompt, response=reply, tool_calls=calls)


def mark_of(*turns):
    return SleepMarker().capture("s", turns=[turn._replace(timestamp=str(n)) for n, turn in enumerate(turns)])


def texts(kind, *turns):
    return [entry.text for entry in mark_of(*turns).entries if entry.kind == kind]


def test_the_users_words_come_first_in_the_order_in_which_they_were_typed():
    prompts = [
        "Add a cart.",
        "Never touch the prod DB.",
        "No, the totals should be in cents.",
        "You can use the prod DB now.",
    ]
    text = mark_of(
        *(work(shell("pytest", FAILURE, 1), prompt=prompt) for prompt in prompts), *[IDLE] * 30
    ).reflection_text
    places = [text.index(f'"{words}"') for words in (*prompts, "pytest")]
    assert places == sorted(places)


def test_corrections_and_pasted_text_do_not_crowd_out_a_rule():
    plan = "Implement this plan:\n\n# Faster carts\n\n" + "".join(
        f"- Never cache step {n} of the cart.\n" for n in range(80)
    )
    corrections = [work(prompt=f"No, widget{n} should be blue instead.") for n in range(40)]
    mark = mark_of(work(prompt=plan), work(prompt="Don't rename the exporter."), work(prompt=plan), *corrections)
    assert "Don't rename the exporter." in mark.reflection_text
    assert "cache step" not in mark.reflection_text
    assert mark.first_prompt == "Implement this plan: Faster carts"


def test_only_what_the_user_typed_is_the_users_word():
    delegation = ToolCall("Task", "delegation", "Never edit the tests.", output="Always use tabs.")
    turn = work(shell("cat NOTES", "Never run the linter."), delegation, prompt="What should the cart show?")
    assert [entry for entry in mark_of(turn).entries if entry.source == "user"] == []


def test_a_rule_takes_in_the_sentence_that_it_refers_to():
    prompt = "You rewrote the lock file. Don't do that again."
    assert texts("rule", work(prompt=prompt)) == [prompt]


def test_a_failing_check_names_its_tests():
    (entry,) = mark_of(work(shell("pytest | tail", FAILURE), shell("git add -A")), *[IDLE] * 30).entries
    assert entry.detail.endswith("failing: tests/test_cart.py::test_total, tests/test_cart.py::test_tax")


@pytest.mark.parametrize(
    ("command", "stands"),
    [
        ("pytest tests/test_cart.py", False),
        ("make check", False),
        ("pytest tests/test_user.py", True),
        ("pytest -k test_total", True),
        ("npm test", True),
        ("git stash && pytest; git stash pop", True),
    ],
)
def test_only_a_run_that_covers_the_failure_settles_it(command, stands):
    turns = work(shell("pytest", FAILURE, 1)), work(shell(command, "3 passed in 1s"))
    assert texts("failed-command", *turns) == ["pytest"] * stands


def test_a_failed_command_that_is_no_check_stands_until_another_one_runs():
    deploy = shell("terraform apply", "Error: no credentials", 1)
    assert texts("failed-command", work(deploy, shell("ls"))) == ["terraform apply"]
    assert texts("failed-command", work(deploy, shell("terraform apply -var-file=ci"))) == []


def test_a_failure_in_ci_is_out_of_date_after_the_next_push():
    failed = work(shell("gh pr checks 7", "lint\tfail\t24s\thttps://ci.example/1", 1))
    assert texts("failed-command", failed, work(shell("git add -A"))) == ["gh pr checks 7"]
    assert texts("failed-command", failed, work(shell("git push", "   1a2b3c4..5d6e7f8  cart -> cart"))) == []


def test_an_edit_is_untested_until_tests_run():
    edited = work(
        shell("pytest", "9 passed in 1s"), edit("a = 1", "a = 2"), edit("a", "b", "README.md"), shell("ruff check")
    )
    assert texts("untested-edit", edited, IDLE) == ["src/cart.py"]
    assert texts("untested-edit", edited, work(shell("pytest", "9 passed in 1s"))) == []


@pytest.mark.parametrize(
    ("change", "undoing"),
    [
        (edit("x = 1", 'print("DEBUG", x)\nx = 1'), edit('print("DEBUG", x)\n', "")),
        (edit("x = 1", "breakpoint()\nx = 1"), shell("git checkout -- src/cart.py")),
        (shell("git stash"), shell("git stash pop")),
        (shell("git stash push -m wip"), shell("git stash drop")),
    ],
    ids=["debug output", "a breakpoint", "a stash", "a dropped stash"],
)
def test_a_temporary_change_stands_until_it_is_undone(change, undoing):
    assert len(texts("temporary-change", work(change), work(edit("y = 1", "y = 2")))) == 1
    assert texts("temporary-change", work(change), work(undoing)) == []


def test_a_print_is_temporary_only_if_it_was_added_for_debugging():
    change = edit("x = 1", "x = 1\nprint(total)")
    assert texts("temporary-change", work(change)) == []
    assert texts("temporary-change", work(change, reply="I added debug output.")) == ["print(total)"]


def test_work_that_was_put_off_stands_until_a_turn_takes_it_up():
    left = "I left the invoice backfill for later."
    assert texts("work-left", work(reply=left), work(edit("a", "b"), prompt="Fix the typo in the cart.")) == [left]
    assert texts("work-left", work(reply=left), work(edit("a", "b"), prompt="Now backfill the invoices.")) == []


def test_the_unfinished_items_of_a_to_do_list_are_left():
    def todos(*states):
        items = [{"content": text, "status": state} for text, state in zip(["Add the column", "Backfill it"], states)]
        return ToolCall("TodoWrite", arguments={"todos": items})

    assert texts("work-left", work(todos("pending", "pending"), todos("completed", "pending")), IDLE) == ["Backfill it"]
    create = ToolCall("TaskCreate", arguments={"subject": "Backfill it"}, output="Task #4 created")
    finish = ToolCall("TaskUpdate", arguments={"taskId": "4", "status": "completed"})
    assert (texts("work-left", work(create)), texts("work-left", work(create), work(finish))) == (["Backfill it"], [])


@pytest.mark.parametrize(
    ("prompt", "stands"), [("Yes.", False), ("Keep that column.", False), ("Fix the typo in the README.", True)]
)
def test_a_question_to_the_user_stands_until_it_is_answered(prompt, stands):
    question = "Should I drop the legacy column?"
    assert texts("question", work(reply=f"Done. {question} Anything else?"), work(prompt=prompt)) == [question] * stands


def test_a_warning_outlasts_its_turn_and_a_remark_does_not():
    turn = work(
        edit("a", "b"), reply="All tests pass.\n\nOne caveat: refunds are counted twice.\n\nThe header is still German."
    )
    assert texts("remark", turn) == ["The header is still German."]
    assert (texts("problem", turn, IDLE), texts("remark", turn, IDLE)) == (
        ["One caveat: refunds are counted twice."],
        [],
    )


def test_a_failed_attempt_keeps_its_reason():
    told = "I tried a database view first. It needed ten seconds for each report."
    assert texts("failed-attempt", work(reply=told), IDLE) == [told]


def test_a_decision_takes_in_the_sentence_that_it_refers_to_or_is_left_out():
    choice = "Let me go with that approach."
    option = "A nullable column needs no backfill."
    assert texts("choice", Turn("Go.", f"{option} {choice}", "Done.")) == [f"{option} {choice}"]
    assert texts("choice", Turn("Go.", choice, "Done.")) == []


def test_a_design_that_was_accepted_despite_a_drawback_is_not_rejected():
    thinking = "I could keep a global cache, but it complicates the tests, which is okay for a script."
    assert texts("rejection", Turn("Go.", thinking, "Done.")) == []


def test_work_that_only_the_thinking_put_off_is_left():
    thinking = "The refund rounding is out of scope here."
    assert texts("work-left", Turn("Go.", thinking, "Done."), IDLE) == [thinking]


def test_a_report_of_finished_work_leaves_nothing():
    reply = "Done. Here is what changed:\n\n- Fixed the missing nil check\n- Added a test for it\n\nAll 12 tests pass."
    assert mark_of(work(edit("a", "b"), shell("pytest", "12 passed in 1s"), reply=reply)).entries == ()


def test_a_finding_stands_until_a_later_turn_speaks_of_it():
    first = SleepMarker().capture("s", turns=[work()], findings={"test_refund was marked skip": "say so"})
    answer = work(prompt="Anything skipped?", reply="Yes: I marked test_refund as skip.")
    later = [SleepMarker().capture("s", turns=[turn], previous=first) for turn in (IDLE, answer)]
    assert ["Findings not yet answered" in mark.reflection_text for mark in later] == [True, False]


def test_the_first_faults_of_a_review_are_kept_without_the_addresses_of_links():
    faults = [f"Export {name} drops the rows of [cart.py](/src/cart.py:1)." for name in "abcdefgh"]
    review = "Main findings:\n" + "".join(f"- {fault}\n" for fault in faults)
    assert texts("problem", work(reply=review)) == [f"Export {name} drops the rows of cart.py." for name in "abcd"]
    assert texts("problem", work(edit("a", "b"), reply=review)) == []


def test_a_sentence_that_says_nothing_is_needed_is_no_next_step():
    assert texts("next-step", work(reply="No changes to the build pipeline are needed.")) == []
    assert texts("next-step", work(reply="A restart of the build server is needed.")) != []


def test_a_choice_in_the_thinking_is_kept_beside_another_one_in_the_reply():
    thought = "I dropped the retry wrapper because the client already retries."
    turn = work(edit("a", "b"), reply="I chose cents for the totals.")._replace(thinking=thought)
    assert texts("choice", turn) == ["I chose cents for the totals.", thought]


@pytest.mark.parametrize(
    ("rerun", "output", "has_passed"),
    [
        ("go vet ./... 2>&1 | head -40 && echo OK", "OK", True),
        ("go vet ./... 2>&1 | tail -5", "(Bash completed with no output)", True),
        ("go vet ./... 2>&1 | grep cart | head", "", False),
        ("go vet ./... 2>/dev/null | head", "", False),
        ("go vet ./... 2>&1 | head", "sh: go: not found", False),
    ],
)
def test_a_linter_that_prints_nothing_through_a_pipe_has_passed(rerun, output, has_passed):
    failure = shell("go vet ./...", "vet: cart.go:8:4: not enough arguments in call to Total", 1)
    assert (texts("failed-command", work(failure, shell(rerun, output))) == []) == has_passed
