"""`thought-cycle rules`."""

from __future__ import annotations

import argparse

from open_mind import rules
from thought_trace import InputError, quote

_STATUSES = """
interrupt: like note, but if the finding is beyond doubt, the agent is asked to correct its reply
note:      a finding flags the turn; you see it in the receipt, and the agent is told at your next prompt
preview:   `audit` lists the findings, but they flag no turn

`thought-cycle rules CODE` explains one rule."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="the rule to explain (default: list them all)")


def run(args: argparse.Namespace) -> int:
    by_code = {rule.code: rule for rule in rules()}
    if args.code is None:
        width = max(map(len, by_code))
        print(*(f"{rule.code:{width}}  {rule.status:9}  {rule.summary}" for rule in rules()), _STATUSES, sep="\n")
    elif rule := by_code.get(args.code.partition("/")[0]):
        print(f"{rule.code} ({rule.status})\n\n{rule.page}")
    else:
        raise InputError(f"there is no rule {quote(args.code, 40)}; the rules are {', '.join(by_code)}")
    return 0
