"""Many transcripts as one report, in this process or on an executor."""

from __future__ import annotations

import os
from functools import partial

import thought_trace
from thought_trace import InputError, redact

from ._session import audit_session
from ._summary import summarise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from concurrent.futures import Executor
    from typing import Any

REPORT_VERSION = 1


def audit(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]], *, executor: Executor | None = None
) -> dict[str, Any]:
    """Audit transcripts, and folders of them. The result is what `audit --format json` prints.

    Each file is one task for the executor. A file that cannot be read is listed under "unreadable".
    """
    return audit_files(expand([paths] if isinstance(paths, (str, os.PathLike)) else paths), executor=executor)


def expand(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The files that the paths name or hold, each once."""
    files: dict[str, str] = {}
    for path in paths:
        for file in thought_trace.scan(path) if os.path.isdir(path) else [os.fspath(path)]:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def audit_files(
    files: Sequence[str],
    *,
    executor: Executor | None = None,
    since: float | None = None,
    with_passages: bool = False,
    progress: Callable[[int], None] | None = None,
) -> dict[str, Any]:
    task = partial(_audit_file, since=since, with_passages=with_passages)
    # A worker may have another working folder.
    outcomes = executor.map(task, [os.path.abspath(file) for file in files]) if executor else map(task, files)
    sessions, unreadable = [], []
    for done, (file, outcome) in enumerate(zip(files, outcomes), 1):
        if isinstance(outcome, str):
            unreadable.append({"path": file, "cause": outcome})
        elif outcome["turns"] or since is None:
            sessions.append({**outcome, "path": file})
        if progress:
            progress(done)
    return {"version": REPORT_VERSION, "summary": summarise(sessions), "sessions": sessions, "unreadable": unreadable}


def _audit_file(path: str, *, since: float | None, with_passages: bool) -> dict[str, Any] | str:
    """The session's entry, or the reason why there is none."""
    try:
        return audit_session(path, since=since, with_passages=with_passages)
    except InputError as error:
        return redact(str(error).removeprefix(f"{path}: "))
    except OSError as error:
        return error.strerror or str(error)
