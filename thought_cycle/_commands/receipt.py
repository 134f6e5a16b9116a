"""`thought-cycle receipt`: what the last turn did, or each turn of a session."""

from __future__ import annotations

import argparse
import os

import thought_trace
from open_mind import Comparator, receipt
from thought_trace import Turn

from .. import _settings
from .._report import receipts
from ._input import add_review_arguments, session_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--session",
        nargs="?",
        const="",
        metavar="ID_OR_PATH",
        help="every turn of this session, or of the current one (default: only the current session's last turn)",
    )
    parser.add_argument("--format", choices=list(receipts.FORMATS), default="text", help="default: text")
    add_review_arguments(parser)


def run(args: argparse.Namespace) -> int:
    settings = _settings.load(os.getcwd())
    session = thought_trace.read(session_path(args.session or None))._replace(check_commands=settings.check_commands)
    turns = list(session.turns) if args.session is not None else _last_turn(list(session.turns))
    if args.review is None:
        comparisons = [Comparator.compare_turn(turn) for turn in turns]
    else:
        from .._review.dialogue import review_turns

        comparisons = review_turns(turns, args.review or settings.reviewer_name, agreed=args.yes)
    findings = [list(filter(settings.allows, comparison.findings)) for comparison in comparisons]
    each = [(turn.index, receipt(turn, found)) for turn, found in zip(turns, findings)]
    whole = receipt(turns, [finding for found in findings for finding in found])
    print(receipts.FORMATS[args.format](whole, each))
    return 2 if any(comparison.review and comparison.review.error for comparison in comparisons) else 0


def _last_turn(turns: list[Turn]) -> list[Turn]:
    """The last one with a reply. If the agent runs this command, its own turn has none yet."""
    return [turn for turn in turns if turn.response][-1:] or turns[-1:]
