"""`thought-cycle install`."""

from __future__ import annotations

import argparse

from thought_trace import InputError

from .._install import _dialogue
from .._install._catalogue import EXTRAS
from .._install._hosts import HOSTS, Place, is_present
from .._install._planning import left_to_do, plan_install


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _dialogue.add_host_option(parser, "those that are found")
    _dialogue.add_plan_options(parser)
    parser.add_argument(
        "--with",
        dest="extras",
        action="extend",
        nargs="+",
        choices=EXTRAS,
        default=[],
        metavar="NAME",
        help=f"add more skills: {', '.join(EXTRAS)}",
    )
    parser.add_argument("--protocol", action="store_true", help="add the protocol to CLAUDE.md, AGENTS.md or GEMINI.md")
    parser.add_argument("--link", action="store_true", help="link the skills instead of copying them")
    parser.add_argument("--force", action="store_true", help="replace skills of yours with the same names")


def run(args: argparse.Namespace) -> int:
    project = None if args.project is None else _dialogue.project_folder(args.project)
    hosts = _dialogue.named_hosts(args) or [host for host in HOSTS.values() if is_present(host, project)]
    if not hosts:
        raise InputError("found none of Claude Code, Codex and Gemini CLI; name one with --host")
    places = [Place(host, project) for host in hosts]
    plan = plan_install(places, extras=args.extras, link=args.link, force=args.force, protocol=args.protocol)
    status = _dialogue.carry_out(plan, args, done="Installed.", idle="Already installed: nothing to change.")
    if status == 0 and not args.dry_run:
        print()
        _dialogue.show_list("Left for you to do", (task for place in places for task in left_to_do(plan, place)))
        print("It takes effect in new sessions. `thought-cycle doctor` checks it.")
    return status
