import os
import threading
import time
from pathlib import Path

import pytest

from support.model_server import chat, http, serve
from support.reviewing import THOUGHT, TURN, WHY, answer
from thought_cycle._hooks import _reviewing
from thought_cycle._hooks._log import recent_errors
from thought_cycle._review import worker


@pytest.fixture
def workers(monkeypatch):
    """The worker processes that the hooks start."""
    started, start = [], _reviewing.subprocess.Popen
    monkeypatch.setattr(_reviewing.subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)))
    yield started
    finish(started)


def finish(workers):
    assert [process.wait(60) for process in workers] == [0] * len(workers)


def numbered(number):
    return {**TURN, "response": f"{TURN['response']} That is part {number}."}


def test_the_turn_does_not_wait_and_both_hear_the_result_at_the_next_prompt(agent, configure, workers):
    may_answer = threading.Event()
    with serve(lambda _: may_answer.wait(60) and chat("", answer())) as server:
        configure("user", review=f"openai:m@{server.url}")
        assert agent.turn(TURN) == ""
        assert "Pushed" in agent.shown
        may_answer.set()
        finish(workers)
    assert THOUGHT in agent.prompt()
    assert WHY in agent.shown
    assert agent.prompt() + agent.shown == ""


def test_a_projects_settings_never_start_a_review(claude, configure, workers):
    configure(review="cmd:touch started")
    claude.turn(TURN)
    assert workers == []
    assert "only in your own" in recent_errors("claude")[0].message


def test_a_project_cannot_change_the_users_reviewer_or_limit(claude, configure, workers):
    with serve(chat("", "[]")) as server:
        configure("user", review=f"openai:m@{server.url}", review_daily_limit=2)
        configure(review="cmd:touch started", review_daily_limit=99)
        shown = []
        for number in range(4):
            claude.turn(numbered(number))
            finish(workers)
            shown.append(claude.prompt() + claude.shown)
    assert len(server.requests) == 2
    assert ["today's limit" in text for text in shown] == [False, False, True, False]


def test_one_worker_reviews_the_turns_that_stop_while_it_works(claude, configure, workers):
    asked, may_answer = threading.Event(), threading.Event()
    with serve(lambda _: (asked.set(), may_answer.wait(60)) and chat("", "[]")) as server:
        configure("user", review=f"openai:m@{server.url}")
        claude.turn(numbered(1))
        assert asked.wait(60)
        claude.turn(numbered(2))
        claude.stop()  # the same event again
        finish(workers[1:])
        assert (len(workers), len(server.requests)) == (2, 1)
        may_answer.set()
        finish(workers)
    assert len(server.requests) == 2


def test_a_killed_workers_lock_expires(claude, configure, workers):
    lock = Path(_reviewing.queue_folder()).with_name("worker.lock")
    lock.mkdir(parents=True)
    os.utime(lock, (0, time.time() - worker.TIME_LIMIT_SECONDS - 1))
    with serve(chat("", "[]")) as server:
        configure("user", review=f"openai:m@{server.url}")
        claude.turn(TURN)
        finish(workers)
    assert (len(server.requests), lock.exists()) == (1, False)


def test_a_failed_review_is_told_to_the_user_and_to_doctor(claude, configure, workers):
    with serve(http(401, "no such key")) as server:
        configure("user", review=f"openai:m@{server.url}")
        claude.turn(TURN)
        finish(workers)
    assert claude.prompt() == ""
    assert "was not reviewed" in claude.shown
    assert "no such key" in recent_errors("claude")[0].message


@pytest.mark.skipif(os.name == "nt", reason="needs a timer")
def test_the_worker_ends_at_its_time_limit(claude, configure, monkeypatch):
    monkeypatch.setattr(_reviewing.subprocess, "Popen", lambda *a, **k: None)
    monkeypatch.setattr(worker, "TIME_LIMIT_SECONDS", 0.5)
    never = threading.Event()
    with serve(lambda _: never.wait(60) and chat("", "[]")) as server:
        configure("user", review=f"openai:m@{server.url}")
        claude.turn(TURN)
        assert worker.main() == 0
        never.set()
    monkeypatch.delenv("THOUGHT_CYCLE", raising=False)
    claude.prompt()
    assert "gave up" in claude.shown
    assert os.listdir(_reviewing.queue_folder()) == []
