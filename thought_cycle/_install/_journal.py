"""Making changes so that they can be undone, even after the process was killed.

Before each change, a line in `unfinished.jsonl` says how to undo it. The file is deleted when all changes are made.
If a change fails, or a later run finds the file, the lines are undone from the last to the first.
"""

from __future__ import annotations

import errno
import hashlib
import json
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from thought_trace import InputError, write_atomically

from . import _disk

if sys.platform != "win32":
    import fcntl

_NAME = "unfinished.jsonl"


class Journal:
    """A context in which either all changes are made or none."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        created = _disk.missing_parts(self._folder)
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            with _locked(self._folder):
                # If the file exists, another run was stopped after this one had made its plan.
                os.close(os.open(self._folder / _NAME, os.O_CREAT | os.O_EXCL, 0o600))
                try:
                    for folder in created:
                        self._record("mkdir", folder)
                    yield
                except BaseException:
                    _undo_all(self._folder)
                    raise
                (self._folder / _NAME).unlink()
        finally:
            _disk.remove_if_empty(created)

    def write(self, path: Path, content: bytes) -> None:
        self._make_parents(path)
        old = path.read_bytes() if path.exists() else None
        # A kill can leave the end of the old content behind the new one, in a file that is written in place.
        results = [_digest(content), _digest(content + (old or b"")[len(content) :])]
        with self._step("write", path, old=None if old is None else old.decode("latin-1"), results=results):
            if old is None:
                write_atomically(path, content, 0o600 if path.parent == self._folder else 0o666)
            else:
                _disk.overwrite(path, content)

    def link(self, path: Path, target: Path) -> None:
        self._make_parents(path)
        with self._step("link", path, target=str(target)):
            path.symlink_to(target, target_is_directory=True)

    def move(self, source: Path, destination: Path) -> None:
        if os.path.lexists(destination):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(destination))
        self._make_parents(destination)
        with self._step("move", source, destination=str(destination)):
            _disk.move(source, destination)

    def delete(self, path: Path) -> None:
        """A file, a link (never what it points to), or a folder if it is empty."""
        if path.is_symlink():
            with self._step("unlink", path, target=os.readlink(path)):
                path.unlink()
        elif path.is_file():
            old, mode = path.read_bytes().decode("latin-1"), stat.S_IMODE(path.stat().st_mode)
            with self._step("delete", path, old=old, mode=mode):
                path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            with self._step("rmdir", path):
                path.rmdir()

    def _make_parents(self, path: Path) -> None:
        for folder in _disk.missing_parts(path.parent):
            with self._step("mkdir", folder):
                folder.mkdir()

    @contextmanager
    def _step(self, action: str, path: Path, **details: object) -> Iterator[None]:
        try:
            self._record(action, path, **details)
            yield
        except OSError as error:  # a failed write does not say which file it was for
            raise OSError(error.errno, error.strerror or str(error), str(path)) from None

    def _record(self, action: str, path: Path, **details: object) -> None:
        with (self._folder / _NAME).open("ab") as file:
            file.write(json.dumps({"action": action, "path": str(path), **details}).encode() + b"\n")


def is_unfinished(folder: Path) -> bool:
    return os.path.exists(folder / _NAME)


def undo_unfinished(folder: Path) -> None:
    """Undo the changes of a run that was killed. One that is still at work is waited for, and left alone."""
    with _locked(folder):
        if is_unfinished(folder):
            _undo_all(folder)


def _undo_all(folder: Path) -> None:
    path, created = folder / _NAME, []
    # A last line without its line end was cut short, so its change was never begun.
    *lines, _ = path.read_bytes().split(b"\n")
    while lines:
        try:
            step = json.loads(lines.pop())
            _undo(step["action"], Path(step["path"]), step)
        except (ValueError, KeyError, TypeError):
            advice = "delete it, and look in the replaced/ folder beside it for skills of yours"
            raise InputError(f"{path}: this list of an interrupted run's changes is damaged; {advice}") from None
        if step["action"] == "mkdir":
            created.append(Path(step["path"]))
        os.truncate(path, sum(len(line) + 1 for line in lines))  # this too may be killed, and must repeat nothing
    path.unlink()
    _disk.remove_if_empty(created)


def _undo(action: str, path: Path, step: dict[str, Any]) -> None:
    """The change may never have been made, and what the user has changed since then stays."""
    _disk.remove_temporary_files(path.parent)
    if action == "mkdir":
        _disk.remove_if_empty([path])
    elif action == "write" and path.is_file() and _digest(path.read_bytes()) in step["results"]:
        if step["old"] is None:
            path.unlink()
        else:
            _disk.overwrite(path, step["old"].encode("latin-1"))
    elif action == "link" and path.is_symlink() and _disk.real(path) == _disk.real(Path(step["target"])):
        path.unlink()
    elif action == "move":
        _move_back(Path(step["destination"]), path)
    elif action in ("delete", "unlink", "rmdir") and not os.path.lexists(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if action == "delete":
            write_atomically(path, step["old"].encode("latin-1"), step["mode"])
        elif action == "unlink":
            path.symlink_to(step["target"], target_is_directory=True)
        else:
            path.mkdir()


def _move_back(moved: Path, original: Path) -> None:
    _disk.remove_temporary_files(moved.parent)
    if not os.path.lexists(moved):
        return
    if not os.path.lexists(original):
        original.parent.mkdir(parents=True, exist_ok=True)
        _disk.move(moved, original)
    elif _disk.contents(moved) == _disk.contents(original):  # it was copied to another file system, but not yet deleted
        _disk.discard(moved)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network file systems have no locks
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
