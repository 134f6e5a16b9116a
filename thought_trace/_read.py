"""From a file or an object to a session."""

from __future__ import annotations

import io
import os
from itertools import chain, islice

from . import _formats, _json, _lines, _sources
from ._builder import Builder
from ._compressed import unpacked
from ._errors import InputError
from ._hosts import HOSTS
from ._strings import encoding_of
from ._untrusted import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ._model import Session


def read(
    path: str | os.PathLike[str], *, last_turns: int | None = None, max_bytes: int | None = None, subagents: bool = True
) -> Session:
    """The session in a file, whose format is told by its content. `FILE#ID` names a session in a database.

    With `last_turns` or `max_bytes`, an agent's JSON Lines log is read from its end, and no further than needed.
    With `subagents`, the sessions that its delegations started are read too.
    Raises InputError for a file that is no transcript, and OSError for one that cannot be opened.
    """
    if (last_turns is not None and last_turns < 1) or (max_bytes is not None and max_bytes < 1):
        raise ValueError("last_turns and max_bytes must be at least 1")
    name = os.fspath(path)
    log = read_log(name, last_turns, max_bytes)
    session = log.finish(name, last_turns)
    whole = last_turns is None and max_bytes is None
    if (subagents and log.subagents) or (whole and log.forked_from):
        from ._relatives import link_relatives

        return link_relatives(session, log, read_log, subagents=subagents, parent=whole)
    return session


def parse(obj: object) -> Session:
    """The session in a reply or a list of messages (plain data or an SDK's objects), or in text.

    Bytes are read as a file is. A string may be anything that `read` takes, or a reply without thinking.
    """
    import warnings

    from ._objects import plain

    log = Builder()
    try:
        if isinstance(obj, (bytes, bytearray)):
            _read_stream(unpacked(io.BufferedReader(io.BytesIO(obj))), log)
        elif isinstance(obj, str):
            _read_lines(iter(io.StringIO(obj, newline="\n")), log, any_text=True)
        else:
            _formats.read_values([plain(obj)], log)
            for warning in log.warnings:  # a caller who goes straight to a turn never sees the session's
                warnings.warn(warning, stacklevel=2)
    except InputError as error:
        raise InputError(f"cannot parse this {type(obj).__name__}: {error}") from None
    return log.finish()


def read_log(path: str, last_turns: int | None = None, max_bytes: int | None = None) -> Builder:
    try:
        with _sources.open_log(path) as file:
            log = None
            if (last_turns or max_bytes) and file.seekable():
                from ._tail import read_tail

                log = read_tail(file, last_turns, max_bytes)
                file.seek(0)
            if log is None:
                _read_stream(file, log := Builder())
    except InputError as error:
        raise InputError(" ".join(printable(f"{path}: {error}").splitlines())) from None
    if host := HOSTS.get(log.format):
        log.id, log.cwd = log.id or host.session_id(path), log.cwd or host.project(path)
    return log


def _read_stream(file: Any, log: Builder) -> None:
    start = file.peek(16)
    if start.startswith(_sources.SQLITE):
        raise InputError("an SQLite database; if it is OpenCode's, name one of its sessions as FILE#SESSION_ID")
    if start.startswith(b"PK\x03\x04"):
        _formats.reader("inspect-archive").read(file, log)
    else:
        _read_lines(_lines.forwards(file, encoding_of(start)), log)


def _read_lines(lines: Iterator[str | None], log: Builder, *, any_text: bool = False) -> None:
    """Stream the lines if one of the first is a record on its own; otherwise they are one document."""
    limited = _within_limit(lines)
    head: list[str] = []
    unknown: list[Any] = []
    for line in islice(limited, _formats.PROBE):
        head.append(line)
        if line.lstrip("\ufeff\0").startswith("{"):
            values, error = _json.values_in(line)
            if not error and _is_json_lines(head, _formats.identify(values[0])):
                earlier = _lines.records_in(head[:-1], log)
                _formats.read_records(chain(earlier, values, _lines.records_in(lines, log)), log)
                return
            unknown += [] if error else values[:1]
    if len(unknown) == _formats.PROBE:
        raise InputError(_formats.why_unknown(unknown))
    text = io.StringIO()
    text.writelines(chain(head, limited))
    _read_document(text.getvalue().lstrip("\ufeff"), log, any_text)


def _within_limit(lines: Iterator[str | None]) -> Iterator[str]:
    size = 0
    for line in lines:
        if line is None or (size := size + len(line)) > _json.MAX_RECORD:
            raise _json.too_large()
        yield line


def _is_json_lines(head: list[str], name: str) -> bool:
    """Whether the last line, a record of that format, stands alone: not inside a document, nor shown in prose."""
    before = [text for line in head[:-1] if (text := line.strip("\ufeff \t\r\n"))]
    if not name or not before:
        return bool(name)
    return not before[-1].endswith((",", "[", ":")) and (before[0].startswith("{") or name in _formats.LOGS)


def _read_document(text: str, log: Builder, any_text: bool) -> None:
    if not text or text.isspace():
        raise InputError("it is empty")
    values, error = _json.values_in(text)
    if isinstance(error, _json.LimitError):
        raise error
    if not error:
        _formats.read_values(values, log)
        return
    looks_like_json = text.lstrip()[:200].lstrip("[ \t\r\n").startswith(("{", '"'))
    if (looks_like_json and not any_text) or not _formats.read_text(text, log, any_text):
        raise InputError(
            f"broken JSON: {error}" if looks_like_json else "not a transcript: neither JSON nor tagged text"
        )
