"""`thought-cycle compare`: one thinking against one response."""

from __future__ import annotations

import argparse
import json
import sys

import thought_trace
from open_mind import Comparator
from thought_trace import InputError, Turn, redact

from .. import _settings
from .._audit import describe_result, fails_gate
from .._report import text, wording
from .._terminal import one_line, wants_colour
from . import _values
from ._input import input_name, read_text, session_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="two files, with the thinking and the reply. Or one file that holds both: an API response, text with "
        "<think> tags, a JSON record, or an agent's log, of which the last turn is checked (default: standard input)",
    )
    add("--thinking", metavar="FILE", help="a file with the model's thinking, or - for standard input")
    add(
        "--response",
        metavar="FILE",
        help="a file with the reply. Without --thinking, it is checked against the last turn of the current session",
    )
    add("--session", metavar="ID_OR_PATH", help="check the last turn of this session")
    add("--format", choices=["text", "json"], default="text", help="default: text")
    add(
        "--fail-over",
        type=_values.score,
        metavar="SCORE",
        help="exit 1 if the drift (0 to 1) is over SCORE; 0.5 fails a flagged reply",
    )


def run(args: argparse.Namespace) -> int:
    settings = _settings.load()
    result = Comparator.compare_turn(_turn(args, settings))
    described = describe_result(result, dismissed=settings.dismissed)
    if result.flagged and not described["flagged"]:
        result = result._replace(summary="Each finding was dismissed as a false alarm.", reflection_text="")
    if args.format == "json":
        words = {name: redact(getattr(result, name)) for name in ("summary", "reflection_text")}
        signals = [redact(signal) for signal in result.signals]
        print(json.dumps({"version": 1, **described, **words, "signals": signals}, indent=2))
    else:
        _print(result.summary, described)
    return int(args.fail_over is not None and fails_gate(described, args.fail_over))


def _turn(args: argparse.Namespace, settings: Settings) -> Turn:
    if args.files and (args.thinking or args.response or args.session):
        raise InputError("give files, or --thinking, --response and --session, but not both")
    if len(args.files) > 2:
        raise InputError("compare takes one or two files; for more, use thought-cycle audit")
    thinking, response = args.files if len(args.files) == 2 else (args.thinking, args.response)
    if thinking:
        if args.session:
            raise InputError("--session takes the thinking from the session, so leave out --thinking")
        if not response or thinking == response == "-":
            raise InputError("--thinking needs --response, and only one of them can be standard input")
        return Turn(thinking=read_text(thinking), response=_response(response))
    if response or args.session:
        path = session_path(args.session)
        turn = _last_turn(thought_trace.read(path), path, settings)
        return turn._replace(response=_response(response)) if response else turn
    if args.files and args.files != ["-"]:
        return _last_turn(thought_trace.read(args.files[0]), args.files[0], settings)
    return _piped_turn(b"" if sys.stdin.isatty() and not args.files else sys.stdin.buffer.read(), settings)


def _piped_turn(given: bytes, settings: Settings) -> Turn:
    if not given.strip():
        raise InputError("nothing to compare: give --thinking FILE --response FILE, or pipe in a model's reply")
    try:
        session = thought_trace.parse(given)
    except InputError as error:
        raise InputError(f"standard input: {str(error).partition(': ')[2]}") from None
    return _last_turn(session, "standard input", settings)


def _response(name: str) -> str:
    response = read_text(name)
    if not response.strip():
        raise InputError(f"{input_name(name)}: the response is empty")
    return response


def _last_turn(session: thought_trace.Session, name: str, settings: Settings) -> Turn:
    if not session.turns:
        raise InputError(f"{name}: holds no turn to compare")
    return session._replace(check_commands=settings.check_commands).turns[-1]


def _print(summary: str, described: dict[str, Any]) -> None:
    print(one_line(redact(summary)))
    print(f"  drift: {described['drift_score']:.2f}. {wording.DRIFT}")
    for line in text.turn_lines(described, "", wants_colour(sys.stdout)):
        print(line)
