"""Holding the bulk of a very long session compressed, so that it fits in memory and nothing is lost."""

from __future__ import annotations

import pickle
import zlib

from ._model import ToolCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BULK = ("output", "arguments", "changes")


class _Unpacked:
    """Having no `__set__`, it gives way to a value that is assigned later."""

    def __init__(self, name: str) -> None:
        self._position = _BULK.index(name)

    def __get__(self, call: PackedCall | None, owner: type) -> Any:
        return self if call is None else pickle.loads(zlib.decompress(call._packed))[self._position]


class PackedCall(ToolCall):
    """Reads and compares like the call that it was made from."""

    _packed = b""

    output: Any = _Unpacked("output")
    arguments: Any = _Unpacked("arguments")
    changes: Any = _Unpacked("changes")

    def _replace(self, **changes: Any) -> Any:
        return ToolCall(**{**self._asdict(), **changes})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ToolCall) and self._asdict() == other._asdict()


def pack(call: Any) -> None:
    """In place, since the reader may still hold the call to give it a late result."""
    try:
        packed = zlib.compress(pickle.dumps(tuple(getattr(call, name) for name in _BULK)), 1)
    except RecursionError:
        return
    call.__dict__ = {"_packed": packed, **{name: value for name, value in vars(call).items() if name not in _BULK}}
    call.__class__ = PackedCall
