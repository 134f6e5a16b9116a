"""OpenCode's SQLite database. It is opened read-only, and OpenCode may be writing to it meanwhile."""

from __future__ import annotations

import json
import os
from itertools import groupby

from ._errors import InputError
from ._json import maybe_json
from ._record import Record
from ._untrusted import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SESSIONS = """
    SELECT id, directory, ifnull(parent_id, ''), ifnull(revert, ''),
        max(time_updated, (SELECT ifnull(max(time_created), 0) FROM message WHERE session_id = session.id)) / 1000.0
    FROM session"""
# A prompt's `summary.diffs` holds every file that its turn changed, for display.
_PARTS = """
    SELECT message.id,
        CAST(CASE WHEN json_valid(message.data) THEN json_remove(message.data, '$.summary.diffs') END AS BLOB),
        CAST(part.data AS BLOB)
    FROM message LEFT JOIN part ON part.message_id = message.id
    WHERE message.session_id = ? ORDER BY message.time_created, message.id, part.id"""


class Stored(Record):
    """A row of the table of sessions."""

    id: str
    directory: str
    parent: str  # of a sub-agent
    revert: str  # JSON that names the first message that the user has undone
    modified: float


def sessions(path: str) -> list[Stored]:
    return [Stored(*row) for row in _query(path, _SESSIONS)]


def session(path: str, name: str) -> Stored:
    for row in _query(path, f"{_SESSIONS} WHERE id = ?", name):
        return Stored(*row)
    raise InputError(f"the database has no session {quote(name)}")


def as_json_lines(path: str, name: str) -> bytes:
    """The session as `opencode export` gives it, but with each message on a line of its own after the first."""
    stored = session(path, name)
    undone = first_undone(maybe_json(stored.revert))
    lines = [json.dumps({"info": {"id": name, "directory": stored.directory}, "messages": []}).encode()]
    for (message, info), rows in groupby(_query(path, _PARTS, name), lambda row: row[:2]):
        if message == undone:
            break
        lines.append(b'{"info":%s,"parts":[%s]}' % (info or b"null", b",".join(row[2] for row in rows if row[2])))
    return b"\n".join([*lines, b""])


def first_undone(revert: object) -> object:
    """The id of the first message that the user has undone. Such messages stay stored until the next prompt."""
    return revert.get("messageID") if isinstance(revert, dict) and not revert.get("partID") else None


def _query(path: str, query: str, *values: str) -> list[Any]:
    try:
        import sqlite3  # slow to import, and Python can be built without it
    except ImportError:
        raise InputError("this Python has no sqlite3; save a session with `opencode export SESSION_ID`") from None
    from contextlib import closing
    from pathlib import Path

    file = Path(path).resolve()
    # SQLite needs to create two small files beside the database, unless it is told that nobody is writing.
    frozen = not os.access(file.parent, os.W_OK) and not os.path.exists(f"{file}-wal")
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro&immutable={frozen:d}", uri=True, timeout=2)) as store:
            return store.execute(query, values).fetchall()
    except sqlite3.Error as error:
        raise InputError(f"it cannot be read as OpenCode's database: {error}") from None
