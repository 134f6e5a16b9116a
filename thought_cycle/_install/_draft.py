"""Changes to the file system, gathered first and then made all together or not at all."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from thought_trace import InputError

from . import _text
from ._disk import is_read_only, missing_parts, real, remove_if_empty
from ._journal import Journal


class Draft:
    """Settings files are edited through their links, and read back as edited. Other changes are made in order."""

    def __init__(self, *, state_folder: Path) -> None:
        self._journal = Journal(state_folder)
        self.new_paths: set[Path] = set()
        self._found: dict[Path, bytes | None] = {}
        self._edited: dict[Path, bytes | None] = {}
        self._operations: list[Callable[[], None]] = []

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
        self._operations.append(partial(self._journal.write, path, content))

    def link(self, path: Path, target: Path) -> None:
        self._will_exist(path)
        self._operations.append(partial(self._journal.link, path, target))

    def move(self, source: Path, destination: Path) -> None:
        self._will_exist(destination)
        self._operations.append(partial(self._journal.move, source, destination))

    def delete(self, path: Path) -> None:
        """A file, a link (never what it points to), or a folder if it is empty by then."""
        self._operations.append(partial(self._journal.delete, path))

    def commit(self, *, prune: Collection[Path] = ()) -> None:
        """Make the changes, then remove those of the folders in `prune` that are empty."""
        files = {path: content for path, content in self._edited.items() if content != self._found[path]}
        for path in files:
            if _content(path) != self._found[path]:
                raise InputError(
                    f"{path}: the file changed while the plan was shown, so nothing was done; run the command again"
                )
            if is_read_only(path):
                raise InputError(f"{path}: the file is read-only, so nothing was changed")
        if self._operations or files:
            with self._journal.all_or_nothing():
                for operation in self._operations:
                    operation()
                for path, content in files.items():
                    if content is None:
                        self._journal.delete(path)
                    else:
                        self._journal.write(path, content)
                for folder in sorted(prune, reverse=True):
                    if folder.is_dir() and not folder.is_symlink():
                        with suppress(OSError):
                            self._journal.delete(folder)
        remove_if_empty(prune)  # the folders that held the journal

    def _will_exist(self, path: Path) -> None:
        self.new_paths.update(missing_parts(path))


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
