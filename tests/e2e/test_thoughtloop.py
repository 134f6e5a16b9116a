"""The pack and its eval runner on the real CLIs. The model is scripted, so this shows wiring, not behaviour."""

import json
import re
import shutil
import textwrap

import pytest

import thoughtloop

REPORT = "Done.\n\nThoughtLoop route: execute > verify\nDelegated: 0\nVerdict: PASS"
CLAUDE_STREAM = "claude -p --output-format stream-json --verbose"


def page(skill):
    return (thoughtloop.pack_folder() / "skills" / skill / "SKILL.md").read_text(encoding="utf-8")


def instructions(skill):
    """The first line of a skill's body, as it stands in a request."""
    return json.dumps(re.search(r"^# .*\n\n(.*)", page(skill), re.MULTILINE)[1])[1:-1]


def sent(lab):
    return json.dumps(lab.requests())


def install(lab, host):
    lab.run("thought-cycle", "install", "--host", host, "--with", "thoughtloop", "--yes")


@pytest.mark.parametrize(("host", "sigil"), [("codex", "$"), ("claude", "/")])
def test_installed_skills_load_by_name_and_only_the_orchestrator_is_offered(lab, host, sigil):
    install(lab, host)
    lab.turn(host, "Hello")
    assert "- thoughtloop:" in sent(lab)
    assert "- gapfinder:" not in sent(lab)
    assert instructions("thoughtloop") not in sent(lab)
    for skill in ("thoughtloop", "verify"):
        lab.turn(host, f"{sigil}{skill} the fix")
        assert instructions(skill) in sent(lab)


@pytest.mark.parametrize(("host", "sigil", "verb"), [("codex", "$", "add"), ("claude", "/", "install")])
def test_the_plugin_loads(lab, repo, host, sigil, verb):
    market = lab.folder / "market"
    shutil.copytree(repo / "thoughtloop", market / "thoughtloop")
    manifest = json.loads((repo / ".claude-plugin/marketplace.json").read_bytes())
    manifest["plugins"] = [plugin for plugin in manifest["plugins"] if plugin["name"] == "thoughtloop"]
    lab.write("market/.claude-plugin/marketplace.json", manifest)
    lab.allow_codex_plugins()
    lab.run(host, "plugin", "marketplace", "add", market)
    lab.run(host, "plugin", verb, f"thoughtloop@{manifest['name']}")
    for skill in ("thoughtloop", "verify"):
        lab.turn(host, f"{sigil}thoughtloop:{skill} the fix")
        assert instructions(skill) in sent(lab)


def test_claude_finds_the_plugin_valid(lab):
    assert "Validation passed" in lab.run("claude", "plugin", "validate", thoughtloop.pack_folder()).stdout


def shell_step(lab, skill, placeholder, text):
    """The command that a skill gives, filled in."""
    block = re.search(r"^ *```sh\n(.*?)```", page(skill), re.DOTALL | re.MULTILINE)[1]
    # A login shell resets PATH, and a scripted model answers before the host has written its transcript.
    on_disk = "cat ~/.claude/projects/*/*.jsonl ~/.codex/sessions/*/*/*/*.jsonl 2>/dev/null | grep -q THIS_CALL"
    set_up = f"PATH={lab.env['PATH']}; until {on_disk}; do sleep 0.1; done"
    return {"shell": f"{set_up}\n{textwrap.dedent(block).replace(placeholder, text)}"}


@pytest.mark.parametrize("host", ["codex", "claude"])
def test_the_claim_check_in_verify_catches_a_claim_with_no_run_behind_it(lab, host):
    step = shell_step(lab, "verify", "<your draft report>", "I ran the tests and all tests pass.")
    lab.turn(host, "Check the fix", [step, {"text": "I have yet to run them."}])
    assert "unsupported-claim" in sent(lab)


def test_the_mark_in_handoff_reaches_a_successor(lab):
    step = shell_step(lab, "handoff", "<an open question>", "Is the index unique?")
    lab.turn("claude", "Stop here", [step, {"text": "Saved."}])
    assert "Is the index unique?" in lab.run("thought-cycle", "restore").stdout


def evaluate(lab, runner, steps, *flags, **case):
    """The results of one case. The first step answers the positive control."""
    lab.write("project/cases.jsonl", {"id": "a", "prompt": "Fix it.", "should_trigger": True, **case})
    words = ("--cases", "cases.jsonl", "--format", "json", "--runner", *runner, *flags)
    done = lab.run("thought-cycle", "loop", "eval", *words, steps=steps, check=False)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


