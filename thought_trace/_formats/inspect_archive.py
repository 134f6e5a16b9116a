"""Inspect's `.eval` files: zip archives with a JSON file for each sample."""

from __future__ import annotations

import io
import zipfile

from .. import _json
from .._errors import InputError
from .._strings import decode
from . import inspect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Any

    from .._builder import Builder

_HEADERS = ("header.json", "_journal/start.json")  # only the second is there while the evaluation runs
_CONVERT = "convert it with `inspect log convert FILE --to json --output-dir FOLDER`"


def read(file: IO[bytes], log: Builder) -> None:
    try:
        archive = zipfile.ZipFile(file if file.seekable() else io.BytesIO(file.read()))
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        raise InputError("a zip archive that is damaged or not yet complete") from None
    with archive:
        names = dict.fromkeys(archive.namelist())  # a sample that was run again is stored twice
        headers = [name for name in _HEADERS if name in names]
        if not headers:
            raise InputError("a zip archive; unpack it first")
        samples = [name for name in names if name.startswith("samples/") and name.endswith(".json")]
        if any(name.endswith("/skeleton.json") for name in samples):
            raise InputError(
                "an Inspect log in the chunked layout, which is not read; give the log that it was made from"
            )
        inspect.read(_members(archive, [headers[0], *samples]), log)


def _members(archive: zipfile.ZipFile, names: list[str]) -> Iterator[Any]:
    for name in names:
        if archive.getinfo(name).file_size > _json.MAX_RECORD:
            raise _json.too_large()
        try:
            data = archive.read(name)
        except NotImplementedError:
            raise InputError(f"an Inspect log that only Python 3.14 or newer can unpack; {_CONVERT}") from None
        except Exception as error:  # each kind of compression has errors of its own
            raise InputError(f"a damaged Inspect log: {error}") from None
        yield _json.maybe_json(decode(data))
