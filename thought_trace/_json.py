"""JSON values out of lines and documents, within limits."""

from __future__ import annotations

import json

from ._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_RECORD = 128 << 20  # bytes in a line or a document; a pasted image takes a few million

_BETWEEN = " \t\r\n\0\ufeff"  # a crash can leave zero bytes, and joining files leaves byte order marks
_decode = json.JSONDecoder(strict=False).raw_decode


class LimitError(InputError):
    """A record that is too large or too deep. The message is the cause alone."""


def too_large() -> LimitError:
    return LimitError(f"a record is larger than the limit of {MAX_RECORD >> 20} MiB")


def too_deep() -> LimitError:
    return LimitError("a record is nested more deeply than Python's JSON parser allows")


def values_in(text: str) -> tuple[list[Any], ValueError | None]:
    """The objects and arrays that follow one another in the text, and the error that ended them early."""
    values: list[Any] = []
    position, length = 0, len(text) - text.endswith("\n")
    try:
        while position < length:
            if text[position] in _BETWEEN:
                position += 1
            elif text[position] in "{[":
                value, position = _decode(text, position)
                values.append(value)
            else:
                return values, json.JSONDecodeError("Expecting an object", text, position)
    except ValueError as error:
        return values, error
    except RecursionError:
        return values, too_deep()
    return values, None


def maybe_json(text: str) -> Any:
    """The value that the whole text spells, or None."""
    text = text.strip()
    try:
        value, end = _decode(text)
    except (ValueError, RecursionError):
        return None
    return value if end == len(text) else None


def as_text(value: object) -> str:
    """A tool's result as text, whatever was stored."""
    if value is None or isinstance(value, str):
        return value or ""
    try:
        return json.dumps(value, ensure_ascii=False, default=str)
    except ValueError:  # it contains itself
        return ""
