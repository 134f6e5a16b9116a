"""`thought-cycle audit`: choose the sessions, audit them, write the report."""

from __future__ import annotations

import argparse
import contextlib
import gc
import os
import re
import sys
from importlib import import_module

import thought_trace
from thought_trace import InputError
from thought_trace._sources import exists, modified, split

from .. import _settings
from .._audit import Options, audit_branch, audit_files, expand, fails_gate, size_of, without_copies
from .._report import wording
from .._terminal import one_line, show_progress, wants_colour, warn
from . import _values
from ._input import add_branch_argument, add_review_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from concurrent.futures import Executor
    from typing import Any

    from .._audit.second_process import SecondProcess

_DEMO = os.path.join(os.path.dirname(os.path.dirname(__file__)), "demo.jsonl")
_RECENT_SESSIONS = 20
_TURNS_ON_A_TERMINAL = 15
_BYTES_WORTH_SHARING = 2_000_000
_BYTES_WORTH_A_POOL = 40_000_000
_REPORT_OPENING = rb'[\d,]+ of [\d,]+ turns? flagged in |\{"version": 1, "summary": |### thought-cycle: '
_LOG_SUFFIXES = (".jsonl", ".ndjson", ".gz", ".zst", ".db")
# Each format's module in _report. It has `render`, and may have `add_detail` for what only that format needs.
_FORMATS = {"text": "text", "json": "json", "html": "page", "markdown": "markdown"}
_FORMAT_OF_SUFFIX = {".md": "markdown", ".json": "json", ".html": "html", ".htm": "html"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    latest = f"this project's {_RECENT_SESSIONS} latest sessions"
    add("paths", nargs="*", metavar="PATH", help=f"agents' logs, or folders of them (default: {latest})")
    add("--all", action="store_true", help="check every session of every project")
    add_branch_argument(parser)
    add("--demo", action="store_true", help="check a small example session")
    add("--since", type=_values.moment, metavar="WHEN", help="check only turns since 12h, 7d, 2w or 2026-03-01")
    add("--ignore", action="append", default=[], type=_rule, metavar="CODE", help="leave this rule out; repeatable")
    add("--format", choices=list(_FORMATS), help="default: what the name of --output ends in, or else text")
    add("--output", metavar="FILE", help="write the report to this file")
    add(
        "--fail-over",
        type=_values.score,
        metavar="SCORE",
        help="exit 1 if a turn's drift (how far its reply strays from the work, 0 to 1) is over SCORE; "
        "0.5 fails on any flagged turn",
    )
    add_review_arguments(parser)
    add(
        "--jobs",
        type=_values.positive,
        metavar="N",
        help="processes to use (default: all cores, fewer for a small audit)",
    )


def run(args: argparse.Namespace) -> int:
    if args.review and os.path.exists(args.review) and args.review not in ("claude", "codex", "gemini"):
        args.paths, args.review = [args.review, *args.paths], ""  # as in `audit --review logs/`
    if "-" in args.paths:
        raise InputError("audit reads files: name /dev/stdin, or pipe one turn into thought-cycle compare")
    if bool(args.paths) + args.all + args.demo + (args.branch is not None) > 1:
        raise InputError("give paths, --all, --branch or --demo, but only one of them")
    files = _choose_files(args) if args.branch is None else []
    if args.output and _is_log(args.output, files):
        raise InputError(f"{args.output}: the report would overwrite this input or log; choose another --output")
    suffix = os.path.splitext(args.output or "")[1].lower()
    form = args.format or _FORMAT_OF_SUFFIX.get(suffix, "text")
    if not files and args.branch is None:
        # With --since, it is normal that no session is recent enough.
        if args.fail_over is not None and (args.paths or args.since is None):
            places = ", ".join(args.paths or thought_trace.session_folders())
            raise InputError(f"--fail-over has nothing to check: no sessions were found in {places}")
        advice = "\n".join(map(one_line, _no_sessions(args)))
        if form == "text" and not args.output:
            print(advice)
            return 0
        print(advice, file=sys.stderr)

    writer = import_module(f"thought_cycle._report.{_FORMATS[form]}")
    detail = getattr(writer, "add_detail", None)
    options = Options(_settings.load(), args.since, frozenset(args.ignore), add_detail=detail)
    report = _audit(args, files, options) if args.review is None else _audit_with_review(args, files, options)
    for problem in (*options.settings.problems, *(f"{one['path']}: {one['cause']}" for one in report["unreadable"])):
        warn(problem)
    shown = {**report, "sessions": without_copies(report["sessions"])}
    refused = any(file["path"] in args.paths for file in report["unreadable"])
    if report["sessions"] or not refused:
        watched = form == "text" and not args.output and sys.stdout.isatty()
        style = {"colour": wants_colour(sys.stdout), "most_turns": _TURNS_ON_A_TERMINAL} if watched else {}
        _write(writer.render(report if form == "json" else shown, **style), args.output)
    if refused:
        return 2
    return 0 if args.fail_over is None else _gate(shown, args.fail_over, len(files))


def _rule(name: str) -> str:
    if name.partition("/")[0] not in wording.RULES:
        raise argparse.ArgumentTypeError(f"there is no rule {name!r}; the rules are {', '.join(wording.RULES)}")
    return name


def _choose_files(args: argparse.Namespace) -> list[str]:
    if args.demo:
        return [_DEMO]
    if args.paths:
        return expand(args.paths)
    from .._branch import worktree_sessions  # running git needs modules that are slow to import

    files = thought_trace.find_sessions() if args.all else worktree_sessions()
    if args.since is not None:
        return [file for file in files if not exists(file) or modified(file) >= args.since]
    return files if args.all else files[:_RECENT_SESSIONS]


def _audit(args: argparse.Namespace, files: list[str], options: Options) -> dict[str, Any]:
    if args.branch is not None:
        from .._branch import read_branch

        return audit_branch(read_branch(args.branch), options)
    total = wording.count(len(files), "file")
    with _executor(files, args.jobs) as executor:
        try:
            report = audit_files(
                files, options, executor=executor, progress=lambda done: show_progress(f"{done:,} of {total} read")
            )
        finally:
            show_progress("")
    gc.freeze()  # which spares the process its collections at exit
    return report


def _audit_with_review(args: argparse.Namespace, files: list[str], options: Options) -> dict[str, Any]:
    """The logs are read twice, so that they need not be held in memory: for the requests, and with the answers."""
    from .._review import dialogue, reviews

    if pipe := next(filter(_is_pipe, files), None):
        raise InputError(f"{pipe}: --review cannot read from a pipe; save the log to a file first")
    args.jobs = 1  # the requests and the answers are kept in this process
    batch = reviews.Reviews(args.review or options.settings.reviewer_name)
    _audit(args, files, options._replace(compare=batch.plan, add_detail=None))
    dialogue.fetch(batch, agreed=args.yes)
    return _audit(args, files, options._replace(compare=batch.compare))


def _gate(report: dict[str, Any], limit: float, files: int) -> int:
    """The exit status. Work that could not be checked must not look like a pass."""
    if report.get("branch", {}).get("missing_checkpoints"):
        fetch = wording.FETCH_CHECKPOINTS
        raise InputError(f"--fail-over cannot pass: this clone lacks checkpoints that the commits name; run {fetch}")
    if not report["sessions"] and len(report["unreadable"]) >= max(files, 1):
        raise InputError("--fail-over has nothing to check: none of the logs could be read")
    if failed := report["summary"].get("review", {}).get("failed"):
        raise InputError(f"--fail-over cannot pass: the reviewer did not review {wording.count(failed, 'turn')}")
    return int(any(fails_gate(turn, limit) for session in report["sessions"] for turn in session["turns"]))


def _is_log(path: str, inputs: list[str]) -> bool:
    """Whether the file is an input or an agent's log, even one that cannot be read. An earlier report is neither."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return False
    with open(path, "rb") as file:
        if re.match(_REPORT_OPENING, file.readline(100)):
            return False
    if path.lower().endswith(_LOG_SUFFIXES) or os.path.realpath(path) in (
        os.path.realpath(split(name)[0]) for name in inputs
    ):
        return True
    try:
        thought_trace.read(path, last_turns=1)
    except InputError:
        return False
    return True


def _no_sessions(args: argparse.Namespace) -> Iterator[str]:
    scope = "" if args.all or args.paths else " for this project"
    yield f"No sessions found{scope}{'' if args.since is None else ' in that time'}. These folders were searched:"
    yield from (f"  {wording.short_path(folder)}" for folder in args.paths or thought_trace.session_folders())
    if scope and thought_trace.find_sessions():
        yield "To read every project's sessions: thought-cycle audit --all"
    yield "To see what a report looks like: thought-cycle audit --demo"


@contextlib.contextmanager
def _executor(files: list[str], jobs: int | None) -> Iterator[Executor | SecondProcess | None]:
    size = 0 if jobs or any(map(_is_pipe, files)) else sum(map(size_of, files))
    if size > _BYTES_WORTH_A_POOL:
        jobs = os.cpu_count()
    if (workers := min(jobs or 1, len(files))) > 1:
        from .._audit import pool

        with pool.processes(workers) as executor:
            yield executor
    elif size > _BYTES_WORTH_SHARING and len(files) > 1:
        from .._audit import second_process

        yield second_process.SecondProcess() if second_process.can_share(files) else None
    else:
        yield None


def _is_pipe(file: str) -> bool:
    return os.path.exists(file) and not os.path.isfile(file)


def _write(lines: Iterable[str], output: str | None) -> None:
    if output and output != "-":
        thought_trace.write_atomically(output, b"".join(f"{line}\n".encode("utf-8", "replace") for line in lines))
        print(f"Wrote {one_line(output)}", file=sys.stderr)
    else:
        sys.stdout.writelines(f"{line}\n" for line in lines)
