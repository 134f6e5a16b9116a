"""Input that several commands take: text from a file or standard input, and a session."""

from __future__ import annotations

import argparse
import os
import sys

import thought_trace


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`, however an editor encoded it."""
    if name == "-":
        return thought_trace.decode(sys.stdin.buffer.read())
    with open(name, "rb") as file:
        return thought_trace.decode(file.read())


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
