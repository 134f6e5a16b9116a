"""Single changes to the file system, each made so that a failure or a kill loses nothing."""

from __future__ import annotations

import errno
import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from thought_trace import write_atomically

# `write_atomically` names its temporary files in the same way.
_TEMPORARY = ".thought-cycle-{}.tmp"


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def is_read_only(path: Path) -> bool:
    return path.exists() and not os.access(path, os.W_OK)


def missing_parts(path: Path) -> list[Path]:
    """The path and its folders, as far as they don't exist, outermost first."""
    return [part for part in (*reversed(path.parents), path) if not os.path.lexists(part)]


def overwrite(path: Path, content: bytes) -> None:
    """Atomically, unless a new file would lose the old one's owner or hard links, or cannot be made."""
    status = path.stat()
    is_own = os.name == "nt" or status.st_uid == os.geteuid()
    if is_own and status.st_nlink == 1 and os.access(path.parent, os.W_OK):
        mask = os.umask(0)  # so that the new file has the old one's mode from the start
        try:
            write_atomically(path, content, stat.S_IMODE(status.st_mode))
        finally:
            os.umask(mask)
        return
    old = path.read_bytes()
    try:
        _write_in_place(path, content)
    except OSError:
        with suppress(OSError):  # if this fails too, it has still covered all that the first write reached
            _write_in_place(path, old)
        raise


def move(source: Path, destination: Path) -> None:
    """Between two file systems, either name holds the whole skill or nothing, whenever this is stopped."""
    try:
        source.rename(destination)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        copy = destination.with_name(_TEMPORARY.format("copy"))
        if _is_folder(source):
            shutil.copytree(source, copy, symlinks=True)
        else:
            shutil.copy2(source, copy, follow_symlinks=False)
        copy.rename(destination)
        discard(source)


def discard(path: Path) -> None:
    _remove(path.rename(path.with_name(_TEMPORARY.format("old"))))


def contents(path: Path) -> object:
    """What a link, a file or a whole folder holds, for comparing."""
    if path.is_symlink():
        return os.readlink(path)
    if path.is_dir():
        return {child.name: contents(child) for child in path.iterdir()}
    return path.read_bytes() if path.is_file() else None


def remove_temporary_files(folder: Path) -> None:
    for path in folder.glob(_TEMPORARY.format("*")):
        _remove(path)


def remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _write_in_place(path: Path, content: bytes) -> None:
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _remove(path: Path) -> None:
    if _is_folder(path):
        shutil.rmtree(path)
    else:
        path.unlink()
