"""`thought-cycle hook`. The command line reaches this module only for `--help`; the hook itself avoids argparse."""

from __future__ import annotations

import argparse

from .._hooks import run_hook
from .._hooks._hosts import HOSTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("host", choices=[*HOSTS, "auto"], help="the agent that calls; auto tells it from the event")


def run(args: argparse.Namespace) -> int:
    return run_hook([args.host])
