"""A project's marks in the user's state folder: one file a conversation."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from ._fingerprint import fingerprint
from ._format import MarkError
from ._lock import FileLock
from ._mark import Mark, read
from ._marker import take_over
from ._places import project_root, state_folder

_LIFETIME_SECONDS = 14 * 86400
_MOST_TAKEN_OVER = 5


class MarkStore:
    """The marks of the project that holds a folder."""

    def __init__(self, folder: str | os.PathLike[str] = ".") -> None:
        self.project = project_root(folder)
        name = _file_name(os.path.basename(self.project), os.path.normcase(self.project))
        self.folder = os.path.join(state_folder(), "projects", name)

    def path(self, conversation_id: str) -> str:
        return os.path.join(self.folder, f"{_file_name(conversation_id, conversation_id)}.json")

    def lock(self) -> AbstractContextManager[None]:
        """Hold this from loading a mark until saving it, and no other writer's change is lost."""
        os.makedirs(self.folder, 0o700, exist_ok=True)
        return FileLock(os.path.join(self.folder, "lock"))

    def load(self, conversation_id: str) -> Mark | None:
        try:
            return read(self.path(conversation_id))
        except FileNotFoundError:
            return None

    def save(self, mark: Mark) -> None:
        mark.save(self.path(mark.conversation_id))

    def handover(
        self, conversation_id: str = "", *, on_error: Callable[[MarkError], object] | None = None
    ) -> Mark | None:
        """What the project's other conversations left for this one, as one mark. None if there are no marks.

        An entry is handed on twice at most: from the conversation where it arose, and from the one that took it over.
        A damaged mark raises MarkError, or goes to `on_error` and is skipped.
        """
        marks = [mark for mark in self._read_all(on_error) if not _idle(mark)]
        taken = {pair for mark in marks for pair in mark.follows}
        fresh = [mark for mark in marks if (mark.conversation_id, mark.created) not in taken]
        fresh = [mark for mark in fresh if mark.conversation_id != conversation_id]
        # A conversation that went on after its mark was taken over knows best what became of its own entries.
        ongoing = {mark.conversation_id for mark in fresh}
        offered = []
        for mark in fresh:
            origins = {name for name, _ in mark.follows} - ongoing | {mark.conversation_id}
            offered.append(mark._replace(entries=[entry for entry in mark.entries if entry.conversation_id in origins]))
        if not offered:
            return None
        offered.sort(key=lambda mark: (mark.has_open_points, mark.created), reverse=True)
        return take_over(offered[:_MOST_TAKEN_OVER], conversation_id)

    @staticmethod
    def expire() -> None:
        """Delete, in every project's folder, the files that nothing has written for 14 days."""
        for folder, _, names in os.walk(os.path.join(state_folder(), "projects")):
            with suppress(OSError):  # another process may be at the same job
                old = [
                    path for path in (os.path.join(folder, name) for name in names) if _expired(os.path.getmtime(path))
                ]
                for path in old:
                    os.unlink(path)
                if old and len(old) == len(names):
                    os.rmdir(folder)

    def _read_all(self, on_error: Callable[[MarkError], object] | None) -> list[Mark]:
        marks = []
        for name in os.listdir(self.folder) if os.path.isdir(self.folder) else ():
            path = os.path.join(self.folder, name)
            try:
                if name.endswith(".json") and not _expired(os.path.getmtime(path)):
                    marks.append(read(path))
            except FileNotFoundError:
                continue
            except MarkError as error:
                if on_error is None:
                    raise
                on_error(error)
        return [mark for mark in marks if not _expired(mark.created)]


def _idle(mark: Mark) -> bool:
    """A conversation that took over marks and then did nothing has not used them up."""
    has_own = mark.context_summary or any(entry.conversation_id == mark.conversation_id for entry in mark.entries)
    return bool(mark.follows) and not mark.last_turn and not has_own


def _expired(moment: float) -> bool:
    return time.time() - moment > _LIFETIME_SECONDS


def _file_name(label: str, identity: str) -> str:
    """Recognisable by its label, unique by its identity, and safe whatever either holds."""
    safe = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in label[:40])
    return f"{safe}-{fingerprint(identity)}".lstrip("-")
