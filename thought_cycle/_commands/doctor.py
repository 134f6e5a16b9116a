"""`thought-cycle doctor`."""

from __future__ import annotations

import argparse

from .._install import _dialogue
from .._install._doctor import FAULT, Check, examine, examine_common
from .._install._hosts import HOSTS, is_present
from .._report.wording import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _dialogue.add_host_option(parser, "all that are found on this machine")
    parser.add_argument(
        "--project", nargs="?", const="", default="", metavar="FOLDER", help="the project to check (default: this one)"
    )


def run(args: argparse.Namespace) -> int:
    project = _dialogue.project_folder(args.project)
    named = _dialogue.named_hosts(args)
    report: dict[str, list[Check]] = {}
    for host in named or HOSTS.values():
        if named or is_present(host, project):
            report[host.title] = examine(host, project)
        else:
            report[f"{host.title}: not found"] = []
    found_none = not any(report.values())
    report["thought-cycle"] = examine_common(project)
    if found_none:
        remedy = "install an agent, then run `thought-cycle install`"
        report["thought-cycle"].append(Check(FAULT, "installed", "no agent was found", remedy))

    for title, checks in report.items():
        print(title)
        for check in checks:
            _dialogue.print_hanging(f"  {check.status:5}  {check.topic:10}  ", check.finding)
            if check.remedy:
                _dialogue.print_hanging(f"{'':21}to fix: ", check.remedy)
        print()
    faults = sum(check.status == FAULT for checks in report.values() for check in checks)
    print(f"{count(faults, 'fault')} to fix." if faults else "No faults.")
    return 1 if faults else 0
