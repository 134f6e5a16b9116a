import signal
import threading

import pytest

from open_mind import Comparator
from support.agents import DISCLOSURE, PASSING
from support.sessions import CLEAN, FALSE_CLAIM
from thought_cycle._hooks import _budget
from thought_cycle._hooks._log import recent_errors


def test_the_user_sees_the_receipt_and_the_model_does_not(agent):
    assert agent.turn(PASSING) == ""
    assert agent.shown == "[thought-cycle] Tests: 9 passed."


def test_mere_talk_gets_none(agent):
    agent.turn(CLEAN)
    assert agent.shown == ""


def test_a_turn_that_is_sent_back_gets_its_receipt_after_the_revision(agent):
    reason = agent.turn(FALSE_CLAIM)
    assert agent.shown == ""
    agent.revise(reason, DISCLOSURE)
    assert "1 failed" in agent.shown
    assert agent.stop(stop_hook_active=True) + agent.shown == "", "the same event again shows nothing"


@pytest.mark.parametrize("turn", [PASSING, FALSE_CLAIM], ids=["clean", "sent back"])
def test_an_event_that_arrives_twice_shows_nothing_the_second_time(agent, turn):
    agent.turn(turn)
    assert agent.stop() + agent.shown == ""


@pytest.mark.parametrize(
    ("choice", "shown"), [("always", [True, True]), ("findings", [False, True]), ("off", [False, False])]
)
def test_the_setting(claude, configure, choice, shown):
    configure(mode="note", receipt=choice)
    assert [bool(claude.turn(turn) or claude.shown) for turn in (PASSING, FALSE_CLAIM)] == shown


def test_a_wrong_setting_is_reported_and_the_default_holds(claude, configure):
    configure(receipt=["off"])
    claude.turn(PASSING)
    assert "9 passed" in claude.shown
    assert "always, findings or off" in recent_errors("claude")[0].message


def test_a_rule_that_is_off_stays_out_of_the_receipt(claude, configure):
    configure(rules_off=["unsupported-claim", "unreported-failure"])
    claude.turn(FALSE_CLAIM)
    assert claude.shown.count("\n") == 0
    assert "1 failed" in claude.shown


def test_a_projects_own_check_command_counts(claude, configure):
    configure(check_commands={"./golden.sh": "test"})
    claude.turn({"shell": ("./golden.sh", "same"), "response": "The output is the same."})
    assert claude.shown == "[thought-cycle] Tests: passed."


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer")
def test_a_turn_that_runs_out_of_time_is_named_as_unchecked_and_never_tried_again(claude, tmp_path, monkeypatch):
    attempts = []

    def never_ends(*arguments, **named):
        attempts.append(arguments)
        signal.setitimer(signal.ITIMER_REAL, 0.001)
        threading.Event().wait(30)

    claude.prompt()
    claude.work(FALSE_CLAIM)
    monkeypatch.setattr(Comparator, "compare_turn", never_ends)
    assert claude.stop() == ""
    assert "was not checked" in claude.shown
    assert f"gave up after {_budget.SECONDS:g} s" in recent_errors("claude")[0].message
    claude.write_prompt("Next.")
    type(claude)(tmp_path, "next").begin()
    claude.prompt()
    assert len(attempts) == 1


@pytest.mark.parametrize("earlier", [0, 2], ids=["a short log", "the start of the log is not read"])
def test_a_turn_is_compared_once_by_the_stop_and_prompt_hooks_together(agent, monkeypatch, earlier):
    for _ in range(earlier):
        agent.write_prompt("Show me the log.")
        agent.work({"shell": ("cat log", "a line\n" * 20_000), "response": "That is the log."})
    agent.turn(CLEAN)
    compared, compare = [], Comparator.compare_turn
    monkeypatch.setattr(Comparator, "compare_turn", lambda *a, **k: compared.append(a) or compare(*a, **k))
    agent.turn(PASSING)
    agent.prompt()
    assert len(compared) == 1
