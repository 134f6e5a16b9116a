"""The hooks' settings: a mode and the rules that are switched off. They are data, and can name no code to run."""

from __future__ import annotations

import json
import os

from open_mind import Finding, rules
from sleep_marks import project_root
from thought_trace import Record, decode, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


MODES = ("revise", "note", "off")
_BRIEFING_RULES = ("open-question", "cold-reader")
VARIABLE = "THOUGHT_CYCLE"
_LARGEST_FILE = 65536


class Settings(Record):
    mode: str = "revise"
    source: str = ""  # the file or variable that set the mode
    rules_off: frozenset[str] = frozenset()
    problems: Sequence[str] = ()  # a line for each thing that could not be used

    def allows(self, finding: Finding) -> bool:
        return self.rules_off.isdisjoint((finding.code, f"{finding.code}/{finding.kind}"))


def user_file() -> str:
    if chosen := os.environ.get("THOUGHT_CYCLE_HOME"):
        return os.path.join(os.path.expanduser(chosen), "settings.json")
    base = os.environ.get("XDG_CONFIG_HOME", "")
    if not os.path.isabs(base):
        base = os.path.join(os.path.expanduser("~"), ".config")
    return os.path.join(base, "thought-cycle", "settings.json")


def project_file(folder: str | os.PathLike[str]) -> str:
    return os.path.join(project_root(folder), ".thought-cycle.json")


def mode_from_environment() -> str:
    return os.environ.get(VARIABLE, "").strip().lower()


def load(folder: str | os.PathLike[str] = ".") -> Settings:
    """The variable's mode wins over the project's, and that over the user's. Rules switched off anywhere are off."""
    settings = Settings()
    for path in (user_file(), project_file(folder)):
        if os.path.isfile(path):
            settings = _with_file(settings, path)
    if mode := mode_from_environment():
        settings = _with_mode(settings, mode, VARIABLE)
    return settings


def _with_file(settings: Settings, path: str) -> Settings:
    try:
        with open(path, "rb") as file:
            values = json.loads(decode(file.read(_LARGEST_FILE)).strip() or "{}")
    except (OSError, ValueError, RecursionError) as error:
        return _in_doubt(settings, path, f"cannot be read as JSON ({error})")
    if not isinstance(values, dict):
        return _in_doubt(settings, path, "must hold a JSON object")
    if "mode" in values:
        settings = _with_mode(settings, values["mode"], path)
    settings = _with_rules_off(settings, values.get("rules_off", []), path)
    unknown = [key for key in values if key not in ("mode", "rules_off")]
    problems = [f"{path}: unknown key {quote(key, 40)}; the keys are mode and rules_off" for key in unknown]
    return settings._replace(problems=(*settings.problems, *problems))


def _with_mode(settings: Settings, mode: object, source: str) -> Settings:
    if mode not in MODES:
        return _in_doubt(settings, source, f"the mode must be revise, note or off, not {quote(str(mode), 40)}")
    return settings._replace(mode=mode, source=source)


def _with_rules_off(settings: Settings, names: Any, path: str) -> Settings:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return _in_doubt(settings, path, "rules_off must be a list of rule names")
    codes = (*(rule.code for rule in rules()), *_BRIEFING_RULES)
    unknown = [name for name in names if name.partition("/")[0] not in codes]
    problems = [f"{path}: unknown rule {quote(name, 40)}; the rules are {', '.join(codes)}" for name in unknown]
    return settings._replace(rules_off=settings.rules_off.union(names), problems=(*settings.problems, *problems))


def _in_doubt(settings: Settings, source: str, problem: str) -> Settings:
    """Whoever wrote a setting wanted less than the default, so one that cannot be read stops the interrupting."""
    if settings.mode == "revise":
        settings = settings._replace(mode="note", source=source)
    return settings._replace(problems=(*settings.problems, f"{source}: {problem}"))
