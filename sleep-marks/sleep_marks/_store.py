"""A project's marks in the user's state folder: one file a conversation."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from functools import partial

from ._contents import Entry, is_open
from ._extractors import distinct
from ._fingerprint import fingerprint
from ._format import MarkError, NewerMarkError
from ._lasting_rules import LastingRules
from ._lock import FileLock
from ._mark import Mark, read
from ._marker import take_over
from ._places import in_main_worktree, project_root, state_folder

_LIFETIME_SECONDS = 14 * 86400
_MOST_TAKEN_OVER = 5


class MarkStore:
    """The marks and the lasting rules of the project that holds a folder. A repository's worktrees share them."""

    def __init__(self, folder: str | os.PathLike[str] = ".") -> None:
        self.project = project_root(folder)
        self.folder = _project_folder(in_main_worktree(self.project))
        self.rules = LastingRules(os.path.join(state_folder(), "rules", f"{os.path.basename(self.folder)}.json"))
        # The first release gave each worktree a folder of its own. Marks are still read from there.
        self._folders = list(dict.fromkeys([self.folder, _project_folder(self.project)]))

    def path(self, conversation_id: str) -> str:
        return os.path.join(self.folder, f"{_file_name(conversation_id, conversation_id)}.json")

    def lock(self) -> FileLock:
        """Hold this from loading a mark until saving it, and no other writer's change is lost."""
        os.makedirs(self.folder, 0o700, exist_ok=True)
        return FileLock(os.path.join(self.folder, "lock"))

    def load(self, conversation_id: str) -> Mark | None:
        for path in self._paths(conversation_id):
            try:
                return read(path)
            except FileNotFoundError:
                continue
        return None

    def save(self, mark: Mark) -> None:
        """Lasting rules that the conversation has newly stated are added to `rules`. Those of others stay there."""
        name = mark.conversation_id
        entries = [entry for entry in mark.entries if entry.kind != "lasting-rule" or entry.conversation_id == name]
        if stated := [entry for entry in reversed(entries) if entry.kind == "lasting-rule"]:
            before = {entry.text for entry in (self.load(name) or Mark()).entries}
            for entry in stated:
                if entry.text not in before:
                    self.rules.add(entry.text, name)
        mark._replace(entries=entries).save(self.path(name))

    def with_rules(self, mark: Mark) -> Mark:
        """The mark with the project's lasting rules as its oldest entries."""
        kept = [Entry("lasting-rule", rule.text, "", "user", rule.conversation_id) for rule in self.rules.read()]
        return mark._replace(entries=tuple(distinct([*mark.entries, *reversed(kept)])))

    def set_aside_damaged(self, conversation_id: str, on_error: Callable[[MarkError], object]) -> bool:
        """Rename the conversation's mark, and the file of rules, to NAME.damaged if it is damaged.

        Each goes to `on_error`. The result says whether the mark was set aside, and so must be made anew.
        """
        _set_aside(self.rules.path, self.rules.read, on_error)
        return sum(_set_aside(path, partial(read, path), on_error) for path in self._paths(conversation_id)) > 0

    def handover(
        self,
        conversation_id: str = "",
        *,
        on_error: Callable[[MarkError], object] | None = None,
        open_only: bool = False,
    ) -> Mark | None:
        """What the project's other conversations left for this one, as one mark. None if they left nothing.

        `open_only` keeps just the open points and the lasting rules, which is what a new session needs.
        An entry is handed on twice at most: from the conversation where it arose, and from the one that took it over.
        A damaged file raises MarkError, or goes to `on_error` and is skipped.
        """
        try:
            rules = {rule.text: rule.created for rule in self.rules.read()}
        except MarkError as error:
            if on_error is None:
                raise
            on_error(error)
            rules = {}
        marks = self._offered(conversation_id, on_error)
        if not marks and not rules:
            return None
        mark = take_over(marks, conversation_id) if marks else Mark(conversation_id, max(rules.values()))
        entries = [
            entry
            for entry in mark.entries
            if (entry.text in rules if entry.kind == "lasting-rule" else is_open(entry) or not open_only)
        ]
        mark = mark._replace(entries=tuple(entries))
        if open_only:  # the last request stays only to explain the open points
            mark = mark._replace(first_prompt="", last_prompt=mark.last_prompt if mark.has_open_points else "")
        return self.with_rules(mark) if rules else mark

    def _paths(self, conversation_id: str) -> list[str]:
        return [os.path.join(folder, os.path.basename(self.path(conversation_id))) for folder in self._folders]

    def _offered(self, conversation_id: str, on_error: Callable[[MarkError], object] | None) -> list[Mark]:
        """The marks that no conversation has taken over, the most needed first."""
        marks = [mark for mark in self._read_all(on_error) if not _is_unused(mark)]
        taken = {pair for mark in marks for pair in mark.follows}
        fresh = [mark for mark in marks if (mark.conversation_id, mark.created) not in taken]
        fresh = [mark for mark in fresh if mark.conversation_id != conversation_id]
        # A conversation that went on after its mark was taken over knows best what became of its own entries.
        ongoing = {mark.conversation_id for mark in fresh}
        offered = []
        for mark in fresh:
            origins = {name for name, _ in mark.follows} - ongoing | {mark.conversation_id}
            offered.append(mark._replace(entries=[entry for entry in mark.entries if entry.conversation_id in origins]))
        offered.sort(key=lambda mark: (mark.has_open_points, mark.created), reverse=True)
        return offered[:_MOST_TAKEN_OVER]

    @staticmethod
    def expire() -> None:
        """Delete, in every project's folder, the files that nothing has written for 14 days."""
        for folder, _, names in os.walk(os.path.join(state_folder(), "projects")):
            try:
                old = [
                    path for path in (os.path.join(folder, name) for name in names) if _expired(os.path.getmtime(path))
                ]
                for path in old:
                    os.unlink(path)
                if old and len(old) == len(names):
                    os.rmdir(folder)
            except OSError:  # another process may be at the same job
                continue

    def _read_all(self, on_error: Callable[[MarkError], object] | None) -> list[Mark]:
        marks = []
        folders = [folder for folder in reversed(self._folders) if os.path.isdir(folder)]
        paths = {name: os.path.join(folder, name) for folder in folders for name in os.listdir(folder)}
        for name, path in paths.items():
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


def _set_aside(path: str, try_reading: Callable[[], object], on_error: Callable[[MarkError], object]) -> bool:
    try:
        try_reading()
    except (FileNotFoundError, NewerMarkError):
        return False
    except MarkError as error:
        os.replace(path, f"{path}.damaged")
        on_error(MarkError(f"{error}; it was renamed to {os.path.basename(path)}.damaged, and a new one is begun"))
        return True
    return False


def _project_folder(project: str) -> str:
    return os.path.join(state_folder(), "projects", _file_name(os.path.basename(project), os.path.normcase(project)))


def _is_unused(mark: Mark) -> bool:
    """A conversation that took over marks and then did nothing has not used them up."""
    has_own = mark.context_summary or any(entry.conversation_id == mark.conversation_id for entry in mark.entries)
    return bool(mark.follows) and not mark.last_turn and not has_own


def _expired(moment: float) -> bool:
    return time.time() - moment > _LIFETIME_SECONDS


def _file_name(label: str, identity: str) -> str:
    """Recognisable by its label, unique by its identity, and safe whatever either holds."""
    safe = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in label[:40])
    return f"{safe}-{fingerprint(identity)}".lstrip("-")
