"""`thought-cycle audit`: choose the sessions, audit them, write the report."""

from __future__ import annotations

import argparse
import contextlib
import gc
import os
import re
import sys

import thought_trace
from thought_trace import InputError

from .._audit import audit_files, expand
from .._report import wording
from .._terminal import one_line, show_progress, wants_colour, warn
from . import _values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from concurrent.futures import Executor
    from typing import Any

_DEMO = os.path.join(os.path.dirname(os.path.dirname(__file__)), "demo.jsonl")
_RECENT_SESSIONS = 20
_TURNS_ON_A_TERMINAL = 15
_BYTES_WORTH_A_POOL = 40_000_000
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at Python's default, a session is gone through many times while it is read
_REPORT_OPENING = rb'[\d,]+ of [\d,]+ turns? flagged in |\{"version": 1, "summary": |### thought-cycle: '
_LOG_SUFFIXES = (".jsonl", ".ndjson", ".gz", ".zst", ".db")
_FORMAT_OF_SUFFIX = {".json": "json", ".html": "html", ".htm": "html"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help=f"transcripts or folders (default: this project's last {_RECENT_SESSIONS})",
    )
    add("--all", action="store_true", help="every session of every project")
    add("--demo", action="store_true", help="a small bundled session")
    add("--since", type=_values.moment, metavar="WHEN", help="only turns since then: 12h, 7d, 2w or 2026-03-01")
    add("--format", choices=["text", "json", "html"], help="default: by the suffix of --output, else text")
    add("--output", metavar="FILE", help="write the report there")
    add("--fail-over", type=_values.score, metavar="SCORE", help="exit 1 if a turn's drift is over this")
    add("--jobs", type=_values.positive, metavar="N", help="processes to use (default: all cores for a large audit)")


def run(args: argparse.Namespace) -> int:
    if "-" in args.paths:
        raise InputError("audit reads files: name /dev/stdin, or pipe one turn into thought-cycle compare")
    files = _choose_files(args)
    form = args.format or _FORMAT_OF_SUFFIX.get(os.path.splitext(args.output or "")[1].lower(), "text")
    if args.output and _is_log(args.output, files):
        raise InputError(f"{args.output}: the report would overwrite this input or log; choose another --output")
    # With --since, it is normal that no session is recent enough.
    if not files and args.fail_over is not None and (args.paths or args.since is None):
        places = ", ".join(args.paths or thought_trace.session_folders())
        raise InputError(f"--fail-over has nothing to check: no sessions were found in {places}")
    if not files:
        advice = "\n".join(map(one_line, _no_sessions(args)))
        if form == "text" and not args.output:
            print(advice)
            return 0
        print(advice, file=sys.stderr)

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with _executor(files, args.jobs) as executor:
        try:
            report = audit_files(
                files,
                executor=executor,
                since=args.since,
                with_passages=form == "html",
                progress=lambda done: show_progress(f"{done:,} of {wording.count(len(files), 'file')} read"),
            )
        finally:
            show_progress("")
    gc.freeze()  # which spares the process its collections at exit

    for file in report["unreadable"]:
        warn(f"{file['path']}: {file['cause']}")
    refused = any(file["path"] in args.paths for file in report["unreadable"])
    if report["sessions"] or not refused:
        _write(_render(report, form, to_terminal=not args.output and sys.stdout.isatty()), args.output)
    if refused:
        return 2
    if args.fail_over is not None and files and len(report["unreadable"]) == len(files):
        raise InputError("--fail-over has nothing to check: none of the files could be read")
    scores = (turn["drift_score"] for session in report["sessions"] for turn in session["turns"])
    return int(args.fail_over is not None and max(scores, default=0) > args.fail_over)


def _choose_files(args: argparse.Namespace) -> list[str]:
    if bool(args.paths) + args.all + args.demo > 1:
        raise InputError("give paths, --all or --demo, but only one of them")
    if args.demo:
        return [_DEMO]
    if args.paths:
        return expand(args.paths)
    files = thought_trace.find_sessions(None if args.all else os.getcwd())
    if args.since is not None:
        return [file for file in files if not os.path.exists(file) or os.path.getmtime(file) >= args.since]
    return files if args.all else files[:_RECENT_SESSIONS]


def _is_log(path: str, inputs: list[str]) -> bool:
    """Whether the file is an input or an agent's log, even one that cannot be read. An earlier report is neither."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return False
    with open(path, "rb") as file:
        if re.match(_REPORT_OPENING, file.readline(100)):
            return False
    if path.lower().endswith(_LOG_SUFFIXES) or os.path.realpath(path) in map(os.path.realpath, inputs):
        return True
    try:
        thought_trace.read(path, last_turns=1)
    except InputError:
        return False
    return True


def _no_sessions(args: argparse.Namespace) -> Iterator[str]:
    scope = "" if args.all or args.paths else " for this project"
    yield f"No sessions found{scope}{'' if args.since is None else ' in that time'}. Looked in:"
    yield from (f"  {wording.short_path(folder)}" for folder in args.paths or thought_trace.session_folders())
    if scope and thought_trace.find_sessions():
        yield "To read every project's sessions: thought-cycle audit --all"
    yield "To see what a report looks like: thought-cycle audit --demo"


@contextlib.contextmanager
def _executor(files: list[str], jobs: int | None) -> Iterator[Executor | None]:
    if jobs is None and sum(os.path.getsize(file) for file in files if os.path.isfile(file)) > _BYTES_WORTH_A_POOL:
        jobs = os.cpu_count()
    workers = min(jobs or 1, len(files))
    if workers < 2:
        yield None
    else:
        from .._audit import pool

        with pool.processes(workers) as executor:
            yield executor


def _render(report: dict[str, Any], form: str, *, to_terminal: bool) -> Iterator[str]:
    if form == "html":
        from .._report import page

        return page.render(report)
    if form == "json":
        from .._report import json

        return json.render(report)
    from .._report import text

    if to_terminal:
        return text.render(report, colour=wants_colour(sys.stdout), most_turns=_TURNS_ON_A_TERMINAL)
    return text.render(report)


def _write(lines: Iterable[str], output: str | None) -> None:
    if output and output != "-":
        thought_trace.write_atomically(output, b"".join(f"{line}\n".encode("utf-8", "replace") for line in lines))
        print(f"Wrote {one_line(output)}", file=sys.stderr)
    else:
        sys.stdout.writelines(f"{line}\n" for line in lines)
