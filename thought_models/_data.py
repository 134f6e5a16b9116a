"""Looking into what a server or a program sent, which may have any shape."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any


def dig(data: Any, *path: str | int) -> Any:
    """The value at a path in JSON data or in an SDK's object, or None."""
    try:
        for step in path:
            data = data[step] if isinstance(step, int) or isinstance(data, Mapping) else getattr(data, step)
    except (LookupError, TypeError, AttributeError):
        return None
    return data


def from_json(text: str) -> Any:
    """None if the text is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]
