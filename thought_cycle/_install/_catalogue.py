"""The skills that can be installed, from a wheel or from a checkout."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import thoughtloop

CORE = ("before-turn", "open-mind", "pre-response-selfcheck", "sleep-marks")
EXTRAS = ("splitvantage", "thoughtloop")


class Skill(NamedTuple):
    name: str
    source: Path
    files: dict[str, bytes]

    @property
    def can_be_linked(self) -> bool:
        """False if the host needs it altered."""
        return all((self.source / name).read_bytes() == content for name, content in self.files.items())


def skills(name: str, host: str) -> list[Skill]:
    """The skills that a name in CORE or EXTRAS stands for."""
    return _pack(host) if name == "thoughtloop" else [_single(name)]


def _single(name: str) -> Skill:
    package = Path(__file__).resolve().parents[1]
    source = (package / "_skills" if (package / "_skills").is_dir() else package.parent) / name
    return Skill(name, source, {"SKILL.md": (source / "SKILL.md").read_bytes()})


def _pack(host: str) -> list[Skill]:
    pack: dict[str, Skill] = {}
    for path, content in thoughtloop.skill_files(host).items():
        name, _, inner = path.partition("/")
        pack.setdefault(name, Skill(name, thoughtloop.pack_folder() / "skills" / name, {})).files[inner] = content
    return list(pack.values())
