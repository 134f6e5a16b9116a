"""Many transcripts as one report, in this process or on an executor."""

from __future__ import annotations

import os
from functools import partial

import thought_trace
from thought_trace import InputError
from thought_trace._sources import sessions_in

from .. import _settings
from .._turns import cause_of, find_copies
from ._session import Options, add_turns, audit_file, new_entry
from ._summary import summarise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from concurrent.futures import Executor
    from typing import Any

    from .._branch import Branch
    from .._turns import Signature
    from .second_process import SecondProcess

REPORT_VERSION = 1


def audit(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]], *, executor: Executor | None = None
) -> dict[str, Any]:
    """Audit transcripts, and folders of them. The result is what `audit --format json` prints.

    Each file is one task for the executor. A file that cannot be read is listed under "unreadable".
    """
    files = expand([paths] if isinstance(paths, (str, os.PathLike)) else paths)
    return audit_files(files, Options(_settings.load()), executor=executor)


def expand(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The files that the paths name or hold, each once."""
    files: dict[str, str] = {}
    for path in paths:
        for file in thought_trace.scan(path) if os.path.isdir(path) else sessions_in(os.fspath(path)):
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def audit_files(
    files: Sequence[str],
    options: Options,
    *,
    executor: Executor | SecondProcess | None = None,
    progress: Callable[[int], None] | None = None,
) -> dict[str, Any]:
    task = partial(_try_file, options=options)
    # The largest go first, so that no worker starts one when the others are done. A worker may be in another folder.
    order = sorted(files, key=size_of, reverse=True) if executor else files
    results = executor.map(task, [os.path.abspath(file) for file in order]) if executor else map(task, order)
    outcomes = {}
    for done, (file, result) in enumerate(zip(order, results), 1):
        outcomes[file] = result
        if progress:
            progress(done)
    sessions, signatures, unreadable = [], [], []
    for file in files:
        if isinstance(outcome := outcomes[file], str):
            unreadable.append({"path": file, "cause": outcome})
        elif outcome[0]["turns"] or options.since is None:
            sessions.append({**outcome[0], "path": file})
            signatures.append(outcome[1])
    for session, copies in zip(sessions, find_copies(signatures)):
        for at in copies:
            session["turns"][at]["copy"] = True
    return _report(sessions, unreadable)


def size_of(file: str) -> int:
    """0 for what is not a plain file, such as a session in a database."""
    return os.path.getsize(file) if os.path.isfile(file) else 0


def audit_branch(branch: Branch, options: Options) -> dict[str, Any]:
    sessions = []
    for session, turns in branch.sessions:
        if add_turns(entry := new_entry(session.path), session, turns, options):
            sessions.append(entry)
    return {**_report(sessions, branch.unreadable), "branch": branch.facts}


def without_copies(sessions: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """The sessions as they are counted and shown: each turn once, and no session that has only copied turns."""
    return [
        {**session, "turns": own}
        for session in sessions
        if (own := [turn for turn in session["turns"] if not turn["copy"]]) or not session["turns"]
    ]


def _report(sessions: list[dict[str, Any]], unreadable: Sequence[dict[str, str]]) -> dict[str, Any]:
    summary = summarise(without_copies(sessions))
    return {"version": REPORT_VERSION, "summary": summary, "sessions": sessions, "unreadable": unreadable}


def _try_file(path: str, options: Options) -> tuple[dict[str, Any], list[Signature | None]] | str:
    """The file's audit, or the reason why there is none."""
    try:
        return audit_file(path, options)
    except (InputError, OSError) as error:
        return cause_of(error, path)
