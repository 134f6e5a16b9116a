"""Input that several commands take: text from a file or standard input, and a session."""

from __future__ import annotations

import argparse
import contextlib
import os
import sys

import thought_trace
from thought_trace._sources import MOST_TEXT, check_text_size


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`, however an editor encoded it."""
    with contextlib.nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
        content = file.read(MOST_TEXT + 1)
    try:
        check_text_size(len(content))
    except thought_trace.InputError as error:
        raise thought_trace.InputError(f"{input_name(name)}: {error}") from None
    return thought_trace.decode(content)


def input_name(name: str) -> str:
    """What a message calls the input that `read_text` reads."""
    return "standard input" if name == "-" else name


def add_session_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--session", metavar="ID_OR_PATH", help="the session to read (default: the current one)")


def add_branch_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--branch",
        nargs="?",
        const="",
        metavar="BASE",
        help="cover the turns behind the current git branch, since it left BASE (default: the main branch)",
    )


def session_path(given: str | None) -> str:
    """The transcript that a path or an id names, or the current session's. Raises InputError if there is none."""
    return given if given and os.path.exists(given) else thought_trace.find_session(given)


def add_review_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--review",
        nargs="?",
        const="",
        metavar="MODEL",
        help="send each turn to a model too, and add its findings (default: an installed claude, codex or gemini)",
    )
    parser.add_argument("--yes", action="store_true", help="start a large review without asking")
