"""`thought-cycle receipt`: what the last turn did, or each turn of a session or a branch."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence

import thought_trace
from open_mind import Comparator, receipt
from thought_trace import InputError, Session, Turn

from .. import _settings
from .._branch import read_branch
from .._report import receipts
from .._report.wording import count
from .._terminal import warn
from .._turns import seconds
from ._input import add_branch_argument, add_review_arguments, session_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--session",
        nargs="?",
        const="",
        metavar="ID_OR_PATH",
        help="every turn of this session, or of the current one (default: only the current session's last turn)",
    )
    add_branch_argument(parser)
    parser.add_argument("--format", choices=list(receipts.FORMATS), default="text", help="default: text")
    add_review_arguments(parser)


def run(args: argparse.Namespace) -> int:
    settings = _settings.load(os.getcwd())
    for problem in settings.problems:
        warn(problem)
    if args.branch is not None and args.session is not None:
        raise InputError("give --session or --branch, but not both")
    branch = None if args.branch is None else read_branch(args.branch)
    chosen = branch.sessions if branch else [_from_session(args.session)]
    for file in branch.unreadable if branch else ():
        warn(f"{file['path']}: {file['cause']}")
    for session, _ in chosen:
        if skipped := session.skipped_records:
            warn(f"{session.path}: skipped {count(skipped, 'unreadable record')}, so the receipt may be incomplete")
        session._replace(check_commands=settings.check_commands)  # its turns now belong to the new session
    placed = [(session.id, turn) for session, turns in chosen for turn in turns]
    if branch:
        placed.sort(key=lambda pair: seconds(pair[1].timestamp) or 0)
    turns = [turn for _, turn in placed]
    if args.review is None:
        comparisons = [Comparator.compare_turn(turn) for turn in turns]
    else:
        from .._review.dialogue import review_turns

        comparisons = review_turns(turns, args.review or settings.reviewer_name, agreed=args.yes)
    findings = [list(filter(settings.allows, comparison.findings)) for comparison in comparisons]
    each = [(name, turn, receipt(turn, found)) for (name, turn), found in zip(placed, findings)]
    whole = receipt(turns, [finding for found in findings for finding in found])
    print(receipts.FORMATS[args.format](whole, each, branch))
    return 2 if any(comparison.review and comparison.review.error for comparison in comparisons) else 0


def _from_session(given: str | None) -> tuple[Session, Sequence[Turn]]:
    """Without --session, the last turn with a reply. If the agent runs this command, its own turn has none yet."""
    session = thought_trace.read(session_path(given or None))
    if given is not None:
        return session, session.turns
    return session, [turn for turn in session.turns if turn.response][-1:] or session.turns[-1:]
