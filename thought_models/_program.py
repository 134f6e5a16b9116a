"""A program as a model: the prompt on its standard input, the reply on its standard output."""

from __future__ import annotations

from thought_trace import quote, redact

from ._data import dig, from_json, last_line
from ._errors import ModelError
from ._process import Command, Outcome
from ._reply import Reply, as_reply, as_turn

TAIL_CHARS = 300


class Program:
    def __init__(self, line: str, timeout: float) -> None:
        self._command, self._timeout = Command(line), timeout
        self.__name__ = f"cmd:{redact(line)}"

    def __call__(self, prompt: str) -> Reply:
        program = quote(self._command.words[0])
        try:
            outcome = self._command.run(stdin=prompt, timeout=self._timeout)
        except OSError as error:
            raise ModelError(f"cannot run {program}: {error.strerror}") from None
        if outcome.stopped == "timeout":
            raise ModelError(f"{program} gave no answer within {self._timeout:g} s")
        if outcome.stopped:
            raise ModelError(f"{program} printed more output than can be read")
        if outcome.status:
            ending = (
                f"exited with status {outcome.status}"
                if outcome.status > 0
                else f"was killed by signal {-outcome.status}"
            )
            raise ModelError(f"{program} {ending}{_last_words(outcome)}")
        turn = as_turn(outcome.stdout)
        if not turn.response.strip():
            raise ModelError(f"{program} printed no answer{_last_words(outcome)}")
        return as_reply(turn, prompt=prompt)


def _last_words(outcome: Outcome) -> str:
    """Why it failed. An agent that prints JSON says so in its last record, and leaves standard error to notices."""
    last = last_line(outcome.stdout)
    record = from_json(last)
    cause = dig(record, "error", "message") or dig(record, "result") or outcome.stderr.strip() or last
    text = redact(str(cause))
    return f": {quote(text if len(text) <= TAIL_CHARS else '…' + text[1 - TAIL_CHARS :], TAIL_CHARS)}" if text else ""
