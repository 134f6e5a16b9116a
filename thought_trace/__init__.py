"""Transcripts and API replies as sessions and turns."""

from ._errors import InputError
from ._files import write_atomically
from ._model import Session, ToolCall, Turn
from ._record import Record
from ._sentences import sentences
from ._untrusted import printable, quote

__all__ = ["InputError", "Record", "Session", "ToolCall", "Turn", "printable", "quote", "sentences", "write_atomically"]
