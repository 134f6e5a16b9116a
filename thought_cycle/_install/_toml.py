"""Reading TOML, and adding or removing one top-level setting as text. Python has no `tomllib` before 3.11.

Tables, strings and booleans are read; a number or a date is checked and kept as written.
"""

from __future__ import annotations

import json
import re
from typing import Any, NoReturn

from ._text import line_ending

_ESCAPE = r"""\\(?:[btnfre"\\]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})"""
_ESCAPED = dict(zip('btnfre"\\', '\b\t\n\f\r\x1b"\\'))
_FOLD = r"\\[ \t]*\r?\n"
_SHORT_STRING = rf""""(?:[^"\\\r\n]|{_ESCAPE})*"|'[^'\r\n]*'"""
_LONG_STRING = rf'"""(?:[^"\\]|{_ESCAPE}|{_FOLD}|"(?!""))*"{{3,5}}' + r"|'''(?:[^']|'(?!''))*'{3,5}"
_TIME = r"\d\d:\d\d(?::\d\d(?:\.\d+)?)?"
_DIGITS = r"\d(?:_?\d)*"

_STRING = re.compile(f"{_LONG_STRING}|{_SHORT_STRING}")
_KEY = re.compile(rf"[A-Za-z0-9_-]+|{_SHORT_STRING}")
_SCALAR = re.compile(
    rf"true|false|\d{{4}}-\d\d-\d\d(?:[Tt ]{_TIME}(?:[Zz]|[+-]\d\d:\d\d)?)?|{_TIME}"
    r"|0x[0-9a-fA-F_]+|0o[0-7_]+|0b[01_]+"
    rf"|[+-]?(?:inf|nan|(?:0|{_DIGITS})(?:\.{_DIGITS})?(?:[eE][+-]?{_DIGITS})?)"
)
_SPACE = re.compile(r"[ \t]*")
_GAP = re.compile(r"(?:[ \t\n]|\r\n|#[^\r\n]*)*")
_LINE_END = re.compile(r"[ \t]*(?:#[^\r\n]*)?(?:\r?\n|\Z)")
_DIRECTIVES = re.compile(r"(?:#:.*\n)*")


def loads(text: str) -> dict[str, Any]:
    """Raises ValueError."""
    return _Document(text).root


def add(text: str, key: str, value: object) -> str:
    """Put the setting after the other top-level ones: at the end of the file it would belong to a table."""
    ends = [end for _, end in _Document(text).top_lines.values()]
    position = max(ends, default=next(_DIRECTIVES.finditer(text)).end())
    before, line, eol = text[:position], f"{key} = {json.dumps(value)}", line_ending(text)
    return before + (eol + line if before and not before.endswith("\n") else line + eol) + text[position:]


def remove(text: str, key: str) -> str:
    start, end = _Document(text).top_lines[(key,)]
    if text[end - 1] == "\n":
        return text[:start] + text[end:]
    return text[:start].removesuffix(line_ending(text))


class _Document:
    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0
        self.root: dict[str, Any] = {}
        self.top_lines: dict[tuple[str, ...], tuple[int, int]] = {}
        self.declared: set[int] = set()
        table = self.root
        while self.skip(_GAP) < len(text):
            start = text.rfind("\n", 0, self.position) + 1
            if self.accept("["):
                table = self.header()
                self.take(_LINE_END, "the end of the line")
            else:
                keys = self.pair(table)
                self.take(_LINE_END, "the end of the line")
                if table is self.root:
                    self.top_lines[keys] = (start, self.position)

    def header(self) -> dict[str, Any]:
        is_array = self.accept("[")
        keys = self.keys()
        self.expect("]]" if is_array else "]")
        parent = self.descend(self.root, keys[:-1])
        if is_array:
            tables = parent.setdefault(keys[-1], [])
            if not isinstance(tables, list):
                self.fail(f"{'.'.join(keys)} is defined twice")
            tables.append({})
        table = self.descend(parent, keys[-1:])
        if id(table) in self.declared:
            self.fail(f"{'.'.join(keys)} is defined twice")
        self.declared.add(id(table))
        return table

    def pair(self, table: dict[str, Any]) -> tuple[str, ...]:
        keys = self.keys()
        self.expect("=")
        self.skip(_SPACE)
        parent = self.descend(table, keys[:-1])
        if keys[-1] in parent:
            self.fail(f"{'.'.join(keys)} is defined twice")
        parent[keys[-1]] = self.value()
        return keys

    def descend(self, table: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
        for key in keys:
            child = table.setdefault(key, {})
            table = child[-1] if isinstance(child, list) and child else child
            if not isinstance(table, dict):
                self.fail(f"{key} is not a table")
        return table

    def keys(self) -> tuple[str, ...]:
        keys: list[str] = []
        while not keys or self.accept("."):
            self.skip(_SPACE)
            key = self.take(_KEY, "a key")
            keys.append(_unquote(key) if key[0] in "\"'" else key)
            self.skip(_SPACE)
        return tuple(keys)

    def value(self) -> object:
        if self.accept("["):
            array: list[object] = []
            while self.goes_on("]", first=not array):
                array.append(self.value())
            return array
        if self.accept("{"):
            table: dict[str, Any] = {}
            while self.goes_on("}", first=not table):
                self.pair(table)
            return table
        if self.text.startswith(("'", '"'), self.position):
            return _unquote(self.take(_STRING, "a closed string with valid escapes"))
        word = self.take(_SCALAR, "a value")
        return {"true": True, "false": False}.get(word, word)

    def goes_on(self, closer: str, *, first: bool) -> bool:
        """Step to the next element, or past the closing bracket."""
        self.skip(_GAP)
        if not first and not self.text.startswith(closer, self.position):
            self.expect(",")
            self.skip(_GAP)
        return not self.accept(closer)

    def skip(self, pattern: re.Pattern[str]) -> int:
        self.take(pattern, "")
        return self.position

    def take(self, pattern: re.Pattern[str], expected: str) -> str:
        match = pattern.match(self.text, self.position)
        if not match:
            self.fail(f"expected {expected}")
        self.position = match.end()
        return match[0]

    def accept(self, word: str) -> bool:
        found = self.text.startswith(word, self.position)
        self.position += len(word) * found
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            self.fail(f"expected {word!r}")

    def fail(self, cause: str) -> NoReturn:
        line = self.text.count("\n", 0, self.position) + 1
        raise ValueError(f"line {line}: {cause}")


def _unquote(string: str) -> str:
    def unescape(match: re.Match[str]) -> str:
        code = match[0][1:]
        return chr(int(code[1:], 16)) if code[0] in "xuU" else _ESCAPED.get(code, "")

    is_long = string[:3] in ('"""', "'''")
    body = re.sub(r"\A\r?\n", "", string[3:-3]) if is_long else string[1:-1]
    return re.sub(rf"{_ESCAPE}|{_FOLD}\s*", unescape, body) if string[0] == '"' else body
