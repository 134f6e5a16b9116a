"""`thought-cycle loop`."""

from __future__ import annotations

import argparse
import collections
import json
import os
import sys
import tempfile
import time
from typing import Any

import thoughtloop
from thought_trace import InputError, printable, write_atomically

from .._terminal import show_progress, warn
from ._input import input_name, read_text
from ._loop_text import describe_metrics, describe_results, describe_run
from ._signals import stops_as_ctrl_c


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Quote a command if it has flags: loop eval --runner "claude -p"'
    tools = parser.add_subparsers(title="tools", metavar="TOOL", required=True)

    def tool(name: str, action: object, summary: str) -> argparse.ArgumentParser:
        added = tools.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.set_defaults(tool=action)
        return added

    validate = tool("validate", _validate, "check that the ThoughtLoop skills, or your edited copy, are well formed")
    validate.add_argument(
        "pack", nargs="?", metavar="PACK", help="the folder that holds skills/ (default: the built-in one)"
    )

    metrics = tool("metrics", _metrics, "summarise a log that you keep of your agent's runs")
    metrics.add_argument("log", metavar="LOG", help="a file with one JSON object for each run, or - for standard input")

    evals = tool("eval", _evaluate, "give your agent test tasks (cases), and score how well it follows the skills")
    mode = evals.add_mutually_exclusive_group(required=True)
    mode.add_argument("--validate-only", action="store_true", help="check the file of cases, and start no agent")
    mode.add_argument(
        "--runner",
        nargs="+",
        metavar="CMD",
        help='the command that starts your agent; quote it if it has flags ("claude -p")',
    )
    against = evals.add_mutually_exclusive_group()
    against.add_argument(
        "--control-runner",
        nargs="+",
        metavar="CMD",
        help="also run each case with this command and without the skills, and compare",
    )
    against.add_argument(
        "--baseline", metavar="FILE", help="compare with the results that an earlier eval saved in this file"
    )
    evals.add_argument("--cases", metavar="FILE", help="your own cases, as JSON Lines (default: the built-in ones)")
    evals.add_argument("--only", nargs="+", metavar="NAME", help="run only the cases with these ids or categories")
    evals.add_argument(
        "--repetitions", type=int, default=1, metavar="N", help="how often to run each case (default: 1)"
    )
    evals.add_argument(
        "--timeout", type=float, default=600, metavar="SECONDS", help="the time limit for each run (default: 600)"
    )
    evals.add_argument("--output", metavar="FILE", help="where to save the results (default: a temporary file)")
    evals.add_argument(
        "--write-baseline", metavar="FILE", help="also save the results to this new file, for a later --baseline"
    )

    for reporter in (metrics, evals):
        reporter.add_argument(
            "--format", choices=("text", "json"), default="text", help="how to print the results (default: text)"
        )


def run(args: argparse.Namespace) -> int:
    status: int = args.tool(args)
    return status


def _validate(args: argparse.Namespace) -> int:
    problems = thoughtloop.validate(args.pack)
    print(printable("\n".join(map(str, problems)) or f"The pack in {args.pack or thoughtloop.pack_folder()} is valid."))
    return 1 if problems else 0


def _metrics(args: argparse.Namespace) -> int:
    figures = thoughtloop.metrics(read_text(args.log), name=input_name(args.log))
    print(_json(figures) if args.format == "json" else printable(describe_metrics(figures)))
    return 0


def _evaluate(args: argparse.Namespace) -> int:
    _check_destinations(args)
    cases = _chosen(thoughtloop.read_cases(args.cases), args.only)
    if args.validate_only:
        counts = collections.Counter(case.category or "none" for case in cases)
        text = f"Valid cases: {len(cases)} ({', '.join(f'{name} {count}' for name, count in counts.items())})"
        print(
            _json({"version": 1, "cases": len(cases), "categories": counts})
            if args.format == "json"
            else printable(text)
        )
        return 0

    evaluation = thoughtloop.Evaluation(
        cases,
        _command(args.runner),
        control_runner=args.control_runner and _command(args.control_runner),
        baseline=args.baseline,
        repetitions=args.repetitions,
        timeout=args.timeout,
    )
    _run_all(evaluation, args.output or os.path.join(tempfile.mkdtemp(prefix="thoughtloop-"), "results.json"))
    results = evaluation.results()
    dimensions = results["arms"]["runner"]["dimensions"].values()
    observed = any(counts["pass_rate"] is not None for counts in dimensions)
    try:
        if args.write_baseline and results["complete"] and observed:
            with open(args.write_baseline, "x", encoding="utf-8") as file:
                print(_json(results), file=file)
        elif args.write_baseline:
            cause = "no run could be scored" if results["complete"] else "some runs did not finish"
            warn(f"no baseline was written: {cause}")
    finally:
        print(_json(results) if args.format == "json" else printable(describe_results(results)))
    if not results["complete"]:
        return 130
    sound = observed and all(arm["harness_works"] for arm in results["arms"].values())
    return 0 if sound and not any(counts["failed"] for counts in dimensions) else 1


def _check_destinations(args: argparse.Namespace) -> None:
    """Refuse now what would otherwise fail, or destroy something, after hours of runs."""
    if args.write_baseline:
        if os.path.lexists(args.write_baseline):
            raise InputError(f"{args.write_baseline} already exists, and a baseline is never overwritten")
        folder = os.path.dirname(args.write_baseline) or "."
        if not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
            raise InputError(f"{args.write_baseline} cannot be written: {folder} is not a writable folder")
    if args.output:
        if os.path.exists(args.output) and not os.path.isfile(args.output):
            raise InputError(f"--output {args.output} is not a regular file")
        others = {"--cases": args.cases, "--baseline": args.baseline, "--write-baseline": args.write_baseline}
        for flag, path in others.items():
            if path and os.path.realpath(path) == os.path.realpath(args.output):
                raise InputError(f"--output and {flag} both name {path}")


def _chosen(cases: list[thoughtloop.Case], names: list[str] | None) -> list[thoughtloop.Case]:
    for name in names or ():
        if not any(name in (case.id, case.category) for case in cases):
            known = ", ".join(dict.fromkeys(case.category for case in cases if case.category)) or "none"
            raise InputError(f"--only {name}: no case has that id or category (categories: {known})")
    return [case for case in cases if not names or case.id in names or case.category in names]


def _command(words: list[str]) -> str | list[str]:
    return words[0] if len(words) == 1 else words


@stops_as_ctrl_c()
def _run_all(evaluation: thoughtloop.Evaluation, output: str) -> None:
    """Run until done or interrupted, saving the results on the way."""

    def save() -> float:
        """Returns when the next save is due, so that rewriting a growing file takes a bounded share of the time."""
        start = time.monotonic()
        write_atomically(output, _json(evaluation.results()) + "\n")
        return start + 5 * (time.monotonic() - start)

    due = save()
    print(f"Saving the results to {printable(output)}", file=sys.stderr)
    try:
        while label := evaluation.next_up:
            show_progress(f"{label}: running")
            entry = evaluation.run_next()
            if time.monotonic() >= due:
                due = save()
            show_progress("")
            print(printable(f"{label}: {describe_run(entry)}"), file=sys.stderr)
    except KeyboardInterrupt:
        show_progress("")
        warn(f"interrupted; the finished runs are kept in {output}")
    finally:
        save()


def _json(value: dict[str, Any]) -> str:
    return json.dumps(value, indent=2)
