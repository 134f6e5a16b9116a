"""Transcripts and API replies as sessions and turns."""

from ._discovery import find_session, find_sessions, scan, session_folders
from ._errors import InputError
from ._files import write_atomically
from ._model import Note, Session, Thought, ToolCall, Turn
from ._read import parse, read
from ._record import Record
from ._redact import redact
from ._strings import decode
from ._text.sentences import sentences
from ._untrusted import printable, quote

__all__ = [
    "InputError",
    "Note",
    "Record",
    "Session",
    "Thought",
    "ToolCall",
    "Turn",
    "decode",
    "find_session",
    "find_sessions",
    "parse",
    "printable",
    "quote",
    "read",
    "redact",
    "scan",
    "sentences",
    "session_folders",
    "write_atomically",
]
