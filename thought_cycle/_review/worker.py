"""The background process that reviews the turns which the stop hook has queued. Only one works at a time."""

from __future__ import annotations

import contextlib
import json
import os
import time
from collections.abc import Sequence

import thought_trace
from open_mind import Finding
from sleep_marks import MarkStore
from thought_models import ModelError
from thought_trace import InputError, printable, write_atomically

from .. import _settings
from .._hooks._budget import Budget, OutOfTime
from .._hooks._judging import redacted
from .._hooks._log import record_fault
from .._hooks._memory import Memory, recall, remember
from .._hooks._reviewing import Job, queue_folder, turn_name
from . import models
from .reviews import Reviews, folder

TIME_LIMIT_SECONDS = 2 * models.TIMEOUT_SECONDS + 60
_MOST_BYTES = 50_000_000
_OLDEST_JOB_SECONDS = 86400
_MOST_SHOWN = 3


def main() -> int:
    # A turn is begun only while there is time to finish it. The others wait for the worker of the next turn.
    last_start = time.monotonic() + models.TIMEOUT_SECONDS
    lock = os.path.join(folder(), "worker.lock")
    with contextlib.suppress(OutOfTime), Budget(TIME_LIMIT_SECONDS):
        # The queue is looked at again after each release, so a job that came in just before it is not left lying.
        while time.monotonic() < last_start and _queued() and _acquire(lock):
            try:
                for path in _queued()[:1]:
                    _do(path)
            finally:
                os.rmdir(lock)
    return 0


def _queued() -> list[str]:
    names = sorted(name for name in os.listdir(queue_folder()) if name.endswith(".json"))
    return [os.path.join(queue_folder(), name) for name in names]


def _acquire(lock: str) -> bool:
    with contextlib.suppress(OSError):
        if abs(time.time() - os.path.getmtime(lock)) > TIME_LIMIT_SECONDS:  # its worker was killed
            os.rmdir(lock)
    try:
        os.mkdir(lock)
    except FileExistsError:
        return False
    return True


def _do(path: str) -> None:
    """The job is taken off the queue first, so one that fails or runs out of time is not tried again."""
    age = time.time() - os.path.getmtime(path)
    with open(path, "rb") as file:
        content = file.read()
    os.unlink(path)
    job = Job(**json.loads(content))
    try:
        if age < _OLDEST_JOB_SECONDS:
            _review(job)
    except (Exception, OutOfTime) as error:
        cause = str(error) or type(error).__name__
        record_fault(job.host, "review", InputError(f"a turn was not reviewed: {cause}"))
        _leave(job, f"An earlier turn was not reviewed: {printable(cause)}")


def _review(job: Job) -> None:
    settings = _settings.load(job.folder)
    if not settings.review:
        return
    session = thought_trace.read(job.transcript, max_bytes=_MOST_BYTES)._replace(check_commands=settings.check_commands)
    turn = next((turn for turn in reversed(session.turns) if turn_name(turn) == job.turn), None)
    if turn is None:
        raise InputError("it is no longer in the log")
    reviews = Reviews(settings.reviewer_name)
    comparison = reviews.plan(turn)
    if reviews.unanswered:
        over = _count_turn() - settings.review_daily_limit
        if over == 1:
            _leave(job, f"The reviewer has reached today's limit (review_daily_limit: {settings.review_daily_limit}).")
        if over > 0:
            return
        list(reviews.fetch())
        comparison = reviews.compare(turn)
    if comparison.review and comparison.review.error:
        raise ModelError(comparison.review.error)
    found = [redacted(f) for f in comparison.findings if f.source == "reviewer" and f.flags and settings.allows(f)]
    if found:
        heading = "The reviewer read an earlier turn, and found something that the reply left out or misstated:"
        _leave(job, "\n".join([heading, *(finding.describe(200) for finding in found[:_MOST_SHOWN])]), found)


def _count_turn() -> int:
    """How many turns, this one included, were due for a review today."""
    path, today, count = os.path.join(folder(), "today"), time.strftime("%Y-%m-%d"), 1
    with contextlib.suppress(FileNotFoundError, ValueError), open(path, encoding="utf-8") as file:
        day, before = file.read().split()
        count += int(before) if day == today else 0
    write_atomically(path, f"{today} {count}\n")
    return count


def _leave(job: Job, notice: str, findings: Sequence[Finding] = ()) -> None:
    """For the next prompt: the notice goes to the user, and the findings to the agent."""
    store = MarkStore(job.folder)
    with store.lock():
        memory = recall(store, job.session_id) or Memory(job.session_id)
        notices = list(dict.fromkeys([*memory.notices, notice]))[-_MOST_SHOWN:]
        remember(store, memory._replace(notices=notices).with_waiting(f"review {job.turn}", findings))
