"""The bytes of a session, wherever its host keeps them.

A session's name is usually the path of its file. `FILE#ID` names one session among several in a file: a session in
OpenCode's database, or a sub-agent in Copilot CLI's log. Use this module, and not `os.path`, to ask about a name.
"""

from __future__ import annotations

import io
import os
import re

from . import _opencode_db
from ._compressed import unpacked
from ._errors import InputError
from ._hosts import codex_header
from ._lines import BLOCK
from ._related_files import rollout_file
from ._strings import integer, string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    Piece = tuple[BinaryIO, int, int]  # a file, and the offsets between which it counts

SQLITE = b"SQLite format 3\0"
MOST_TEXT = 16 << 20  # bytes of plain text; checking it takes about ten times as much memory


def check_text_size(length: int) -> None:
    if length > MOST_TEXT:
        raise InputError(f"it is larger than the limit of {MOST_TEXT >> 20} MiB for plain text")


def split(name: str) -> tuple[str, str]:
    """The file, and the id of the session inside it, if the name gives one."""
    file, _, part = name.rpartition("#")
    return (file, part) if part and os.path.isfile(file) and not os.path.exists(name) else (name, "")


def exists(name: str) -> bool:
    return os.path.exists(split(name)[0])


def size(name: str) -> int:
    """The length in bytes, or 0 if there is no such file. A compressed file counts as it is stored."""
    if not os.path.isfile(split(name)[0]):
        return 0
    with open_log(name) as file:
        return file.seek(0, os.SEEK_END) if file.seekable() else os.path.getsize(name)


def modified(name: str) -> float:
    """When the session was last written to, in seconds since 1970."""
    file, part = split(name)
    return _opencode_db.session(file, part).modified if part and _is_database(file) else os.path.getmtime(file)


def sessions_in(path: str) -> list[str]:
    """The sessions in a database, without its sub-agents. Any other file stands for itself."""
    try:
        if _is_database(path):
            return [f"{path}#{stored.id}" for stored in _opencode_db.sessions(path) if not stored.parent]
    except (InputError, OSError):
        pass  # reading it will name the cause
    return [path]


def open_log(name: str) -> io.BufferedReader[Any]:
    path, part = split(name)
    if part:
        return io.BufferedReader(
            io.BytesIO(_opencode_db.as_json_lines(path, part) if _is_database(path) else _lines_of_agent(path, part))
        )
    if os.path.basename(path).startswith("rollout-") and codex_header(path).get("history_base"):
        return io.BufferedReader(_Joined(_with_history(path, None, {path})), BLOCK)
    return _open(path)


def _open(path: str) -> io.BufferedReader[Any]:
    return unpacked(io.BufferedReader(io.FileIO(path), BLOCK))


def _is_database(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(len(SQLITE)) == SQLITE


def _lines_of_agent(path: str, agent: str) -> bytes:
    """Without the field that marks them as a sub-agent's, they read as a session of their own."""
    field = re.compile(rb'"agentId": ?"%s", ?(?="id":)' % re.escape(os.fsencode(agent)))
    with _open(path) as file:
        return b"".join(own for own, found in (field.subn(b"", line) for line in file) if found)


def _with_history(path: str, end: int | None, seen: set[str]) -> list[Piece]:
    """A Codex thread that was reverted or forked: its header, the start of the file that it builds on, and its rest."""
    file: BinaryIO = _open(path)
    if not file.seekable():
        with file as packed:
            file = io.BytesIO(packed.read())
    header, length = len(file.readline()), file.seek(0, os.SEEK_END)
    base, earlier = codex_header(path).get("history_base"), []
    if isinstance(base, dict) and (found := rollout_file(path, string(base.get("thread_id")))) and found not in seen:
        try:
            earlier = _with_history(found, integer(base.get("end_byte_offset")), {*seen, found})
        except (InputError, OSError):
            earlier = []  # the reader then marks the session as incomplete
    return [(file, 0, header), *earlier, (file, header, max(header, length if end is None else min(end, length)))]


class _Joined(io.RawIOBase):
    """Pieces of files, read as one."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces, self._position = pieces, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, sum(end - start for _, start, end in self._pieces))[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        offset = self._position
        for file, start, end in self._pieces:
            if offset < end - start:
                file.seek(start + offset)
                data = file.read(min(len(buffer), end - start - offset))
                buffer[: len(data)] = data
                self._position += len(data)
                return len(data)
            offset -= end - start
        return 0

    def close(self) -> None:
        for file, _, _ in self._pieces:
            file.close()
        super().close()
