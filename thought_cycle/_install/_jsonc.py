"""Editing JSON, comments allowed, as text: all that an edit doesn't touch keeps its bytes.

`remove` is the exact inverse of `add`.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn, Union

from ._text import line_ending

Keys = Sequence[Union[str, int]]

_STRING_OR_COMMENT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|//[^\r\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_SPACE = " \t\r\n"
_NOT_SPACE = re.compile(r"[^ \t\r\n]|\Z")
_decode = json.JSONDecoder().raw_decode


class _Entry(NamedTuple):
    """A member of an object or an element of an array."""

    key: str | int
    start: int
    value_start: int
    end: int
    after: int  # the comma or closing bracket that follows


def loads(text: str) -> dict[str, Any]:
    """The object that the text holds; an empty one if it holds nothing. Raises ValueError."""
    if is_blank(text):
        return {}
    try:
        value = json.loads(_mask_comments(text), parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    if not isinstance(value, dict):
        raise ValueError("it holds no JSON object")
    return value


def is_blank(text: str) -> bool:
    return not _mask_comments(text).strip(_SPACE)


def has_comments(text: str) -> bool:
    return _mask_comments(text) != text


def add(text: str, keys: Keys, value: object) -> str:
    """Append the member that `keys` names to its object. If the last key is a number, append to an array."""
    code, eol = _mask_comments(text), line_ending(text)
    opening = _locate(code, keys[:-1])
    entries = _entries(code, opening)
    label = f"{json.dumps(keys[-1])}: " if isinstance(keys[-1], str) else ""
    indented = re.search(r'^([ \t]+)"', code, re.MULTILINE)
    step = indented[1] if indented else "  "

    def lines(indent: str) -> str:
        return "".join(eol + indent + line for line in (label + json.dumps(value, indent=step)).split("\n"))

    # After any comments, so that they stay with what they describe.
    end = len(text[: _decode(code, opening)[1] - 1].rstrip(_SPACE))
    if not entries:
        indent = _indent_at(text, opening)
        return text[:end] + lines(indent + step) + (eol + indent) * (end == opening + 1) + text[end:]
    last = entries[-1]
    if "\n" not in text[opening : last.start]:
        return f"{text[: last.end]}, {label}{json.dumps(value)}{text[last.end :]}"
    return f"{text[: last.end]},{text[last.end : end]}{lines(_indent_at(text, last.start))}{text[end:]}"


def replace(text: str, keys: Keys, value: object) -> str:
    code = _mask_comments(text)
    start = _locate(code, keys)
    return text[:start] + json.dumps(value) + text[_decode(code, start)[1] :]


def remove(text: str, keys: Keys) -> str:
    """Take out one entry and its comma. Comments stay, those inside the entry too."""
    code, eol = _mask_comments(text), line_ending(text)
    opening = _locate(code, keys[:-1])
    entries = _entries(code, opening)
    entry = _find(entries, keys[-1])
    before, after = text[: entry.start], text[entry.end :]
    if code[entry.after] == ",":
        after = text[entry.end : entry.after] + text[entry.after + 1 :]
    elif len(entries) > 1:
        comma = entries[-2].after
        before = before[:comma] + before[comma + 1 :]
    elif before.rstrip(_SPACE) == text[: opening + 1]:
        after = after.removeprefix(eol + _indent_at(text, opening))

    for token in _STRING_OR_COMMENT.findall(text, entry.start, entry.end):
        if token.startswith("/"):
            before += token + eol + _indent_at(text, entry.start)
    kept = before.rstrip(_SPACE)
    in_line_comment = _mask_comments(kept + "0").endswith(" ")
    if in_line_comment and not after.lstrip(" \t").startswith(("\r", "\n")):
        kept = before
    return kept + after


def _mask_comments(text: str) -> str:
    """The text with spaces in place of its comments, so that every offset holds."""

    def mask(match: re.Match[str]) -> str:
        token = match[0]
        is_comment = token.startswith("//") or (token.startswith("/*") and token[2:].endswith("*/"))
        return re.sub(r"[^\r\n]", " ", token) if is_comment else token

    return _STRING_OR_COMMENT.sub(mask, text)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


def _skip_space(code: str, position: int) -> int:
    return next(_NOT_SPACE.finditer(code, position)).start()


def _indent_at(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _entries(code: str, opening: int) -> list[_Entry]:
    entries: list[_Entry] = []
    start = _skip_space(code, opening + 1)
    while code[start] not in "]}":
        key, value_start = len(entries), start
        if code[opening] == "{":
            key, end = _decode(code, start)
            value_start = _skip_space(code, code.index(":", end) + 1)
        end = _decode(code, value_start)[1]
        after = _skip_space(code, end)
        entries.append(_Entry(key, start, value_start, end, after))
        start = _skip_space(code, after + 1) if code[after] == "," else after
    return entries


def _find(entries: list[_Entry], key: str | int) -> _Entry:
    # Of two members with one name, parsers keep the later.
    return next(entry for entry in reversed(entries) if entry.key == key)


def _locate(code: str, keys: Keys) -> int:
    position = _skip_space(code, 0)
    for key in keys:
        position = _find(_entries(code, position), key).value_start
    return position
