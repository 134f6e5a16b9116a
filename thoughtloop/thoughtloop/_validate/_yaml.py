"""The part of YAML that skills use: nested keys with plain, quoted or block text."""

from __future__ import annotations

import re

from thought_trace import InputError

_ENTRY = re.compile(r"( *)([\w.-]+):(?: +#.*| +(\S.*))?")
_BLOCK_MARK = re.compile(r"[|>][1-9+-]{0,2}(?: +#.*)?")
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*)?""")
_ESCAPE = re.compile(r'\\(?:[0abtnvfre "/\\N_LP]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})')
_NEEDS_QUOTES = re.compile(r"""^(?:["'\[\]{}&*!|>%@`]|[-?](?: |$))|:(?: |$)""")
_BOOLEANS = {form: flag for flag in (True, False) for form in (str(flag), str(flag).lower(), str(flag).upper())}


def parse_yaml(text: str, first_line: int = 1) -> dict[str, str | bool]:
    """Values by dotted key, such as `policy.allow_implicit_invocation`. What a block list holds is passed over."""
    values: dict[str, str | bool] = {}
    parents: list[tuple[int, str]] = []
    margins: dict[str, int] = {}  # the indentation of the keys under each parent
    lines = [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), first_line) if line.strip()]
    index = 0
    while index < len(lines):
        number, line = lines[index]
        index += 1
        if line.lstrip().startswith("#"):
            continue
        end = index
        while end < len(lines) and _indent(lines[end][1]) > _indent(line):
            end += 1
        below = [more.strip() for _, more in lines[index:end]]
        if parents and line.lstrip().startswith("- "):
            index = end
            continue
        entry = _ENTRY.fullmatch(line)
        if not entry:
            raise InputError(f"line {number} is not `key: value`")
        while parents and parents[-1][0] >= _indent(line):
            parents.pop()
        prefix = f"{parents[-1][1]}." if parents else ""
        key = prefix + entry[2]
        if margins.setdefault(prefix, _indent(line)) != _indent(line):
            raise InputError(f"line {number} is not indented like the keys before it")
        if key in values:
            raise InputError(f"line {number} repeats {key}")
        if entry[3] or (below and not _is_structure(below[0])):
            values[key], index = _scalar([entry[3], *below] if entry[3] else below, number), end
        else:
            values[key] = ""
            parents.append((_indent(line), key))
    return values


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_structure(line: str) -> bool:
    return line.startswith(("- ", "#")) or bool(_ENTRY.fullmatch(line))


def _scalar(lines: list[str], number: int) -> str | bool:
    if _BLOCK_MARK.fullmatch(lines[0]):
        return " ".join(lines[1:])
    value = " ".join(line for line in lines if not line.startswith("#"))
    if quoted := _QUOTED.fullmatch(value):
        if value[0] == '"' and "\\" in _ESCAPE.sub("", quoted[1]):
            raise InputError(f"line {number} has a backslash in double quotes that must be doubled")
        return quoted[1][1:-1]
    value = value.split(" #")[0].rstrip()
    if _NEEDS_QUOTES.search(value):
        raise InputError(f"line {number} has a value that must be put in quotes")
    return _BOOLEANS.get(value, value)
