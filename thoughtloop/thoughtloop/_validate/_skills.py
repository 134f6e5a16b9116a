"""Rules for each skill's folder: front matter, length, invocation policy and references."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from thought_trace import InputError, quote

from .._layout import ORCHESTRATOR, SKILLS
from ._problem import Problem, read_text
from ._yaml import parse_yaml

MAX_WORDS = 500
_KEYS = ("name", "description", "license", "compatibility", "allowed-tools", "metadata")
_MAX_LENGTHS = {"name": 64, "description": 1024, "compatibility": 500}
_NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_FRONT_MATTER = re.compile(r"--- *\n(.*?\n)--- *(?:\n|\Z)", re.DOTALL)
_CODE = re.compile(r"^ *```(?s:.*?)(?:^ *```|\Z)|`[^`\n]*`", re.MULTILINE)
_LINK_TARGET = re.compile(r"\]\(<?([^\s()<>#]+)")


def skill_names(pack: Path) -> list[str]:
    return sorted(path.name for path in (pack / "skills").glob("[!.]*") if path.is_dir())


def check_skills(pack: Path) -> Iterator[Problem]:
    names = skill_names(pack)
    for name in SKILLS:
        if name not in names:
            yield Problem(f"skills/{name}", "missing-skill", "this skill's folder is missing")
    for name in names:
        for check in (_check_page, _check_policy, _check_references):
            for problem in check(pack / "skills" / name):
                yield problem._replace(path=f"skills/{name}/{problem.path}")


def _check_page(skill: Path) -> Iterator[Problem]:
    try:
        text = read_text(skill / "SKILL.md")
        front = _FRONT_MATTER.match(text)
        if not front:
            raise InputError("must start with front matter between two lines of ---")
        values = {key: str(value) for key, value in parse_yaml(front[1], first_line=2).items()}
    except InputError as error:
        yield Problem("SKILL.md", "front-matter", str(error))
        return
    for fault in _front_matter_faults(values, skill.name):
        yield Problem("SKILL.md", "front-matter", fault)
    words = sum(any(map(str.isalnum, word)) for word in text[front.end() :].split())
    if not 0 < words <= MAX_WORDS:
        yield Problem("SKILL.md", "length", f"has {words} words of instructions; write 1 to {MAX_WORDS}")


def _front_matter_faults(values: dict[str, str], folder: str) -> Iterator[str]:
    for key in dict.fromkeys(key.split(".")[0] for key in values):
        if key not in _KEYS:
            yield f"the Agent Skills format has no key {key}"
    if values.get("name") != folder:
        yield f"name must match the folder's name, {folder}"
    elif not _NAME.fullmatch(folder):
        yield "name may hold only lowercase letters, digits and single hyphens"
    if not values.get("description", "").strip():
        yield "description is missing"
    for key, limit in _MAX_LENGTHS.items():
        if len(values.get(key, "")) > limit:
            yield f"{key} is longer than {limit} characters"


def _check_policy(skill: Path) -> Iterator[Problem]:
    path, key = "agents/openai.yaml", "policy.allow_implicit_invocation"
    wanted = skill.name == ORCHESTRATOR
    try:
        # Codex ignores a policy whose value is text, and then offers the skill unasked.
        if parse_yaml(read_text(skill / path)).get(key) is not wanted:
            raise InputError(f"{key} must be {str(wanted).lower()}, unquoted: only {ORCHESTRATOR} starts by itself")
    except InputError as error:
        yield Problem(path, "invocation-policy", str(error))


def _check_references(skill: Path) -> Iterator[Problem]:
    """Follow links from SKILL.md. A skill may be copied alone, so each must stay inside its folder."""
    files = {path.relative_to(skill).as_posix() for path in skill.rglob("[!.]*") if path.is_file()}
    if "SKILL.md" not in files:
        return
    reached, pages = {"SKILL.md"}, ["SKILL.md"]
    for page in pages:
        for link in _LINK_TARGET.findall(_CODE.sub("", read_text(skill / page))):
            if ":" in link:
                continue
            target = Path(os.path.normpath(Path(page).parent / unquote(link))).as_posix()
            if target.startswith(("../", "/")):
                yield Problem(page, "reference", f"{quote(link)} is outside the skill's folder")
            elif target not in files:
                yield Problem(page, "reference", f"{quote(link)} is not a file")
            elif target not in reached:
                reached.add(target)
                if target.endswith(".md"):
                    pages.append(target)
    for file in sorted(files - reached):
        if file.startswith(("references/", "examples/")):
            yield Problem(file, "reference", "neither SKILL.md nor a page it links to has a link to this file")
