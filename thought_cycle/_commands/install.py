"""`thought-cycle install`."""

from __future__ import annotations

import argparse

from thought_trace import InputError

from .._install import _dialogue
from .._install._catalogue import EXTRAS
from .._install._hosts import HOSTS, Place, is_present
from .._install._planning import left_to_do, plan_install
from ._signals import stops_as_ctrl_c


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _dialogue.add_host_option(parser, "all that are found on this machine")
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
    for flag, summary in (
        (
            "--protocol",
            "tell the agent when to use the skills, in a few lines added to CLAUDE.md, AGENTS.md or the like",
        ),
        ("--link", "link to the skills instead of copying them"),
        ("--force", "replace skills of yours that have the same names; uninstall puts them back"),
    ):
        parser.add_argument(flag, action="store_true", help=summary)


def run(args: argparse.Namespace) -> int:
    project = None if args.project is None else _dialogue.project_folder(args.project)
    hosts = _dialogue.named_hosts(args) or [host for host in HOSTS.values() if is_present(host, project)]
    if not hosts:
        raise InputError(f"found no coding agent; name yours with --host, which takes {', '.join(HOSTS)}")
    places = [Place(host, project) for host in hosts]
    _dialogue.undo_interrupted_run(args)
    plan = plan_install(places, extras=args.extras, link=args.link, force=args.force, protocol=args.protocol)
    with stops_as_ctrl_c():
        status = _dialogue.carry_out(plan, args, done="Installed.", idle="Already installed: nothing to change.")
    if status == 0 and not args.dry_run:
        print()
        _dialogue.show_list("Left for you to do", (task for place in places for task in left_to_do(plan, place)))
        print("Start a new session of your agent to use the hooks. `thought-cycle doctor` checks that they work.")
    return status
