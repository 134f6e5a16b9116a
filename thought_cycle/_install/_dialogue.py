"""What `install`, `uninstall` and `doctor` share at the terminal: options, the plan, and consent."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

import sleep_marks
from thought_trace import InputError

from .._terminal import one_line
from . import _journal
from ._hosts import HOSTS, Host
from ._plan import Plan, state_folder
from ._text import shown


def add_host_option(parser: argparse.ArgumentParser, default: str) -> None:
    summary = f"the agents: one or more of {', '.join(HOSTS)} (default: {default})"
    parser.add_argument("--host", action="extend", nargs="+", choices=HOSTS, metavar="HOST", help=summary)


def add_plan_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--project",
        nargs="?",
        const="",
        metavar="FOLDER",
        help="change a project's settings instead of your own (default: the current project)",
    )
    parser.add_argument("--dry-run", action="store_true", help="show the plan and change nothing")
    parser.add_argument("--yes", action="store_true", help="go ahead without asking")


def named_hosts(args: argparse.Namespace) -> list[Host]:
    return [host for host in HOSTS.values() if host.name in (args.host or ())]


def project_folder(given: str) -> Path:
    if given and not os.path.isdir(given):
        raise InputError(f"{given}: no such folder")
    return Path(os.path.abspath(given or sleep_marks.project_root(".")))


def undo_interrupted_run(args: argparse.Namespace) -> None:
    """Call this before planning, since a half-finished run would mislead the plan."""
    if not _journal.is_unfinished(state_folder()):
        return
    if args.dry_run:
        print("An earlier run was interrupted. A real run undoes its changes first, so its plan may differ.\n")
    else:
        _journal.undo_unfinished(state_folder())
        print("An earlier run was interrupted. Its unfinished changes have been undone.\n")


def show(plan: Plan) -> None:
    width = min(max((len(shown(step.path)) for step in plan.steps), default=0), 44)
    for title in dict.fromkeys(step.host for step in plan.steps):
        print(title)
        for step in (step for step in plan.steps if step.host == title):
            print_hanging(f"  {shown(step.path):{width}}  ", step.action)
        print()
    show_list("Notes", plan.notes)


def show_list(heading: str, lines: Iterable[str]) -> None:
    if lines := list(lines):
        print(heading)
        for line in lines:
            print_hanging("  - ", line)
        print()


def print_hanging(head: str, text: str) -> None:
    """Wrapped to the terminal, if there is one, with later lines below the first's text."""
    head, text = one_line(head), one_line(text)
    width = shutil.get_terminal_size().columns - len(head) - 1 if sys.stdout.isatty() else len(text)
    lines = textwrap.wrap(text, max(width, 30), break_long_words=False, break_on_hyphens=False)
    print(head + f"\n{' ' * len(head)}".join(lines))


def has_consent(args: argparse.Namespace) -> bool:
    if args.yes:
        return True
    sys.stdout.flush()
    if not (sys.stdin and sys.stdin.isatty()):
        raise InputError("nothing was changed: there is no terminal in which to ask you; add --yes to go ahead")
    print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.buffer.readline().strip().lower() in (b"y", b"yes")


def carry_out(plan: Plan, args: argparse.Namespace, *, done: str, idle: str) -> int:
    """Show the plan and, on consent, apply it. Returns the exit status."""
    show(plan)
    if args.dry_run:
        print("Dry run: nothing was changed." if plan.steps else idle)
        return 0
    if plan.steps and not has_consent(args):
        print("Nothing was changed.")
        return 1
    plan.apply()
    print(done if plan.steps else idle)
    return 0
