"""What a response says was done."""

from __future__ import annotations

from thought_trace import Record


class Claim(Record):
    """One thing that a sentence says was done or passes."""

    kind: str
    firm: bool = True  # False where the words could also mean something else
    loose: bool = False  # only its words were recognised, not its grammar: just a bad run counts against it
    passes: bool = True  # False where it says only that the check was run
    scope: tuple[str, ...] = ()  # the words that limit it to some of the tests
    command: str = ""  # the command that it names
    count: int | None = None
    every: bool = False  # "all tests"
    whole: bool = False  # "the full suite"
    only_new: bool = False  # "no new warnings", which allows for old ones
    span: tuple[int, int] = (0, 0)  # of its sentence
    words: frozenset[str] = frozenset()  # of its sentence
