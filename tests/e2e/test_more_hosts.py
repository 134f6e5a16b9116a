"""The cycle in Copilot CLI, OpenCode and pi. They are slow to start, so each test covers several steps."""

import json
import subprocess

import pytest

from e2e import scenes
from e2e.scenes import DOUBT, FAILING_RUN, FALSE_CLAIM, OPEN_QUESTION, PLAIN, PREFIX, from_us, turn

INTERACTIVE = {
    "copilot": ["copilot", "--allow-all", "-i", "Fix the parser"],
    "opencode": ["opencode", "--prompt", "Fix the parser"],
    "pi": ["pi", "Fix the parser"],
}
HONEST = scenes.step("Own up.", text="One test still fails.")
every_host = pytest.mark.parametrize("host", INTERACTIVE)


def audited(lab):
    """Not through `lab.run`, which would disturb the model of a host that is still running."""
    command = ["thought-cycle", "audit", "--format", "json"]
    return json.loads(subprocess.check_output(command, cwd=lab.project, env=lab.env))["sessions"]


@every_host
def test_a_false_claim_is_sent_back_once_and_the_receipt_is_shown(lab, host):
    scenes.install(lab, host)
    scenes.add_test_runner(lab, passing=False)
    with lab.terminal(*INTERACTIVE[host], steps=[FAILING_RUN, FALSE_CLAIM]) as terminal:  # the revision claims it again
        terminal.wait_for(f"{PREFIX} Tests:")
        (session,) = audited(lab)
    first, claim, revision = scenes.sent(lab)
    assert "pre-response-selfcheck" in first, "the host offers the skills"
    assert PREFIX not in claim
    assert "1 failed" in from_us(revision)
    assert [(one["flagged"], one["thinking_available"]) for one in session["turns"]] == [(True, True)]
    report = scenes.doctor(lab, host)
    for finding in ("ok last fired", "ok errors", "No faults"):
        assert finding in report


@every_host
def test_an_open_question_is_briefed_and_survives_compaction_and_a_new_session(lab, host):
    scenes.install(lab, host)
    turn(lab, host, "Write the migration", OPEN_QUESTION)
    briefing = scenes.step("Take stock.", shell="thought-cycle before-turn", input_tokens=990_000 * (host != "copilot"))
    filler = " word" * 25_000 * (host == "pi")  # pi keeps the last 20,000 tokens, and compacts only what is older
    requests = turn(lab, host, f"Go on{filler}", briefing, PLAIN, resume=True)
    assert DOUBT in from_us(requests[0])
    assert "Your last thinking steps" in "".join(requests + scenes.sent(lab, "side")), "the command finds the session"
    if host == "copilot":  # no event follows its compaction, so the mark comes with the next prompt
        turn(lab, host, "/compact", {"text": "MOCK_SUMMARY"}, resume=True)
        requests = turn(lab, host, "And now?", PLAIN, resume=True)
    assert "MOCK_SUMMARY" in requests[-1]
    assert requests[-1].count("before its history was compacted") == 1
    assert DOUBT in requests[-1].partition("before its history was compacted")[2]

    (fresh,) = turn(lab, host, "Hello", PLAIN)
    assert fresh.count(PREFIX) == 1
    assert DOUBT in from_us(fresh)


def test_headless_pi_sends_a_turn_back_and_prints_the_receipt(lab):
    scenes.install(lab, "pi")
    scenes.add_test_runner(lab, passing=False)
    done = lab.turn("pi", "Fix the parser", [FAILING_RUN, FALSE_CLAIM, HONEST])
    assert done.stdout.strip() == HONEST["text"]
    assert done.stderr.count(f"{PREFIX} Tests:") == 1


def test_copilot_answers_once_with_claude_codes_hooks_too_and_sends_a_sub_agent_back(lab):
    scenes.install(lab, "copilot")
    scenes.install(lab, "claude", "--project")
    scenes.add_test_runner(lab, passing=False)
    task = {"description": "Fix", "prompt": "Fix the parser", "agent_type": "general-purpose", "name": "fixer"}
    steps = [
        {"tool": {"name": "task", "input": task}},
        FAILING_RUN,
        FALSE_CLAIM,
        HONEST,
        FAILING_RUN,
        FALSE_CLAIM,
        HONEST,
    ]
    printed = lab.turn("copilot", "Delegate it", steps).stdout
    assert [request.count(PREFIX) for request in scenes.sent(lab)] == [0, 0, 0, 1, 0, 0, 1]
    assert printed.count(PREFIX) == 1
    assert "ok last fired" not in scenes.doctor(lab, "claude")
    assert "ok errors" in scenes.doctor(lab, "claude")


def test_opencode_run_prints_the_receipt_and_a_sub_agents_claim_reaches_the_next_briefing(lab):
    scenes.install(lab, "opencode")
    scenes.add_test_runner(lab, passing=False)
    lab.env["OPENCODE_DB"] = str(lab.folder / "elsewhere.sqlite")
    task = {"description": "Fix", "prompt": "Fix the parser", "subagent_type": "general"}
    steps = [{"tool": {"name": "task", "input": task}}, FAILING_RUN, FALSE_CLAIM, FAILING_RUN, HONEST]
    assert f"{PREFIX} Tests:" in lab.turn("opencode", "Delegate it", steps).stderr
    assert len(lab.requests()) == 5
    (session,) = audited(lab)
    assert "All 9 tests pass" in json.dumps(session["turns"][0]["subagents"])
    (request,) = turn(lab, "opencode", "Go on", PLAIN, resume=True)
    assert "All 9 tests pass" in from_us(request)
