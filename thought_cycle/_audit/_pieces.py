"""A large file of plain records, read a piece at a time. Each record stands alone, so none needs the others."""

from __future__ import annotations

import os

import thought_trace
from thought_trace import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from thought_trace import Session

_LARGE_BYTES = 8 << 20
_PIECE_BYTES = 1 << 18


def read_in_pieces(path: str) -> Iterator[Session]:
    """The file's session or, for large JSON Lines of records, sessions that hold its turns between them."""
    first = _first_record(path)
    if not first:
        yield thought_trace.read(path)
        return
    yield thought_trace.parse(first)
    turns = 1
    with open(path, "rb") as file:
        file.seek(len(first))
        while piece := file.read(_PIECE_BYTES) + file.readline():
            session = thought_trace.parse(first + piece)  # the first record decides the format, as in the whole file
            own = [turn._replace(index=index) for index, turn in enumerate(session.turns[1:], turns + 1)]
            turns += len(own)
            yield session._replace(turns=own)


def _first_record(path: str) -> bytes:
    """The first line of a large file, if it is one plain record in an encoding whose lines end with one byte."""
    if not os.path.isfile(path) or os.path.getsize(path) < _LARGE_BYTES:
        return b""
    with open(path, "rb") as file:
        line = file.readline(_PIECE_BYTES)
    if b"\0" in line or not line.removeprefix(b"\xef\xbb\xbf").startswith(b"{") or not line.endswith(b"\n"):
        return b""
    try:
        session = thought_trace.parse(line)
    except InputError:
        return b""
    return line if (session.format, len(session.turns), session.skipped_records) == ("records", 1, 0) else b""
