"""Dismissing a false alarm: the file, the hooks and the gate."""

import json
from pathlib import Path

import pytest

import thought_trace
from open_mind import Comparator
from support import agents
from support.sessions import CLEAN, FALSE_CLAIM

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
