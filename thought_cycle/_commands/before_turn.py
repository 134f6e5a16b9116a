"""`thought-cycle before-turn`."""

from __future__ import annotations

import argparse

import thought_trace
from before_turn import briefing

from .. import _settings
from ._input import add_session_argument, session_path
from ._values import positive

# Enough to find the steps, and the runs that the last reply may rest on.
_TURNS_BEYOND_STEPS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_session_argument(parser)
    parser.add_argument(
        "--last", type=positive, default=3, metavar="N", help="how many thinking steps to show (default: 3)"
    )


def run(args: argparse.Namespace) -> int:
    session = thought_trace.read(session_path(args.session), last_turns=args.last + _TURNS_BEYOND_STEPS)
    print(briefing(session, args.last, dismissed=_settings.load().dismissed))
    return 0
