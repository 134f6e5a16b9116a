"""Checks that a pack is whole: its skills, its manifests and its graph."""

from __future__ import annotations

import os
from pathlib import Path

from thought_trace import InputError

from .._layout import pack_folder
from ._encoding import check_encodings
from ._graph import check_graph
from ._manifests import check_manifests
from ._problem import Problem
from ._skills import check_skills

__all__ = ["Problem", "validate"]


def validate(folder: str | os.PathLike[str] | None = None) -> list[Problem]:
    """What is wrong with the pack in `folder`, or with the bundled one. Raises InputError if it is no pack."""
    pack = pack_folder() if folder is None else Path(folder)
    if not (pack / "skills").is_dir():
        cause = "it has no skills folder" if pack.is_dir() else "there is no such folder"
        raise InputError(f"{pack} is not a copy of the ThoughtLoop skills: {cause}")
    return [*check_encodings(pack), *check_skills(pack), *check_manifests(pack), *check_graph(pack)]
