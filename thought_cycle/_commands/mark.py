"""`thought-cycle mark`."""

from __future__ import annotations

import argparse
import os
import sys
import time

import thought_trace
from open_mind import Comparator
from sleep_marks import Mark, MarkStore, SleepMarker
from thought_trace import InputError, quote

from .._standing_claims import other_findings, standing_claims
from .._terminal import warn
from ._input import add_session_argument, session_path
from ._values import positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_session_argument(parser)
    parser.add_argument("--summary", default="", metavar="TEXT", help="one line that says what the work is about")
    parser.add_argument(
        "--question",
        action="append",
        default=[],
        metavar="TEXT",
        help="add an open question; you can repeat this option",
    )
    parser.add_argument(
        "--output", metavar="FILE", help="save the mark in this file, and not with the project's other marks"
    )
    rules = parser.add_argument_group("rules for every new session in this project (these save no mark)")
    which = rules.add_mutually_exclusive_group()
    which.add_argument("--list-rules", action="store_true", help="list the rules that are kept, with their numbers")
    which.add_argument("--add-rule", metavar="TEXT", help="keep this rule for 90 days")
    which.add_argument("--remove-rule", type=positive, metavar="N", help="stop keeping the rule with this number")


def run(args: argparse.Namespace) -> int:
    if args.list_rules or args.add_rule is not None or args.remove_rule:
        return _manage_rules(args)
    path = session_path(args.session)
    session = thought_trace.read(path)
    name = session.id or os.path.abspath(path)
    # A session of another project is filed there, so that its mark never reaches this one.
    store = MarkStore(session.cwd if os.path.isdir(session.cwd) else ".")
    if args.output:
        mark = store.with_rules(_capture(session, name, store.load(name), args))
        mark.save(args.output)
    else:
        try:
            with store.lock():
                store.set_aside_damaged(name, _warn)
                mark = _capture(session, name, store.load(name) or _taken_over(store, name), args)
                store.save(mark)
                mark = store.with_rules(mark)
        except OSError as error:
            cause = f"{store.folder}: {error.strerror}; save the mark elsewhere with --output FILE"
            raise InputError(cause) from None
    print(mark.reflection_text)
    print(f"\nSaved to {thought_trace.printable(args.output or store.path(name))}", file=sys.stderr)
    return 0


def _manage_rules(args: argparse.Namespace) -> int:
    if args.session or args.summary or args.question or args.output:
        raise InputError("the options for rules save no mark, so they cannot be combined with the other options")
    store = MarkStore()
    if args.add_rule is not None and not args.add_rule.strip():
        raise InputError("--add-rule needs the text of the rule")
    if not args.list_rules:
        with store.lock():
            store.set_aside_damaged("", _warn)
            rules = store.rules.read()
            if args.add_rule:
                store.rules.add(args.add_rule)
            elif args.remove_rule <= len(rules):
                store.rules.remove(rules[args.remove_rule - 1])
            else:
                raise InputError(f"there is no rule {args.remove_rule}; `thought-cycle mark --list-rules` shows them")
    rules = store.rules.read()
    print("New sessions in this project are told these rules:" if rules else "No rules are kept for this project.")
    for number, rule in enumerate(rules, 1):
        last_day = time.strftime("%Y-%m-%d", time.localtime(rule.expires))
        print(f"{number}. {quote(rule.text, len(rule.text))} (until {last_day})")
    if rules and args.list_rules:
        print("To remove one, run: thought-cycle mark --remove-rule NUMBER")
    return 0


def _warn(error: Exception) -> None:
    warn(str(error))


def _taken_over(store: MarkStore, name: str) -> Mark | None:
    """Without the hooks, a session takes over the earlier marks here, so that what it has settled drops out."""
    mark = store.handover(name, on_error=_warn, open_only=True)
    return mark and mark._replace(context_summary="")


def _capture(session: thought_trace.Session, name: str, previous: Mark | None, args: argparse.Namespace) -> Mark:
    claims = previous.unverified_claims if previous else {}
    turns = [*reversed(list(session.turns[0].earlier_turns())), *session.turns] if session.turns else []
    of_last_turn: dict[str, str] = {}
    for turn in turns:
        findings = Comparator.compare_turn(turn).findings
        claims = standing_claims(claims, turn, findings)
        of_last_turn = other_findings(findings) if turn.response or turn.tool_calls else of_last_turn
    return SleepMarker().capture(
        name,
        args.summary,
        args.question,
        turns=turns,
        unverified_claims=claims,
        previous=previous,
        findings=of_last_turn,
    )
