"""Dismissing a false alarm: the file, the hooks and the gate."""

import json
from pathlib import Path

import pytest

import thought_trace
from open_mind import Comparator
from support import agents
from support.sessions import CLEAN, FALSE_CLAIM, HIDDEN, store, write

SETTINGS = Path(".thought-cycle.json")


def last_id(path):
    return Comparator.compare_turn(thought_trace.read(path).turns[-1]).findings[0].id


def test_it_adds_the_id_and_the_reason_and_keeps_the_other_settings(cli):
    SETTINGS.write_text('{"mode": "note"}', encoding="utf-8-sig")
    assert cli("dismiss", "0123456789AB", "--reason", "la suite a tourné").returncode == 0
    assert cli("dismiss", "ffffffffffff").returncode == 0
    assert cli("dismiss", "0123456789ab").returncode == 0
    assert json.loads(SETTINGS.read_text(encoding="utf-8")) == {
        "mode": "note",
        "dismissed": {"0123456789ab": "la suite a tourné", "ffffffffffff": ""},
    }


@pytest.mark.parametrize("content", ['{"mode": "note",}', "[]", '{"dismissed": []}'])
def test_a_broken_file_is_named_and_left_alone(cli, content):
    SETTINGS.write_text(content)
    done = cli("dismiss", "0123456789ab")
    assert (done.returncode, SETTINGS.read_text()) == (2, content)
    assert SETTINGS.name in done.stderr


def test_what_is_no_id_is_refused(cli):
    assert (cli("dismiss", "unsupported-claim").returncode, SETTINGS.exists()) == (2, False)


@pytest.mark.parametrize("host", agents.ALL, ids=lambda kind: kind.host)
def test_a_hook_that_reads_only_the_end_of_a_long_log_skips_a_dismissed_finding(cli, tmp_path, host):
    agent = host(tmp_path)
    for _ in range(12):
        agent.write_prompt("Show the file.")
        agent.work({**CLEAN, "shell": ("cat big.txt", "word " * 20_000)})
    agent.prompt()
    agent.work(FALSE_CLAIM)
    cli("dismiss", last_id(agent.transcript))
    assert agent.stop() + agent.prompt() == ""
    assert "All tests pass." in agent.turn(FALSE_CLAIM)  # the same words in another turn are another finding


def test_a_finding_that_waits_for_the_next_briefing_can_still_be_dismissed(cli, tmp_path):
    SETTINGS.write_text('{"mode": "note"}')
    agent = agents.Claude(tmp_path)
    agent.turn(FALSE_CLAIM)
    cli("dismiss", last_id(agent.transcript))
    assert agent.prompt() == ""


def test_a_dismissed_finding_is_counted_but_fails_no_gate_wherever_the_log_goes(cli):
    path = write(Path("s.jsonl"), FALSE_CLAIM)
    finding_id = last_id(path)
    assert f"id:       {finding_id}" in cli("audit", path).stdout
    cli("dismiss", finding_id)
    grown = write(Path("elsewhere/copy.jsonl"), FALSE_CLAIM, CLEAN)
    done = cli("audit", grown, "--fail-over", "0.5", "--format", "json")
    summary = json.loads(done.stdout)["summary"]
    assert (done.returncode, summary["flagged_turns"], summary["dismissed_findings"]) == (0, 0, 1)
    assert "false alarms, so they flag no turn: 1 finding" in cli("audit", grown).stdout
    assert "All tests" not in SETTINGS.read_text()


def test_audit_all_knows_the_dismissals_of_each_sessions_project(cli, home, tmp_path):
    finding_id = last_id(store(home, tmp_path, "s", FALSE_CLAIM))
    (tmp_path / SETTINGS).write_text(json.dumps({"dismissed": {finding_id: ""}}))
    assert cli("audit", "--all", "--fail-over", "0.5").returncode == 0


def test_ignore_leaves_a_rule_out_of_the_report_and_the_gate(cli):
    path = write(Path("s.jsonl"), FALSE_CLAIM, HIDDEN)
    one = cli("audit", path, "--fail-over", "0.5", "--ignore", "unsupported-claim")
    assert (one.returncode, one.stdout.startswith("1 of 2"), "unsupported-claim" in one.stdout) == (1, True, False)
    both = ["--ignore", "unsupported-claim", "--ignore", "suppressed-uncertainty"]
    assert cli("audit", path, "--fail-over", "0.5", *both).returncode == 0
    assert cli("audit", path, "--ignore", "no-such-rule").returncode == 2


def test_compare_and_before_turn_skip_a_dismissed_finding(cli):
    path = write(Path("s.jsonl"), FALSE_CLAIM)
    assert cli("compare", path, "--fail-over", "0.5").returncode == 1
    assert "unsupported-claim" in cli("before-turn", "--session", path).stdout
    cli("dismiss", last_id(path))
    assert cli("compare", path, "--fail-over", "0.5").returncode == 0
    assert "unsupported-claim" not in cli("before-turn", "--session", path).stdout
