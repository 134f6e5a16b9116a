"""Text that goes back to the bytes it came from, and paths as people read them."""

from __future__ import annotations

import codecs
from pathlib import Path

from .._report.wording import short_path

_ENCODINGS = {
    codecs.BOM_UTF8: ("utf-8", "surrogateescape"),
    codecs.BOM_UTF16_LE: ("utf-16-le", "surrogatepass"),
    codecs.BOM_UTF16_BE: ("utf-16-be", "surrogatepass"),
    b"": ("utf-8", "surrogateescape"),
}


def byte_order_mark(data: bytes) -> bytes:
    return next(mark for mark in _ENCODINGS if data.startswith(mark))


def decode(data: bytes) -> str:
    """Unlike `thought_trace.decode`, this keeps line endings and invalid bytes."""
    mark = byte_order_mark(data)
    return data[len(mark) :].decode(*_ENCODINGS[mark])


def encode(text: str, *, like: bytes) -> bytes:
    mark = byte_order_mark(like)
    return mark + text.encode(*_ENCODINGS[mark])


def line_ending(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def shown(path: Path) -> str:
    return short_path(str(path))
