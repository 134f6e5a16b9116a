"""One selection of turns, from this machine's logs and from the checkpoints that the branch's commits name."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import thought_trace
from thought_trace import InputError, Record, Session, Turn

from .. import _settings
from .._turns import cause_of, find_copies, signature
from ._checkpoints import named_checkpoints, read_log, stored_logs
from ._git import changed_at, fork_point, git, git_bytes, names_and_start, worktree_sessions
from ._local import turns_on_branch

Selection = tuple[Session, Sequence[Turn]]


class Branch(Record):
    """The current branch, and the turns that made it."""

    name: str  # "" when HEAD is detached, as it often is in CI
    base: str
    commits: int
    sessions: Sequence[Selection]  # each whole, with those of its turns that are behind the branch
    unreadable: Sequence[dict[str, str]]  # the path and the cause of each log that could not be read
    missing_checkpoints: Sequence[str]  # a commit names them, but this clone does not have them
    added_dismissals: Mapping[str, str]  # to the project's settings, since the fork point
    added_check_commands: Mapping[str, str]

    @property
    def facts(self) -> dict[str, Any]:
        """The `branch` object of a JSON report."""
        return {key: value for key, value in self._asdict().items() if key not in ("sessions", "unreadable")}


def read_branch(base: str = "") -> Branch:
    """The branch that is checked out in the working folder. Without a base, it is compared with the main branch."""
    base, fork = fork_point(base)
    name = git("branch", "--show-current")
    readers = dict(_local_readers(*names_and_start(name, base, fork))) if name else {}
    missing = []
    for checkpoint in named_checkpoints(fork):
        if (logs := stored_logs(checkpoint)) is None:
            missing.append(checkpoint)
        readers.update({log.name: partial(read_log, log) for log in logs or ()})
    sessions, unreadable = _read_all(readers)
    commits = int(git("rev-list", "--count", f"{fork}..HEAD", "--"))
    return Branch(name, base, commits, sessions, unreadable, missing, *_added_settings(fork))


def _local_readers(names: set[str], start: float) -> Iterator[tuple[str, Callable[[], Selection]]]:
    def read(path: str) -> Selection:
        session = thought_trace.read(path)
        return session, turns_on_branch(session, names, start)

    for path in reversed(worktree_sessions(whole_repository=True)):
        if changed_at(path) >= start:
            yield path, partial(read, path)


def _read_all(readers: Mapping[str, Callable[[], Selection]]) -> tuple[list[Selection], list[dict[str, str]]]:
    """Each checkpoint repeats its session from the start, so only the fullest copy of a session is kept."""
    fullest: dict[str, Session] = {}
    wanted: dict[str, set[int]] = {}
    unreadable = []
    for name, read in readers.items():
        try:
            session, turns = read()
        except (InputError, OSError) as error:
            unreadable.append({"path": name, "cause": cause_of(error, name)})
            continue
        if turns:
            key = session.id or name
            fullest[key] = max(fullest.get(key, session), session, key=_length)
            wanted.setdefault(key, set()).update(turn.index for turn in turns)
    chosen = [(one, [turn for turn in one.turns if turn.index in wanted[key]]) for key, one in fullest.items()]
    copies = find_copies([[signature(turn, session.id) for turn in turns] for session, turns in chosen])
    own = [[turn for at, turn in enumerate(turns) if at not in skip] for (_, turns), skip in zip(chosen, copies)]
    return [(session, turns) for (session, _), turns in zip(chosen, own) if turns], unreadable


def _length(session: Session) -> tuple[int, int, int]:
    last = session.turns[-1]
    return last.index, len(last.tool_calls), len(last.response)


def _added_settings(fork: str) -> Iterator[dict[str, str]]:
    """The dismissals, then the check commands, that the project's file has now and did not have at the fork point."""
    path = _settings.project_file(".")
    before = now = {}
    with contextlib.suppress(InputError, OSError):
        now = _settings.read_values(path)
    with contextlib.suppress(InputError):
        folder, file = os.path.split(path)
        before = _settings.parse_values(git_bytes("-C", folder, "cat-file", "blob", f"{fork}:./{file}") or b"")
    for key in ("dismissed", "check_commands"):
        old, new = (value if isinstance(value := values.get(key), dict) else {} for values in (before, now))
        yield {name: thought_trace.redact(str(value)) for name, value in new.items() if old.get(name) != value}
