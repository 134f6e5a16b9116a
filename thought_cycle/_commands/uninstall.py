"""`thought-cycle uninstall`."""

from __future__ import annotations

import argparse

from .._install import _dialogue
from .._install._hosts import HOSTS, Place
from .._install._planning import plan_uninstall
from ._signals import stops_as_ctrl_c


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _dialogue.add_host_option(parser, "all")
    _dialogue.add_plan_options(parser)


def run(args: argparse.Namespace) -> int:
    project = None if args.project is None else _dialogue.project_folder(args.project)
    _dialogue.undo_interrupted_run(args)
    plan = plan_uninstall([Place(host, project) for host in _dialogue.named_hosts(args) or HOSTS.values()])
    with stops_as_ctrl_c():
        return _dialogue.carry_out(plan, args, done="Uninstalled.", idle="There is nothing to remove.")
