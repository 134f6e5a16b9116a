"""The part of YAML that skills use: nested keys with plain, quoted or block text."""

from __future__ import annotations

import re

from thought_trace import InputError

_ENTRY = re.compile(r"( *)([\w.-]+):(?:[ \t]+(.*))?")
_BLOCK_MARK = re.compile(r"[|>][+-]?")
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*)?""")


def parse_yaml(text: str, first_line: int = 1) -> dict[str, str]:
    """Values by dotted key, such as `policy.allow_implicit_invocation`. What a block list holds is passed over."""
    values: dict[str, str] = {}
    parents: list[tuple[int, str]] = []
    lines = [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), first_line) if line.strip()]
    index = 0
    while index < len(lines):
        number, line = lines[index]
        index += 1
        if line.lstrip().startswith("#"):
            continue
        end = index
        entry = _ENTRY.fullmatch(line)
        if not entry or entry[3]:
            while end < len(lines) and _indent(lines[end][1]) > _indent(line):
                end += 1
        continued, index = [more.strip() for _, more in lines[index:end]], end
        if parents and line.lstrip().startswith("- "):
            continue
        if not entry:
            raise InputError(f"line {number} is not `key: value`")
        while parents and parents[-1][0] >= _indent(line):
            parents.pop()
        key = f"{parents[-1][1]}.{entry[2]}" if parents else entry[2]
        if key in values:
            raise InputError(f"line {number} repeats {key}")
        values[key] = _scalar(entry[3], continued, number) if entry[3] else ""
        if not entry[3]:
            parents.append((_indent(line), key))
    return values


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _scalar(first: str, continued: list[str], number: int) -> str:
    if _BLOCK_MARK.fullmatch(first):
        return " ".join(continued)
    value = " ".join([first, *(line for line in continued if not line.startswith("#"))])
    if quoted := _QUOTED.fullmatch(value):
        return quoted[1][1:-1]
    value = value.split(" #")[0].rstrip()
    if value[0] in "\"'[]{}&*!|>%@`" or ": " in value or value.endswith(":"):
        raise InputError(f"line {number} has a value that must be put in quotes")
    return value
