"""Reading a compressed file as if it were plain."""

from __future__ import annotations

import io
from importlib import import_module

from ._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SUFFIXES = (".gz", ".zst")
_MODULES = {b"\x1f\x8b": "gzip", b"\x28\xb5\x2f\xfd": "compression.zstd"}


def unpacked(file: io.BufferedReader[Any]) -> io.BufferedReader[Any]:
    """The file itself, unless its first bytes show that it is compressed. Closing the result closes the file."""
    start = file.peek(4)
    for magic, name in _MODULES.items():
        if start.startswith(magic):
            try:
                return io.BufferedReader(_Unpacking(import_module(name).open(file), file))
            except ImportError:
                file.close()
                raise InputError(
                    "compressed with Zstandard, which needs Python 3.14 or later; unpack it with `zstd -d --keep`"
                ) from None
    return file


def plain_name(path: str) -> str:
    return path.rpartition(".")[0] if path.endswith(SUFFIXES) else path


class _Unpacking(io.RawIOBase):
    """It does not seek, because each step backwards would unpack the file from its start again."""

    def __init__(self, content: Any, file: io.BufferedReader[Any]) -> None:
        self._content, self._file = content, file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return int(self._content.readinto(buffer))
        except Exception as error:  # each library has its own errors, with no common base
            raise InputError(f"its compressed data is damaged: {error}") from None

    def close(self) -> None:
        self._file.close()
        super().close()
