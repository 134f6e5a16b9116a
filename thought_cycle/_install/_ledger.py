"""The record of what was installed, kept so that uninstalling takes out that and nothing else.

Its format is stored: docs/install.md describes it.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from thought_trace import InputError

VERSION = 1


@dataclass
class Item:
    kind: str  # hooks, thinking, skill or protocol
    path: str
    owners: list[str] = field(default_factory=list)  # the settings folders of the hosts that use it
    digests: dict[str, str] = field(default_factory=dict)
    link: str | None = None
    replaced: str | None = None


@dataclass
class Ledger:
    items: list[Item] = field(default_factory=list)
    created_paths: list[str] = field(default_factory=list)
    created_keys: dict[str, list[list[str]]] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str, source: Path) -> Ledger:
        if not text.strip():
            return cls()
        try:
            stored = json.loads(text)
            version = stored["version"]
            if version == VERSION:
                ledger = cls(
                    [Item(**item) for item in stored["items"]], stored["created_paths"], stored["created_keys"]
                )
                if ledger._is_sound():
                    return ledger
            elif version > VERSION:
                raise InputError(f"{source}: written by a newer thought-cycle (format {version}); upgrade this one")
        except (json.JSONDecodeError, KeyError, TypeError, AttributeError, RecursionError):
            pass
        raise InputError(f"{source}: the record of what was installed is damaged; delete it and run the command again")

    def serialise(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, indent=1) + "\n"

    def find(self, kind: str, path: Path) -> Item | None:
        return next((item for item in self.items if (item.kind, item.path) == (kind, str(path))), None)

    def owned(self, kind: str, owner: str) -> list[Item]:
        return [item for item in self.items if item.kind == kind and owner in item.owners]

    def claim(self, kind: str, path: Path, owner: str) -> Item:
        item = self.find(kind, path)
        if not item:
            item = Item(kind, str(path))
            self.items.append(item)
        item.owners = sorted({*item.owners, owner})
        return item

    def release(self, item: Item, owner: str) -> bool:
        """Whether that was its last owner."""
        item.owners = [other for other in item.owners if other != owner]
        if not item.owners:
            self.items.remove(item)
        return not item.owners

    def release_all(self, kind: str, owner: str) -> None:
        for item in self.owned(kind, owner):
            self.release(item, owner)

    def settle(self, new_paths: Iterable[Path], own_path: Path) -> set[Path]:
        """Note the new paths, and forget those that no item needs any more. Returns the forgotten ones."""
        ends = [own_path, *(Path(path) for item in self.items for path in (item.path, item.replaced) if path)]
        needed = {part for end in ends for part in (end, *end.parents)} if self.items else set()
        created = {*map(Path, self.created_paths), *new_paths}
        self.created_paths = sorted(map(str, created & needed))
        self.created_keys = {path: keys for path, keys in self.created_keys.items() if keys and Path(path) in needed}
        return created - needed

    def _is_sound(self) -> bool:
        texts = [*self.created_paths, *(key for paths in self.created_keys.values() for keys in paths for key in keys)]
        for item in self.items:
            texts += [item.path, *item.owners, *item.digests.values(), item.link or "", item.replaced or ""]
        return all(isinstance(text, str) for text in texts)


def digest(content: bytes) -> str:
    # A checkout or an editor may change the line endings, which is no edit of the user's.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def text_digest(text: str) -> str:
    return digest(text.encode("utf-8", "replace"))
