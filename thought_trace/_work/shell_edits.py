"""Edits made through the shell: redirections, `sed -i`, `cp`, patches, and scripts that write files."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from .._patches import hunks
from .edits import UNNAMED, is_scratch, is_source
from .kinds import words
from .shell import Command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._model import Change

_STRING = r"""[rbf]?(?:\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)"""
_VALUE = rf"(?:{_STRING}|\w+)"
# The statements of a Python or JavaScript script that matter here. Other strings are matched only to skip them.
_STATEMENT = (
    rf"\b(?P<name>\w+) *= *(?:(?:pathlib\.)?Path\(|\(\s*)?(?P<value>{_STRING}(?:\s*{_STRING}(?=[\s)]))*)"
    rf"|(?:\.replace(?:All)?|\bre\.sub)\(\s*(?P<old>{_VALUE})\s*,\s*(?P<new>{_VALUE})"
    rf"|\bopen\((?P<opened>{_VALUE}), *(?:mode=)?['\"][wa]"
    rf"|(?:Path\(|\b)(?P<path>{_VALUE})\)?\.write_text\("
    rf"|\bwriteFile(?:Sync)?\((?P<file>{_VALUE})"
    rf"|{_STRING}"
)
_SUBSTITUTION = r"(?:^|[;\s\d/$])s([/|#@,])((?:(?!\1)[^\\]|\\.)*)\1((?:(?!\1)[^\\]|\\.)*)\1"
_STARTS_PROGRAMS = r"subprocess|os\.system|child_process|\bexec|\.main\("
_WRITES_ITS_INPUT = ("cat", "tee", "echo", "printf")
_EDITORS = words("tee sed gsed perl cp mv patch git python node bun")
_NOT_KEPT = (".log", ".out", ".bak", ".orig", ".tmp", ".patch", ".diff")
_MAX_SCRIPT = 50_000


def shell_changes(line: Sequence[Command]) -> Iterator[Change]:
    """The path, old text and new text of each change to the project's files. A text that is not shown is None."""
    in_scratch = False
    for command in line:
        if command.words[:1] == ("cd",):
            in_scratch = is_scratch(command.words[-1]) or "mktemp" in command.words[-1]
        for change in _changes(command) if command.writes or _program(command) in _EDITORS else ():
            path = change[0]
            is_elsewhere = is_scratch(path) or (in_scratch and path[:1] != "/") or ".git/" in path or "$" in path
            if path and not is_elsewhere and not path.endswith(_NOT_KEPT):
                yield change


def only_edits(command: Command) -> bool:
    """Whether the command is a script that rewrites files and starts no other program."""
    script = command.heredoc or "".join(command.words[-1:])
    return "write" in script and not re.search(_STARTS_PROGRAMS, script) and any(_changes(command))


def _program(command: Command) -> str:
    return command.words[0].rpartition("/")[2].rstrip("0123456789.") if command.words else ""


def _changes(command: Command) -> Iterator[Change]:
    program, arguments = _program(command), command.words[1:]
    operands = [word for word in arguments if word and word[0] not in "-<"]
    text = command.heredoc or (" ".join(operands) if program in ("echo", "printf") else None)
    for path in (*command.writes, *(operands if program == "tee" else ())):
        if is_source(path) or (text and program in _WRITES_ITS_INPUT):
            yield path, None, text if program in _WRITES_ITS_INPUT else None
    if program in ("sed", "gsed", "perl") and any(re.match(r"-[0-9pEnr]*i|--in-place", word) for word in arguments):
        paths = [word for word in operands[1:] if re.fullmatch(r"[\w./*@+-]*[\w*]\.\w+", word)]
        script = "\n".join(word for word in operands if word not in paths)[:_MAX_SCRIPT]
        pairs = [(_unescaped(old), _unescaped(new)) for _, old, new in re.findall(_SUBSTITUTION, script)]
        yield from ((path, old, new) for path in paths for old, new in pairs)
        yield from ((path, None, None) for path in paths if not pairs)
    elif program in ("cp", "mv") and len(operands) > 1:
        *sources, goal = operands
        is_folder = "." not in goal.rpartition("/")[2][1:]
        paths = [f"{goal.rstrip('/')}/{source.rpartition('/')[2]}" for source in sources] if is_folder else [goal]
        yield from ((path, None, None) for path in paths if "." in path.rpartition("/")[2])
    elif (program == "patch" or (program, *arguments[:1]) == ("git", "apply")) and not _only_checks(arguments):
        yield from _diff_changes(command.heredoc) or [(UNNAMED, None, None)]
    elif program in ("python", "node", "bun"):
        yield from _script_changes((command.heredoc or (arguments[-1] if arguments else ""))[:_MAX_SCRIPT])


def _only_checks(arguments: Sequence[str]) -> bool:
    return not {"--check", "--stat", "--numstat", "--dry-run", "--cached"}.isdisjoint(arguments)


def _diff_changes(diff: str) -> list[Change]:
    parts = re.split(r"(?m)^--- (?:a/)?(\S+).*\n\+\+\+ (?:b/)?(\S+).*\n", diff)
    return [
        change
        for old, new, body in zip(parts[1::3], parts[2::3], parts[3::3])
        for change in hunks(old if new == "/dev/null" else new, body.partition("\ndiff --git")[0])
    ]


def _script_changes(script: str) -> Iterator[Change]:
    """Each file that the script writes, with the replacements that it made since the last write."""
    if "write" not in script:
        return
    values: dict[str, str] = {}

    def value_of(source: str) -> str | None:
        return values.get(source) if source.isidentifier() or source.isdecimal() else _literal(source)

    pairs: list[tuple[str | None, str | None]] = []
    written: list[tuple[str, list[tuple[str | None, str | None]]]] = []
    for found in re.finditer(_STATEMENT, script):
        if found["name"]:
            values[found["name"]] = _literal(found["value"])
        elif found["old"]:
            # In `open(path, "w").write(text.replace(old, new))` the replacement comes after the path.
            in_write = written and "write" in script[script.rfind("\n", 0, found.start()) + 1 : found.start()]
            (written[-1][1] if in_write else pairs).append((value_of(found["old"]), value_of(found["new"])))
        elif target := found["opened"] or found["path"] or found["file"]:
            written.append((value_of(target) or "", pairs))
            pairs = []
    yield from ((path, old, new) for path, made in written for old, new in made or [(None, None)])


def _literal(source: str) -> str:
    """The text of one or more string literals."""
    pieces = (piece.lstrip("rbf") for piece in re.findall(_STRING, source))
    return _unescaped("".join(piece[3:-3] if piece[:3] in ('"""', "'''") else piece[1:-1] for piece in pieces))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": "\t", "b": ""}.get(escape[1], escape[1]), text)
