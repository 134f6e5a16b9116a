"""`thought-cycle selfcheck`: a draft, or a session's last reply, as a cold reader meets it."""

from __future__ import annotations

import argparse
import json
import os
import stat
import sys

import thought_models
import thought_trace
from pre_response_selfcheck import ReaderShift, Verdict
from thought_trace import InputError, Session, Turn, redact

from ._input import input_name, read_text, session_path
from ._signals import stops_as_ctrl_c


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit status: 0 for a pass, 1 for a failing line or a model's unreadable verdict, 2 for bad input."
    add = parser.add_argument
    add("draft", nargs="?", metavar="FILE", help="the draft; - or a pipe for standard input (default: the last reply)")
    add("--session", metavar="ID_OR_PATH", help="use this session's prompt, thinking and (with no FILE) last reply")
    add("--prompt", metavar="TEXT", help="what the reader asked")
    add("--thinking", metavar="FILE", help="the thinking behind the draft, to find names that only it explains")
    add("--model", metavar="MODEL", help="ask anthropic:NAME, gemini:NAME, openai:NAME[@URL] or cmd:COMMAND instead")
    add("--audience", metavar="TEXT", help="the reader that the model should imagine (default: an outsider)")
    add("--format", choices=("text", "json"), default="text", help="how to print the verdict (default: text)")


def run(args: argparse.Namespace) -> int:
    if args.audience and args.model is None:
        raise InputError("--audience needs --model: the rules always read as an outsider")
    if args.draft == args.thinking == "-":
        raise InputError("standard input can hold the draft or the thinking, not both")
    turn = _turn(args)
    verdict = ReaderShift.check_turn(turn) if args.model is None else _ask(args.model, args.audience, turn)
    if args.format == "json":
        words = {"line": redact(verdict.line), "suggested_fix": redact(verdict.suggested_fix)}
        print(json.dumps({"version": 1, **verdict._asdict(), **words}))
    else:
        print(verdict)
    return 0 if verdict.passed else 1


def _turn(args: argparse.Namespace) -> Turn:
    """The draft as a turn's reply, with as much of its setting as was given."""
    draft = _draft(args)
    session = Session([Turn()])
    if args.session or draft is None:
        session = thought_trace.read(session_path(args.session), subagents=False)
    turns = list(session.turns)
    # An agent that runs the command is in the middle of a turn, which has no reply yet.
    while draft is None and turns and not turns[-1].response.strip():
        turns.pop()
    if not turns:
        raise InputError(f"{session.path}: no reply to check; give a draft as a file or on standard input")
    last = turns.pop()
    last = last._replace(
        response=last.response if draft is None else draft,
        prompt=last.prompt if args.prompt is None else args.prompt,
        thinking=last.thinking if args.thinking is None else _read_prose(args.thinking),
    )
    return session._replace(turns=[*turns, last]).turns[-1]


def _draft(args: argparse.Namespace) -> str | None:
    if args.draft is None:
        piped = _read_prose("-") if args.thinking != "-" and _is_piped() else ""
        return piped if piped.strip() else None
    text = _read_prose(args.draft)
    if args.draft.endswith(".jsonl"):
        raise InputError(f"{args.draft}: not a draft; give a transcript with --session")
    if not text.strip():
        raise InputError(f"{input_name(args.draft)}: the draft is empty")
    return text


def _read_prose(name: str) -> str:
    """No rule fires on a PDF or a Word file, which would therefore pass."""
    text = read_text(name)
    if "\0" in text or text.startswith("%PDF-"):
        raise InputError(f"{input_name(name)}: not text; save it as plain text or Markdown")
    return text


def _is_piped() -> bool:
    """Not merely "no terminal": an agent's shell may leave standard input open with nothing to send."""
    try:
        mode = os.fstat(sys.stdin.fileno()).st_mode
    except (AttributeError, OSError):
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _ask(name: str, audience: str | None, turn: Turn) -> Verdict:
    try:
        with stops_as_ctrl_c():
            return ReaderShift.check_turn(turn, audience=audience or "cold_reader", model=thought_models.load(name))
    except thought_models.ModelError as error:
        raise InputError(str(error)) from None
