"""`thought-cycle mark`."""

from __future__ import annotations

import argparse
import os
import sys

import thought_trace
from open_mind import Comparator
from sleep_marks import Mark, MarkStore, SleepMarker

from .._standing_claims import standing_claims
from .._terminal import warn
from ._input import add_session_argument, session_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_session_argument(parser)
    parser.add_argument("--summary", default="", metavar="TEXT", help="what the work is about")
    parser.add_argument(
        "--question", action="append", default=[], metavar="TEXT", help="an open question of your own; may be repeated"
    )
    parser.add_argument("--output", metavar="FILE", help="write the mark here instead of into the project's store")


def run(args: argparse.Namespace) -> int:
    path = session_path(args.session)
    session = thought_trace.read(path)
    name = session.id or os.path.abspath(path)
    # A session of another project is filed there, so that its mark never reaches this one.
    store = MarkStore(session.cwd if os.path.isdir(session.cwd) else ".")
    if args.output:
        mark = _capture(session, name, store.load(name), args)
        mark.save(args.output)
    else:
        try:
            with store.lock():
                mark = _capture(session, name, store.load(name) or _taken_over(store, name), args)
                store.save(mark)
        except OSError as error:
            cause = f"{store.folder}: {error.strerror}; save the mark elsewhere with --output FILE"
            raise thought_trace.InputError(cause) from None
    print(mark.reflection_text)
    print(f"\nSaved to {thought_trace.printable(args.output or store.path(name))}", file=sys.stderr)
    return 0


def _taken_over(store: MarkStore, name: str) -> Mark | None:
    """Without the hooks, this is where a chain of marks is linked, so that what this session settled drops out."""
    mark = store.handover(name, on_error=lambda error: warn(str(error)))
    return mark and mark._replace(context_summary="")


def _capture(session: thought_trace.Session, name: str, previous: Mark | None, args: argparse.Namespace) -> Mark:
    claims = previous.unverified_claims if previous else {}
    turns = [*reversed(list(session.turns[0].earlier_turns())), *session.turns] if session.turns else []
    for turn in turns:
        claims = standing_claims(claims, turn, Comparator.compare_turn(turn).findings)
    return SleepMarker().capture(
        name, args.summary, args.question, turns=turns, unverified_claims=claims, previous=previous
    )
