"""`thought-cycle split`: one task, two models."""

from __future__ import annotations

import argparse
import json
import os

import thought_models
from splitvantage import Interrupted, Report, split
from thought_trace import InputError

from .._terminal import show_progress, warn
from . import _values
from ._input import read_text
from ._signals import stops_as_ctrl_c

_MODELS = """\
models:
  anthropic:NAME, gemini:NAME, openai:NAME   need ANTHROPIC_API_KEY, GEMINI_API_KEY
                                             or OPENAI_API_KEY
  openai:NAME@http://localhost:11434/v1      a compatible server, such as Ollama
  cmd:COMMAND                                a program that reads the prompt on
                                             standard input

split compares each answer with the model's thinking, which only reasoning
models show. These commands make Claude Code and Codex show theirs:
  "cmd:claude -p --output-format stream-json --verbose --thinking-display summarized"
  "cmd:codex exec --json -c model_reasoning_summary=detailed"

If one model fails, split still reports the other's work, and exits with 2."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = _MODELS, argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("task", metavar="TASK", help="the task's text; - reads it from standard input")
    add("--a", required=True, metavar="MODEL", help="the first model")
    add("--b", required=True, metavar="MODEL", help="the second model")
    add(
        "--chain",
        type=_values.positive,
        metavar="N",
        help="let the models take turns improving the answer, for N rounds",
    )
    add("--base-url", metavar="URL", help="the server for openai: models that name no @URL")
    add("--timeout", type=float, default=600, metavar="SECONDS", help="how long each call may take (default: 600)")
    add("--format", choices=("text", "json"), default="text", help="how to print the report (default: text)")


def run(args: argparse.Namespace) -> int:
    if args.base_url and not any(name.startswith("openai:") for name in (args.a, args.b)):
        raise InputError("--base-url works only for openai: models; for other providers, write NAME@URL")
    # Otherwise four calls would be paid for, each with only the file's name.
    if args.task != "-" and os.path.isfile(args.task):
        raise InputError(
            f"TASK must be the text of the task, not a file name; to read a file, write: split - < {args.task}"
        )
    a, b = (
        thought_models.load(name, base_url=args.base_url if name.startswith("openai:") else None, timeout=args.timeout)
        for name in (args.a, args.b)
    )
    task = read_text("-") if args.task == "-" else args.task
    try:
        with stops_as_ctrl_c():
            report = split(task, a, b, chain=args.chain or 0, progress=show_progress)
    except Interrupted as interruption:
        _show(interruption.report, args.format)
        raise
    _show(report, args.format)
    for label, side in (("A", report.a), ("B", report.b)):
        if side.error:
            warn(f"{label} ({side.model}) failed: {side.error}")
    return 0 if report.complete else 2


def _show(report: Report, form: str) -> None:
    show_progress("")
    print(json.dumps(report.to_dict(), indent=2) if form == "json" else report)
