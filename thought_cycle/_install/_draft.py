"""Changes to the file system, gathered first and then made all together or not at all."""

from __future__ import annotations

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from thought_trace import InputError, write_atomically

from . import _text


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def is_read_only(path: Path) -> bool:
    return path.exists() and not os.access(path, os.W_OK)


class Draft:
    """Settings files are edited through their links, and read back as edited. Other changes are made in order."""

    def __init__(self, *, private_folder: Path) -> None:
        self._private_folder = private_folder
        self.new_paths: set[Path] = set()
        self._found: dict[Path, bytes | None] = {}
        self._edited: dict[Path, bytes | None] = {}
        self._operations: list[Callable[[], None]] = []
        self._undo = ExitStack()

    def read_bytes(self, path: Path) -> bytes:
        """Empty if there is no such file."""
        path = real(path)
        if path not in self._found:
            self._found[path] = _content(path)
        return self._edited.get(path, self._found[path]) or b""

    def read(self, path: Path) -> str:
        try:
            return _text.decode(self.read_bytes(path))
        except UnicodeError:
            raise InputError(f"{path}: not a text file") from None

    def edit(self, path: Path, text: str | None) -> None:
        """Give the file this text in the encoding that it has; None deletes it."""
        path, like = real(path), self.read_bytes(path)
        self._edited[path] = None if text is None else _text.encode(text, like=like)
        if text is not None:
            self._will_exist(path)

    def create(self, path: Path, content: bytes) -> None:
        self._will_exist(path)
        self._operations.append(partial(self._write, path, content))

    def link(self, path: Path, target: Path) -> None:
        self._will_exist(path)
        self._operations.append(partial(self._link, path, target))

    def move(self, source: Path, destination: Path) -> None:
        self._will_exist(destination)
        self._operations.append(partial(self._move, source, destination))

    def delete(self, path: Path) -> None:
        """A file, a link (never what it points to), or a folder if it is empty by then."""
        self._operations.append(partial(self._delete, path))

    def commit(self, *, prune: Iterable[Path] = ()) -> None:
        """Make the changes, then remove those of the folders in `prune` that are empty."""
        files = {path: content for path, content in self._edited.items() if content != self._found[path]}
        for path in files:
            if _content(path) != self._found[path]:
                raise InputError(f"{path}: changed while the plan was shown; run the command again")
            if is_read_only(path):
                raise InputError(f"{path}: the file is read-only, so nothing was changed")
        with self._undo:
            for operation in self._operations:
                operation()
            for path, content in files.items():
                if content is None:
                    self._delete(path)
                else:
                    self._write(path, content)
            self._undo.pop_all()
        for folder in sorted(prune, reverse=True):
            with suppress(OSError):
                folder.rmdir()

    def _will_exist(self, path: Path) -> None:
        self.new_paths.update(_missing(path))

    def _make_parents(self, path: Path) -> None:
        for folder in _missing(path.parent):
            folder.mkdir(0o700 if folder == self._private_folder else 0o777)
            self._undo.callback(folder.rmdir)

    def _write(self, path: Path, content: bytes) -> None:
        self._make_parents(path)
        old = _content(path)
        if old is None:
            write_atomically(path, content, 0o600 if path.parent == self._private_folder else 0o666)
            self._undo.callback(path.unlink)
        else:
            _overwrite(path, content)
            self._undo.callback(_overwrite, path, old)

    def _link(self, path: Path, target: Path) -> None:
        self._make_parents(path)
        path.symlink_to(target, target_is_directory=True)
        self._undo.callback(path.unlink)

    def _move(self, source: Path, destination: Path) -> None:
        if os.path.lexists(destination):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(destination))
        self._make_parents(destination)
        shutil.move(source, destination)
        self._undo.callback(shutil.move, destination, source)

    def _delete(self, path: Path) -> None:
        if path.is_symlink():
            target = os.readlink(path)
            path.unlink()
            self._undo.callback(path.symlink_to, target)
        elif path.is_file():
            content, mode = path.read_bytes(), stat.S_IMODE(path.stat().st_mode)
            path.unlink()
            self._undo.callback(write_atomically, path, content, mode)
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
            self._undo.callback(path.mkdir)


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _missing(path: Path) -> list[Path]:
    """The path and its folders, as far as they don't exist, outermost first."""
    return [part for part in (*reversed(path.parents), path) if not os.path.lexists(part)]


def _overwrite(path: Path, content: bytes) -> None:
    """Atomically, unless a new file would lose the old one's owner or hard links, or cannot be made."""
    status = path.stat()
    is_own = os.name == "nt" or status.st_uid == os.geteuid()
    if is_own and status.st_nlink == 1 and os.access(path.parent, os.W_OK):
        write_atomically(path, content)
        path.chmod(stat.S_IMODE(status.st_mode))
    else:
        with path.open("r+b") as file:
            file.write(content)
            file.truncate()
