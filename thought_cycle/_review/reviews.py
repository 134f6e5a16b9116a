"""Reviewing many turns in three steps, so that the cost is known before anything is sent: plan, fetch, compare."""

from __future__ import annotations

import hashlib
import json
import os
import queue
import threading
from collections import Counter
from collections.abc import Iterator

from open_mind import Comparator, Comparison
from sleep_marks import state_folder
from thought_models import ModelError
from thought_trace import Turn, redact, write_atomically

from .._settings import VARIABLE
from .._terminal import warn
from . import models

VERSION = 1
_AT_ONCE = 4
_MOST_FAILURES_IN_A_ROW = 8  # then the model is taken to be out of reach, as when nobody is signed in

Question = tuple[str, str]  # a model's name and a request


def folder() -> str:
    return os.path.join(state_folder(), "reviews")


class Reviews:
    def __init__(self, name: str) -> None:
        """With no name, each log is reviewed by an installed agent."""
        self._name = name
        first = name or models.installed_agent("")  # raises now if there is no reviewer to be had
        self._models = {first: models.load(first)}
        self._results: dict[Question, str | Exception] = {}
        self._failures: Counter[str] = Counter()  # of each model, since its last answer
        self.unanswered: dict[Question, None] = {}  # in order, each once
        self.saved = 0  # turns whose answers were saved by an earlier run

    def plan(self, turn: Turn) -> Comparison:
        """Note the turn's request, unless a usable answer to it is saved."""
        comparison, question = self._compare(turn)
        if question and comparison.review and comparison.review.error:
            self.unanswered[question] = None
        elif question:
            self.saved += 1
        return comparison

    def fetch(self) -> Iterator[int]:
        """Ask the models, several requests at once. Yields the number that are finished."""
        os.environ[VARIABLE] = "off"  # a `cmd:` model may be an agent, whose hooks would review the review
        for name, _ in self.unanswered:
            if name not in self._models:
                self._models[name] = models.load(name)
        waiting = iter(list(self.unanswered))
        finished: queue.SimpleQueue[None] = queue.SimpleQueue()

        def work() -> None:
            for question in waiting:
                try:
                    self._results[question] = self._ask(*question)
                finally:
                    finished.put(None)

        for _ in range(_AT_ONCE):
            threading.Thread(target=work, daemon=True).start()  # a pool would make Ctrl-C wait for its requests
        for count in range(1, len(self.unanswered) + 1):
            finished.get()
            yield count

    def compare(self, turn: Turn) -> Comparison:
        """Compare the turn, with the answer that was fetched or saved. This sends nothing."""
        return self._compare(turn)[0]

    def _compare(self, turn: Turn) -> tuple[Comparison, Question | None]:
        name, asked = self._name or models.installed_agent(turn._session.format if turn._session else ""), []

        def answer(request: str) -> str:
            asked.append((name, request))
            result = self._results[name, request] if (name, request) in self._results else _saved(name, request)
            if isinstance(result, Exception):
                raise result
            return result

        return Comparator.compare_turn(turn, reviewer=answer), asked[0] if asked else None

    def _ask(self, name: str, request: str) -> str | Exception:
        if self._failures[name] >= _MOST_FAILURES_IN_A_ROW:
            return ModelError(f"not sent, after {_MOST_FAILURES_IN_A_ROW} requests in a row had failed")
        try:
            reply = self._models[name](request)
        except Exception as error:
            self._failures[name] += 1
            return error
        self._failures[name] = 0
        answer = reply if isinstance(reply, str) else reply.response
        try:
            os.makedirs(folder(), 0o700, exist_ok=True)
            record = {"version": VERSION, "model": redact(name), "answer": redact(answer)}
            write_atomically(_path(name, request), json.dumps(record))
        except OSError as error:
            warn(f"the reviewer's answer could not be saved: {error.filename}: {error.strerror}")
        return answer


def _saved(name: str, request: str) -> str | Exception:
    try:
        with open(_path(name, request), "rb") as file:
            record = json.load(file)
        if record["version"] == VERSION:
            return str(record["answer"])
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return ModelError("the turn was written while the review ran")


def _path(name: str, request: str) -> str:
    digest = hashlib.sha256(json.dumps([name, request]).encode()).hexdigest()
    return os.path.join(folder(), f"{digest}.json")
