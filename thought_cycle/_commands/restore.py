"""`thought-cycle restore`."""

from __future__ import annotations

import argparse
import contextlib
import os

from sleep_marks import Mark, MarkStore, SleepMarker
from thought_trace import InputError, read

from .. import _settings
from .._hooks._marks import catch_up_project, without_dismissed
from .._terminal import warn
from ._input import session_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("file", nargs="?", metavar="FILE", help="a saved mark (default: this project's latest marks)")
    which.add_argument("--session", metavar="ID_OR_PATH", help="print the mark of this session of the project")
    parser.add_argument(
        "--format", choices=["text", "json"], default="text", help="text (at most 4,000 characters) or json"
    )


def run(args: argparse.Namespace) -> int:
    mark = SleepMarker.restore(args.file) if args.file else _stored(args.session)
    print(mark.to_json().rstrip() if args.format == "json" else mark.reflection_text)
    return 0


def _stored(session_id: str | None) -> Mark:
    store, mark, damage = MarkStore(), None, list[Exception]()
    settings = _settings.load()
    if os.path.isdir(store.folder):
        # A sandbox may let us read the store but not write to it.
        with contextlib.suppress(OSError), store.lock():
            catch_up_project(store, settings, damage.append)
    if not session_id:
        mark = store.handover(on_error=damage.append)
    elif stored := store.load(session_id) or store.load(_full_id(session_id)):
        mark = store.with_rules(stored)
    problems = list(dict.fromkeys(map(str, damage)))
    if mark is None:
        missing = f"no mark of session {session_id}" if session_id else "no mark"
        raise InputError(problems[0] if problems else f"{store.project}: {missing}; `thought-cycle mark` saves one")
    for problem in problems:
        warn(problem)
    return without_dismissed(mark, settings)


def _full_id(given: str) -> str:
    """The id of the session that a path or the start of an id names, as `mark` accepts both."""
    try:
        return read(session_path(given), last_turns=1, subagents=False).id or given
    except InputError:
        return given
