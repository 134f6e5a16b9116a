"""Calling the two models: answers, then reviews."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import partial

import thought_models
from thought_trace import InputError, Turn, printable, redact

from . import _prompts
from ._analysis import Work, analyse
from ._report import Report

Model = Callable[[str], object]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with a report of the calls that had finished, since they have been paid for."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report


def split(
    task: str, a: Model | str, b: Model | str, *, chain: int = 0, progress: Callable[[str], None] | None = None
) -> Report:
    """Give both models the task at once, then ask each what the other's answer left out.

    A model is a name for `thought_models.load`, or a callable from a prompt to anything that `thought_trace.parse`
    reads. With `chain`, they answer in turn for that many rounds, each building on the other. An exception from a
    model is recorded in the report, and the other's work is kept.
    """
    if not task.strip():
        raise InputError("the task is empty")
    if chain < 0:
        raise InputError(f"chain is a number of rounds, so it cannot be {chain}")
    first, second = _Caller(a), _Caller(b)
    try:
        _make_calls(task, first, second, chain, progress or (lambda line: None))
    except KeyboardInterrupt:
        raise Interrupted(analyse(task, first.cut_short(), second.cut_short(), chain)) from None
    return analyse(task, first.work, second.work, chain)


def _make_calls(task: str, first: _Caller, second: _Caller, chain: int, tell: Callable[[str], None]) -> None:
    if chain:
        _take_turns(task, first, second, chain, tell)
    else:
        tell("both models are answering")
        _at_once(partial(first.answer, task), partial(second.answer, task))
    if first.work.turns and second.work.turns:
        tell("each model is reading the other's work")
        _at_once(partial(first.review, task, second.work), partial(second.review, task, first.work))


class _Caller:
    """Calls one model, until it first fails, and keeps what it says."""

    def __init__(self, model: Model | str) -> None:
        self._model = thought_models.load(model) if isinstance(model, str) else model
        if not callable(self._model):
            raise TypeError(f"a model is a name or a callable that takes a prompt, not {type(model).__name__}")
        self.work = Work(getattr(self._model, "__name__", type(self._model).__name__), [])

    def answer(self, prompt: str) -> None:
        if turn := self._ask(prompt, ""):
            self.work.turns.append(turn)

    def review(self, task: str, other: Work) -> None:
        if turn := self._ask(_prompts.review(task, self.work.turns[-1], other.turns[-1]), "while reviewing: "):
            notice = "\n[cut off before its end]" if getattr(turn, "cut_off", False) else ""
            self.work.review = turn.response + notice

    def cut_short(self) -> Work:
        """A copy, since a call may still be under way."""
        error = self.work.error or ("interrupted" if self.work.review is None else "")
        return self.work._replace(turns=[*self.work.turns], error=error)

    def _ask(self, prompt: str, stage: str) -> Turn | None:
        if self.work.error:
            return None
        try:
            turn = thought_models.as_turn(self._model(prompt))
            if turn.response.strip():
                return turn
            cause = "it gave no answer"
        except thought_models.ModelError as error:
            cause = str(error) or "it gave no answer"
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
        self.work.error = stage + printable(" ".join(redact(cause).split()))
        return None


def _take_turns(task: str, first: _Caller, second: _Caller, rounds: int, tell: Callable[[str], None]) -> None:
    for number in range(1, rounds + 1):
        for label, caller, other in (("A", first, second.work), ("B", second, first.work)):
            if other.error and caller.work.turns:
                return
            tell(f"round {number} of {rounds}: {label} is answering")
            own = caller.work.turns[-1] if caller.work.turns else None
            caller.answer(_prompts.build_on(task, own, other.turns[-1]) if other.turns else task)


def _at_once(*jobs: Callable[[], None]) -> None:
    # Daemons, so that Ctrl-C does not wait for a slow model.
    threads = [threading.Thread(target=job, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    for thread in threads:
        # On Windows, Ctrl-C cannot interrupt a join without a timeout.
        while thread.is_alive():
            thread.join(0.2)
