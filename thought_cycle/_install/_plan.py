"""A plan: the changes to be made, the lines that describe them, and the record that will hold them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import sleep_marks
from thought_trace import InputError

from . import _jsonc, _toml
from ._disk import is_read_only, real
from ._draft import Draft
from ._hosts import PLUGIN, Place
from ._ledger import Ledger
from ._text import line_ending, shown


class Step(NamedTuple):
    host: str
    path: Path
    action: str


class Choice(NamedTuple):
    """The value that a setting has, and the file that decides it."""

    value: object
    path: Path


class Plan:
    """Nothing on disk changes before `apply`."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.notes: list[str] = []
        self.skills_seen: set[Path] = set()
        self.state_folder = state_folder()
        self.draft = Draft(state_folder=self.state_folder)
        self._ledger_file = self.state_folder / "installed.json"
        self.ledger = Ledger.parse(self.draft.read(self._ledger_file), self._ledger_file)

    def step(self, place: Place, path: Path, action: str) -> None:
        self.steps.append(Step(place.host.title, path, action))
        if is_read_only(path):
            self.note(f"{shown(path)} is read-only. Make it writable, or leave {place.host.title} out with --host.")
        elif path.is_symlink():
            self.note(f"{shown(path)} is a link, and stays one. The change is made in {shown(real(path))}.")

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def apply(self) -> None:
        if self.ledger.items:
            self.draft.edit(self._ledger_file, "")  # so that its folders count as created
        unneeded = self.ledger.settle(self.draft.new_paths, self._ledger_file)
        self.draft.edit(self._ledger_file, self.ledger.serialise() if self.ledger.items else None)
        self.draft.commit(prune=unneeded)

    def settings(self, path: Path) -> dict[str, Any]:
        """What a JSON or TOML file holds, with the planned changes."""
        text = self.draft.read(path)
        try:
            return _toml.loads(text) if path.suffix == ".toml" else _jsonc.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: cannot be parsed ({error})") from None

    def choice(self, place: Place, keys: Sequence[str]) -> Choice | None:
        choices = [Choice(look_up(self.settings(path), keys), path) for path in place.settings_in_force]
        return next((choice for choice in reversed(choices) if choice.value is not None), None)

    def has_plugin(self, place: Place, plugin: str = PLUGIN) -> bool:
        choice = place.host.plugin_switch and self.choice(
            place, [key.format(plugin) for key in place.host.plugin_switch]
        )
        return bool(choice and choice.value is True)

    def add_json(self, path: Path, keys: Sequence[str | int], value: object) -> None:
        """Add a member, or append if the last key is a number, creating what must hold it."""
        text = self.draft.read(path)
        created = self.ledger.created_keys.setdefault(str(real(path)), [])
        for depth in range(len(keys)):
            holder = [str(key) for key in keys[:depth]]
            if not holder and _jsonc.is_blank(text):
                text = "{}" + line_ending(text) + text
            elif look_up(_jsonc.loads(text), holder) is None:
                text = _jsonc.add(text, holder, {} if isinstance(keys[depth], str) else [])
            else:
                continue
            if holder not in created:
                created.append(holder)
        self.draft.edit(path, _jsonc.add(text, keys, value))

    def remove_json(self, path: Path, keys: Sequence[str | int]) -> None:
        """Remove an entry, and what `add_json` created to hold it if that is then empty."""
        text = _jsonc.remove(self.draft.read(path), keys)
        # With no record of the file, an empty list of hooks is more likely ours than the user's.
        created = self.ledger.created_keys.get(str(real(path)))
        is_recorded = created is not None or any(item.path == str(real(path)) for item in self.ledger.items)
        for depth in reversed(range(len(keys))):
            holder = list(keys[:depth])
            is_ours = holder in (created or []) if is_recorded else bool(holder)
            if not is_ours or look_up(_jsonc.loads(text), holder):
                break
            text = _jsonc.remove(text, holder) if holder else re.sub(r"\A\{\s*\}(?:\r?\n)?", "", text)
            if created:
                created[:] = [other for other in created if other != holder]
        self.shorten(path, text)

    def shorten(self, path: Path, text: str) -> None:
        """Write what is left of a file. One that we created goes when nothing is."""
        is_spent = not text.strip() and str(real(path)) in self.ledger.created_paths
        self.draft.edit(path, None if is_spent else text)


def state_folder() -> Path:
    return real(Path(sleep_marks.state_folder()))


def owner(place: Place) -> str:
    """What stands for a place in the record."""
    return str(real(place.folder))


def look_up(value: Any, keys: Sequence[str | int]) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
