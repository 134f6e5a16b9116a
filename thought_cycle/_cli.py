"""The `thought-cycle` command: choosing a subcommand and turning failures into exit statuses."""

from __future__ import annotations

import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import argparse
    from collections.abc import Sequence
    from typing import Any, NoReturn

_HELP_WIDTH = 78
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at Python's default, a session is gone through many times while it is read


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["hook"] and not {"-h", "--help"} & set(words):
        # No argparse here: it is slow to import, and its exit status 2 would block the user's prompt.
        from ._hooks import run_hook

        run_hook(words[1:])
        if argv is None:  # the process is ours, and all is written: spare the agent the wait while Python tidies up
            os._exit(0)
        return 0
    if words == ["review-worker"]:  # started by the stop hook, and not listed as a command
        from ._review import worker

        return worker.main()

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    from thought_trace import InputError

    _prepare_streams()
    try:
        args = build_parser(words[0] if words else "").parse_args(words or ["--help"])
        status: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _end_output()
        return 141
    except InputError as error:
        return _refuse(str(error))
    except OSError as error:
        _end_output()
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
    return status


def build_parser(chosen: str) -> argparse.ArgumentParser:
    """A parser for the chosen command or, if there is no such command, one that lists them all."""
    import argparse
    import importlib
    from functools import partial

    from . import __version__
    from ._commands import COMMANDS

    class Parser(argparse.ArgumentParser):
        def __init__(self, **options: Any) -> None:
            # No abbreviations, which a later flag could make ambiguous. To find a width, argparse would import shutil.
            formatter = partial(argparse.HelpFormatter, width=_HELP_WIDTH)
            super().__init__(**{**options, "allow_abbrev": False, "formatter_class": formatter})

        def error(self, message: str) -> NoReturn:
            command = f"thought-cycle {chosen}" if self is parser and chosen in COMMANDS else self.prog
            sys.exit(_refuse(f"{message} (see {command} --help)"))

    parser = Parser(
        prog="thought-cycle",
        description="Check what a coding agent told you against what it thought and ran.",
        epilog="To see an example, run `thought-cycle audit --demo`. To have each reply checked as you work, run "
        "`thought-cycle install`. For a command's options, run `thought-cycle COMMAND --help`.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in [chosen] if chosen in COMMANDS else COMMANDS:
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = importlib.import_module(f"._commands.{name.replace('-', '_')}", __package__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _prepare_streams() -> None:
    """A stream that the caller closed counts as empty, and a character that the locale lacks is escaped."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115 (open until the process ends)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _end_output() -> None:
    """Drop what cannot be written, or Python tries again at exit and complains."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _refuse(message: str) -> int:
    from ._terminal import warn

    warn(message)
    return 2
