"""The user's and the project's settings. Nothing that a project's settings name is ever run."""

from __future__ import annotations

import json
import os

import open_mind
from open_mind import Finding
from sleep_marks import project_root
from thought_trace import InputError, Record, decode, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any


MODES = ("revise", "note", "off")
_BRIEFING_RULES = ("open-question", "cold-reader")
VARIABLE = "THOUGHT_CYCLE"
_LARGEST_FILE = 1 << 20
_KEYS = ("mode", "rules_off", "dismissed", "check_commands", "receipt", "review", "review_daily_limit")
_RECEIPT_CHOICES = ("always", "findings", "off")
_CHECK_KINDS = ("test", "lint", "types", "build")


class Settings(Record):
    mode: str = "revise"
    source: str = ""  # the file or variable that set the mode
    rules_off: frozenset[str] = frozenset()
    problems: Sequence[str] = ()  # a line for each thing that could not be used
    dismissed: Mapping[str, str] = {}  # the id of each finding that was a false alarm, with the reason
    check_commands: Mapping[str, str] = {}  # the project's own commands, each with the kind of check that it runs
    receipt: str = "always"
    review: str | bool = False  # a model's name, or True for an installed agent; only the user's own file can set it
    review_daily_limit: int = 50  # turns

    @property
    def reviewer_name(self) -> str:
        """Empty if the user named no model."""
        return self.review if isinstance(self.review, str) else ""

    def allows(self, finding: Finding) -> bool:
        names = (finding.code, f"{finding.code}/{finding.kind}")
        return self.rules_off.isdisjoint(names) and finding.id not in self.dismissed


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


def read_values(path: str) -> dict[str, Any]:
    """What a settings file holds. Raises InputError with the cause if that is not a JSON object."""
    with open(path, "rb") as file:
        return parse_values(file.read(_LARGEST_FILE))


def parse_values(content: bytes) -> dict[str, Any]:
    try:
        values = json.loads(decode(content).strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise InputError(f"cannot be read as JSON ({error})") from None
    if not isinstance(values, dict):
        raise InputError("must hold a JSON object")
    return values


def _with_file(settings: Settings, path: str) -> Settings:
    try:
        values = read_values(path)
    except (OSError, InputError) as error:
        return _in_doubt(settings, path, str(error))
    if "mode" in values:
        settings = _with_mode(settings, values["mode"], path)
    settings = _with_rules_off(settings, values.get("rules_off", []), path)
    dismissed, commands = values.get("dismissed", {}), values.get("check_commands", {})
    if isinstance(dismissed, dict) and all(isinstance(reason, str) for reason in dismissed.values()):
        settings = settings._replace(dismissed={**settings.dismissed, **dismissed})
    else:
        settings = _in_doubt(settings, path, 'dismissed must look like {"ID": "the reason"}')
    if isinstance(commands, dict) and all(kind in _CHECK_KINDS for kind in commands.values()):
        settings = settings._replace(check_commands={**settings.check_commands, **commands})
    else:
        example = '{"./golden.sh": "test"}'
        problem = f"check_commands must look like {example}; the kinds are {', '.join(_CHECK_KINDS)}"
        settings = _in_doubt(settings, path, problem)
    if (receipt := values.get("receipt", settings.receipt)) in _RECEIPT_CHOICES:
        settings = settings._replace(receipt=receipt)
    else:
        settings = _with_problem(settings, path, "receipt must be always, findings or off")
    if "review" in values or "review_daily_limit" in values:
        settings = _with_review(settings, values, path)
    unknown = [key for key in values if key not in _KEYS]
    problems = [f"{path}: unknown key {quote(key, 40)}; the keys are {', '.join(_KEYS)}" for key in unknown]
    return settings._replace(problems=(*settings.problems, *problems))


def _with_review(settings: Settings, values: dict[str, Any], path: str) -> Settings:
    """A review starts a program and costs money, so a repository has no say in it."""
    if path != user_file():
        return _with_problem(settings, path, f"review and review_daily_limit count only in your own {user_file()}")
    review, limit = values.get("review", False), values.get("review_daily_limit", settings.review_daily_limit)
    if not isinstance(review, (bool, str)):
        return _with_problem(settings, path, "review must be true, false or a model's name, so nothing is reviewed")
    if type(limit) is not int or limit < 0:
        return _with_problem(settings, path, "review_daily_limit must be a whole number, so nothing is reviewed")
    return settings._replace(review=review, review_daily_limit=limit)


def _with_mode(settings: Settings, mode: object, source: str) -> Settings:
    if mode not in MODES:
        return _in_doubt(settings, source, f"the mode must be revise, note or off, not {quote(str(mode), 40)}")
    return settings._replace(mode=mode, source=source)


def _with_rules_off(settings: Settings, names: Any, path: str) -> Settings:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return _in_doubt(settings, path, "rules_off must be a list of rule names")
    codes = (*(rule.code for rule in open_mind.rules()), *_BRIEFING_RULES)
    unknown = [name for name in names if name.partition("/")[0] not in codes]
    problems = [f"{path}: unknown rule {quote(name, 40)}; the rules are {', '.join(codes)}" for name in unknown]
    return settings._replace(rules_off=settings.rules_off.union(names), problems=(*settings.problems, *problems))


def _in_doubt(settings: Settings, source: str, problem: str) -> Settings:
    """Whoever wrote a setting wanted less than the default, so one that cannot be read stops the interrupting."""
    if settings.mode == "revise":
        settings = settings._replace(mode="note", source=source)
    return _with_problem(settings, source, problem)


def _with_problem(settings: Settings, source: str, problem: str) -> Settings:
    return settings._replace(problems=(*settings.problems, f"{source}: {problem}"))
