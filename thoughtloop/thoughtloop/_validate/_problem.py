"""A fault in a pack, and the reading of files that may be at fault."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from thought_trace import InputError, Record, decode


class Problem(Record):
    """A rule that a file breaks. The path is relative to the pack."""

    path: str
    rule: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.rule}: {self.message}"


def read_text(path: Path) -> str:
    """Raises InputError with the cause alone, as the message of a Problem."""
    try:
        return decode(path.read_bytes()).replace("\r\n", "\n")
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})") from None


def read_object(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON ({error})") from None
    if not isinstance(content, dict):
        raise InputError("must hold a JSON object")
    return content
