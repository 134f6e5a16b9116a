"""A file's lines, forwards or backwards, and the records in them."""

from __future__ import annotations

import io

from . import _json
from ._strings import decode_utf8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, BinaryIO

    from ._builder import Builder

BLOCK = 1 << 16


def forwards(file: BinaryIO, encoding: str) -> Iterator[str | None]:
    """Split on `\\n` alone, since JSON strings may hold other line separators. None stands for a line too long."""
    limit = _json.MAX_RECORD
    wide = encoding != "utf-8"
    stream: Any = io.TextIOWrapper(file, encoding, "replace", newline="\n") if wide else file
    while line := stream.readline(limit + 1):
        if len(line) <= limit:
            yield line if wide else decode_utf8(line)
            continue
        yield None
        while line[-1:] not in ("\n", b"\n", "", b""):
            line = stream.readline(BLOCK)


def backwards(file: BinaryIO, start: int, end: int) -> Iterator[str | None]:
    """The whole lines between two offsets of a UTF-8 file, the last first. None stands for a line too long."""
    floor = max(start - 1, 0)  # the byte before tells whether a line begins at `start`
    pieces: list[bytes] = []
    length = 0
    while end > floor:
        size = min(BLOCK, end - floor)
        end -= size
        file.seek(end)
        block = file.read(size)
        stop = len(block)
        while (cut := block.rfind(b"\n", 0, stop)) >= 0:
            pieces.append(block[cut + 1 : stop])
            yield _joined(pieces, length + stop - cut)
            pieces, length, stop = [], 0, cut
        length += stop
        if length <= _json.MAX_RECORD:
            pieces.append(block[:stop])
    if start == 0:
        yield _joined(pieces, length)


def records_in(lines: Iterable[str | None], log: Builder) -> Iterator[Any]:
    """A line may hold two records. One that cannot be read is counted, and named if it is past a limit."""
    for line in lines:
        values, error = ([], _json.too_large()) if line is None else _json.values_in(line)
        yield from values
        if error:
            log.skipped += 1
            if isinstance(error, _json.LimitError) and (warning := f"{error}, and was skipped") not in log.warnings:
                log.warnings.append(warning)


def _joined(pieces: list[bytes], length: int) -> str | None:
    return decode_utf8(b"".join(reversed(pieces))) if length <= _json.MAX_RECORD else None
