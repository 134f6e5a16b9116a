"""The kinds of thing that can be claimed, and the ways a run can end."""

from __future__ import annotations

TESTS = "tests"
BUILD = "build"
TYPES = "types"
LINT = "lint"
FORMAT = "format"
CHECKS = (TESTS, BUILD, TYPES, LINT, FORMAT)
ALL = "all"  # "everything passes", or a task such as `make check`
CI = "ci"
COMMIT = "commit"
PUSH = "push"
BEHAVIOUR = "behaviour"  # "I verified that it works"

PASSED = "passed"
FAILED = "failed"
EMPTY = "empty"
STOPPED = "stopped"  # only as a sign in the output: the runner gave up before the end
CACHED = "cached"  # likewise: every result came from a cache
TIMEOUT = "timeout"
RUNNING = "running"
UNKNOWN = "unknown"


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def table(groups: dict[str, str]) -> dict[str, str]:
    """Each listed word, mapped to the key of its group. A `+` stands for a space."""
    return {word.replace("+", " "): key for key, listed in groups.items() for word in listed.split()}