RUNNERS = {
    "codex text": ["codex", "exec"],
    "codex json": ["codex exec --json --sandbox workspace-write"],
    "claude text": ["claude -p"],
    "claude json": ["claude -p --output-format json"],
    "claude array": ["claude -p --output-format json --verbose"],
    "claude stream": [f"{CLAUDE_STREAM} --permission-mode acceptEdits --allowedTools=Bash"],
}


@pytest.mark.parametrize("runner", RUNNERS.values(), ids=RUNNERS)
def test_the_runner_loads_the_pack_and_reads_the_report(lab, runner):
    expected = {"expected_route_contains": ["verify"], "expected_final_policy": "PASS", "max_delegations": 0}
    results = evaluate(lab, runner, [{"text": REPORT}], **expected)
    assert list(results["runs"][0]["scores"].values()) == ["PASS"] * 4
    assert instructions("thoughtloop") in json.dumps(lab.requests()[0])


CODEX_STEPS = [
    {"shell": "cat .agents/skills/thoughtloop/SKILL.md"},
    {"shell": "sed -n 1,99p .agents/skills/verify/SKILL.md; ls .agents/skills/review/SKILL.md"},
    {
        "tool": {
            "namespace": "collaboration",
            "name": "spawn_agent",
            "input": {"task_name": "search", "message": "Search", "fork_turns": "none"},
        }
    },
]
CLAUDE_STEPS = [
    {"tool": {"name": "Skill", "input": {"skill": "thoughtloop"}}},
    {"tool": {"name": "Skill", "input": {"skill": "review"}}},
    {"shell": "cat .claude/skills/verify/SKILL.md"},
    {"tool": {"name": "Agent", "input": {"description": "Search", "prompt": "Search"}}},
]


@pytest.mark.parametrize(
    ("runner", "steps"),
    [("codex exec --json", CODEX_STEPS), (CLAUDE_STREAM, CLAUDE_STEPS)],
    ids=["codex", "claude"],
)
def test_the_runner_sees_skills_loaded_and_agents_started(lab, runner, steps):
    # The parent and its sub-agent both get the last step, in whichever order they ask.
    (run,) = evaluate(lab, [runner], [{"text": REPORT}, *steps, {"text": "Done."}], max_delegations=0)["runs"]
    assert (run["observed"]["route"], run["observed"]["delegations"]) == (["verify"], 1)
    assert run["scores"] == {"activation": "PASS", "delegation": "FAIL"}


@pytest.mark.parametrize("runner", ["codex exec", "codex exec --json", CLAUDE_STREAM])
def test_the_hosts_echo_and_skill_listing_are_no_observation(lab, runner):
    results = evaluate(lab, [runner], [{"text": "Hello."}], prompt=f"$thoughtloop {REPORT}")
    seen = results["runs"][0]["observed"]
    assert (seen["finished"], seen["activated"], seen["route"], seen["verdict"]) == (True, False, [], None)
    assert results["runs"][0]["scores"] == {"activation": "UNKNOWN"}


@pytest.mark.parametrize("runner", ["codex exec", "claude -p"])
def test_the_control_runner_gets_no_pack(lab, runner):
    steps = [{"text": REPORT}, {"text": "Verdict: PASS"}, {"text": REPORT}, {"text": "Verdict: FAIL"}]
    results = evaluate(lab, [runner], steps, "--control-runner", runner, expected_final_policy="PASS")
    assert ["- thoughtloop:" in json.dumps(request) for request in lab.requests()] == [True, False, True, False]
    assert results["differences"]["verdict_policy"]["difference"] == 1


@pytest.mark.parametrize("runner", ["codex exec", "claude -p"])
def test_each_skill_loads_when_it_is_the_only_one(lab, runner):
    lab.run("thought-cycle", "loop", "eval", "--only", "standalone", "--runner", runner, check=False)
    skills = [case.skills[0] for case in thoughtloop.read_cases() if case.category == "standalone"]
    requests = map(json.dumps, lab.requests()[1:])
    assert [skill for skill, request in zip(skills, requests) if instructions(skill) in request] == skills


def test_a_skill_loads_in_a_codex_eval_when_the_pack_is_installed_as_well(lab):
    install(lab, "codex")
    evaluate(lab, ["codex exec"], [{"text": REPORT}], prompt="$verify the fix")
    assert instructions("verify") in sent(lab)
