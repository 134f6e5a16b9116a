"""Separating a host's output into JSON objects and the text around them."""

from __future__ import annotations

import json
import re
from typing import Any

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_JSON_START = re.compile(r'(?:\[\s*)?\{\s*"')
# Indented lines between brackets in the first column, as a pretty-printer writes them.
_INDENTED_JSON = re.compile(r"^[\[{]\n(?:[ \t].*\n)+[\]}]", re.MULTILINE)
_DECODER = json.JSONDecoder()


def split_output(output: str) -> tuple[list[dict[str, Any]], list[str]]:
    """The objects, in order and taken out of any array, and the lines that hold none."""
    text = _COLOUR.sub("", output).replace("\r\n", "\n")
    objects: list[dict[str, Any]] = []
    plain = []
    for line in _INDENTED_JSON.sub(_on_one_line, text).split("\n"):
        if found := _objects_in(line):
            objects += found
        else:
            plain.append(line)
    return objects, plain


def _on_one_line(block: re.Match[str]) -> str:
    return block[0].replace("\n", " ")


def _objects_in(line: str) -> list[dict[str, Any]]:
    objects: list[dict[str, Any]] = []
    position = 0
    while start := _JSON_START.search(line, position):
        try:
            value, position = _DECODER.raw_decode(line, start.start())
        except (ValueError, RecursionError):
            # What is nested in a broken object may be a tool's output, so it is not searched.
            break
        objects += [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]
    return objects
