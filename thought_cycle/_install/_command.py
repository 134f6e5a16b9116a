"""The shell command that a host runs for a hook.

It succeeds and says nothing whatever became of the installation: Python exits 2 for a missing file, which would
block every prompt. `-I` keeps the project's folder and PYTHONPATH off the import path.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from ._hosts import Host

_LAUNCHER = Path(os.path.abspath(__file__)).parents[1] / "_launcher.py"

_WORD = r"""(?:'[^']*'|"'"|[^\s'"=])+"""
_WRITTEN = re.compile(
    rf"(?P<powershell>try \{{ & )?(?P<python>{_WORD}) -I (?:-m thought_cycle|-S (?P<launcher>{_WORD})) hook \w+ "
    r"2>(?:/dev/null \|\| true|\$null \} catch \{\}; exit 0)"
)
_CALLS_US = re.compile(r"""thought[-_]cycle(?:\.exe|[/\\]_launcher\.py)?['"]? hook\b""")

WINDOWS = os.name == "nt"


def this_installation() -> list[str]:
    """The words that start this copy of thought-cycle."""
    # In a virtual environment, the module's name outlives its path when the environment moves to a newer Python.
    in_environment = sys.prefix != sys.base_prefix and _LAUNCHER.is_relative_to(sys.prefix)
    program = ["-m", "thought_cycle"] if in_environment else ["-S", _LAUNCHER.as_posix()]
    return [Path(sys.executable).as_posix(), "-I", *program]


def for_shell(program: list[str], host: str, *, powershell: bool = False) -> str:
    quote = _quote_for_powershell if powershell else _quote_for_sh
    python, isolated, option, target = program
    call = f"{quote(python)} {isolated} {option} {target if option == '-m' else quote(target)} hook {host}"
    return f"try {{ & {call} 2>$null }} catch {{}}; exit 0" if powershell else f"{call} 2>/dev/null || true"


def uses_powershell(host: Host) -> bool:
    return WINDOWS and not (host.has_git_bash_option and _has_git_bash())


def is_for_powershell(command: str) -> bool:
    return command.startswith("try {")


def calls_us(command: str) -> bool:
    """True also of a command that the user wrote or altered."""
    return bool(_CALLS_US.search(command))


def arguments(command: str) -> list[str] | None:
    """The words that start the program, if `for_shell` wrote the command, in this installation or another."""
    match = _WRITTEN.fullmatch(command) if calls_us(command) else None
    if not match:
        return None

    def unquote(word: str) -> str:
        return word[1:-1].replace("''", "'") if match["powershell"] else shlex.split(word)[0]

    program = ["-S", unquote(match["launcher"])] if match["launcher"] else ["-m", "thought_cycle"]
    return [unquote(match["python"]), "-I", *program]


def _has_git_bash() -> bool:
    """The `bash` on PATH may be WSL's, so this looks where Claude Code looks."""
    git = shutil.which("git")
    folders = [Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "Git"), *(Path(git).parents if git else ())]
    named = os.environ.get("CLAUDE_CODE_GIT_BASH_PATH", "")
    return os.path.isfile(named) or any((folder / "bin/bash.exe").is_file() for folder in folders[:4])


def _quote_for_sh(word: str) -> str:
    # Hosts expand $NAME in settings before any shell sees the quotes, so no name may follow a dollar.
    quoted = shlex.quote(word).replace("$", "$''")
    return f"'{word}'" if "=" in word and quoted == word else quoted


def _quote_for_powershell(word: str) -> str:
    return "'" + word.replace("'", "''") + "'"
