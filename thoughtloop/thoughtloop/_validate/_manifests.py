"""Rules for the plugin manifests."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from thought_trace import InputError

from .._layout import ORCHESTRATOR
from ._problem import Problem, read_object

_CLAUDE = ".claude-plugin/plugin.json"
_CODEX = ".codex-plugin/plugin.json"
_VERSION = re.compile(r"\d+\.\d+\.\d+(?:[-+][\w.+-]+)?")


def check_manifests(pack: Path) -> Iterator[Problem]:
    versions = {}
    for path in (_CLAUDE, _CODEX):
        try:
            manifest = read_object(pack / path)
        except InputError as error:
            yield Problem(path, "manifest", str(error))
            continue
        versions[path] = str(manifest.get("version"))
        yield from (Problem(path, "manifest", fault) for fault in _faults(manifest))
    if len(set(versions.values())) > 1:
        yield Problem(_CODEX, "manifest", f"version differs from the version in {_CLAUDE}")


def _faults(manifest: dict[str, Any]) -> Iterator[str]:
    if manifest.get("name") != ORCHESTRATOR:
        yield f"name must be {ORCHESTRATOR}"
    if not _VERSION.fullmatch(str(manifest.get("version"))):
        yield "version must have the form 1.2.3"
    if not isinstance(manifest.get("description"), str) or not manifest["description"].strip():
        yield "description is missing"
    skills = str(manifest.get("skills", "./skills"))
    if not skills.startswith("./") or os.path.normpath(skills) != "skills":
        yield "skills must be ./skills/, or be left out"
