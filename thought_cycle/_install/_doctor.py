"""Checking a host's set-up, and saying how to fix it."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import thought_trace
from thought_trace._hosts import HOSTS as LOGS
from thought_trace._sources import modified

from .. import _settings
from .._hooks._log import last_fired, recent_errors
from .._report.wording import count
from . import _journal, _protocol, _skills, _thinking, _trust
from ._disk import real
from ._hosts import HOSTS, Host, Place
from ._plan import Plan, state_folder
from ._planning import hooks_of, wanted_skills
from ._text import shown

OK, NOTE, FAULT = "ok", "note", "fault"

_TAIL_BYTES = 2_000_000
_ERRORS_SHOWN = 3
_HEADING = re.compile(r"^\*\*.*\*\*$", re.MULTILINE)


class Check(NamedTuple):
    status: str
    topic: str
    finding: str
    remedy: str = ""


def examine(host: Host, project: Path) -> list[Check]:
    """The host as it would run in the project."""
    checks: list[Check] = []
    for topic, check in (("installed", _installation), ("last fired", _firing), ("thinking", _readable_thinking)):
        try:
            checks += check(Plan(), Place(host, project))
        except (thought_trace.InputError, OSError) as error:
            if all(other.finding != str(error) for other in checks):
                checks.append(Check(FAULT, topic, str(error), "correct the file"))
    if any((check.topic, check.finding) == ("installed", "no") for check in checks):
        checks = [check._replace(remedy="") if check.topic == "last fired" else check for check in checks]
    return [*checks, *_errors(host)]


def examine_common(project: Path) -> list[Check]:
    """What holds for every host."""
    return [*_own_settings(project), *_state_folder(), *_command_on_path()]


def _own_settings(project: Path) -> list[Check]:
    settings = _settings.load(project)
    mode = settings.mode + (f", set by {shown(Path(settings.source))}" if settings.source else "")
    if settings.mode == "off":
        checks = [Check(NOTE, "mode", f"{mode}: the hooks do nothing", "set the mode to revise or note")]
    elif any(problem.startswith(f"{settings.source}: ") for problem in settings.problems):
        checks = [Check(NOTE, "mode", f"{settings.mode}, at least until the settings below are corrected")]
    else:
        checks = [Check(OK, "mode", mode)]
    if settings.rules_off:
        checks.append(Check(OK, "rules off", ", ".join(sorted(settings.rules_off))))
    return checks + [Check(FAULT, "settings", problem, "correct it") for problem in settings.problems]


def _state_folder() -> Iterator[Check]:
    """The one fault that the hooks cannot log."""
    folder = state_folder()
    nearest = next(part for part in (folder, *folder.parents) if os.path.lexists(part))
    if not (os.path.isdir(nearest) and os.access(nearest, os.W_OK)):
        remedy = "make it a writable folder, or name another in THOUGHT_CYCLE_HOME"
        yield Check(FAULT, "state", f"{shown(folder)} cannot be written, so the hooks do nothing", remedy)
    if _journal.is_unfinished(folder):
        remedy = "run `thought-cycle install` or `uninstall` again; either undoes the unfinished changes first"
        yield Check(FAULT, "state", "an install or uninstall was interrupted", remedy)


def _command_on_path() -> Iterator[Check]:
    if not shutil.which("thought-cycle"):
        finding = "not on PATH: the hooks work, but the commands that the skills run will fail"
        yield Check(NOTE, "command", finding, "add the folder that holds `thought-cycle` to PATH")


def _installation(plan: Plan, here: Place) -> Iterator[Check]:
    user = Place(here.host)
    candidates = [user] if real(user.folder) == real(here.folder) else [user, here]
    places = [place for place in candidates if hooks_of(place).is_installed(plan, place)]
    if plan.has_plugin(here):
        yield Check(OK, "installed", "as a plugin")
    elif not places:
        yield _without_own_hooks(plan, here)
        return
    for place in places:
        yield _hooks(plan, place)
        yield from _skill_checks(plan, place)
    obstacles = [obstacle for place in (*places, here) for obstacle in hooks_of(place).obstacles(plan, place)]
    yield from (Check(FAULT, "blocked", *obstacle) for obstacle in dict.fromkeys(obstacles))
    yield from (
        Check(NOTE, "protocol", *obstacle) for place in candidates for obstacle in _protocol.obstacles(plan, place)
    )
    if here.host.needs_trusted_hooks:
        yield _codex_trust(plan, here, places)


def _without_own_hooks(plan: Plan, here: Place) -> Check:
    remedy = _install_command(Place(here.host))
    if other := HOSTS.get(here.host.runs_project_hooks_of):
        lender = Place(other, here.project)
        with suppress(thought_trace.InputError):  # that is reported under the other agent
            if real(lender.folder) != real(Place(other).folder) and hooks_of(lender).is_installed(plan, lender):
                finding = f"only in this project, where {here.host.title} runs the hooks in {shown(lender.hooks_file)}"
                return Check(NOTE, "installed", finding, remedy)
    return Check(FAULT, "installed", "no", remedy)


def _hooks(plan: Plan, place: Place) -> Check:
    hooks, where = hooks_of(place), f"hooks in {shown(place.hooks_file)}"
    failures = filter(None, (_why_it_cannot_start(words, place) for words in hooks.programs(plan, place)))
    if defects := hooks.defects(plan, place) or [f"do nothing: {failure}" for failure in failures]:
        return Check(FAULT, "installed", f"{where} {defects[0]}", _install_command(place))
    return Check(OK, "installed", where)


def _why_it_cannot_start(words: list[str], place: Place) -> str | None:
    if gone := [word for word in words if os.path.isabs(word) and not os.path.exists(word)]:
        return f"{gone[0]} is gone"
    if place.project:  # a project's settings may be a stranger's, so what they name is not run
        return None
    try:
        done = subprocess.run([*words, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return (last_line or f"{words[0]} exits with {done.returncode}") if done.returncode else None


def _skill_checks(plan: Plan, place: Place) -> Iterator[Check]:
    wanted, items = wanted_skills(plan, place), {Path(item.path): item for item in _skills.installed(plan, place)}
    missing = [path for path in wanted if not (path / "SKILL.md").is_file()]
    outdated = [path for path in wanted if path in items and _skills.is_outdated(items[path], wanted[path])]
    doubled = [path for path in items if path not in wanted]
    for state, paths in (("missing", missing), ("out of date", outdated), ("also in a plugin", doubled)):
        if paths:
            yield Check(NOTE, "skills", f"{state}: {', '.join(path.name for path in paths)}", _install_command(place))
    if wanted and not (missing or outdated or doubled):
        yield Check(OK, "skills", f"{len(wanted)} in {shown(next(iter(wanted)).parent)}")


def _codex_trust(plan: Plan, here: Place, places: list[Place]) -> Check:
    if events := _trust.untrusted_events(plan, here, places):
        return Check(FAULT, "trusted", f"not yet, so Codex skips {', '.join(events)}", _trust.REMEDY)
    if any(map(_trust.may_have_lapsed, places)):
        return Check(NOTE, "trusted", "you trusted the hooks earlier, but they have changed since", _trust.REMEDY)
    return Check(OK, "trusted", "yes")


def _firing(plan: Plan, here: Place) -> Iterator[Check]:
    host, fired, session = here.host, last_fired(here.host.name), _latest_session(here.host)
    remedy = f"start a new {host.title} session, send a prompt, and run doctor again"
    if host.policy:
        remedy += f". If no hook runs, ask your administrator about {host.policy}, which blocks your own hooks"
    if fired is None:
        yield Check(NOTE, "last fired", "never", remedy)
    elif session and modified(session) > fired + 86400:
        yield Check(NOTE, "last fired", f"{_age(fired)}, though {host.title} has been used since", remedy)
    else:
        yield Check(OK, "last fired", _age(fired))


def _readable_thinking(plan: Plan, here: Place) -> Iterator[Check]:
    host = here.host
    choice = host.thinking and plan.choice(here, host.thinking.keys)
    if host.thinking and (not choice or _thinking.is_off(choice)):
        finding = f"{'turned off' if choice else 'not turned on'}, so doubts in the agent's thinking cannot be checked"
        path = choice.path if choice else Place(host).settings_file
        yield Check(NOTE, "thinking", finding, f"set {_thinking.spelled(here, host.thinking)} in {shown(path)}")
        return
    stored = _latest_thinking(host)
    if stored is None:
        yield Check(OK, "thinking", "turned on, but there is no session yet to confirm it")
    elif _HEADING.sub("", stored).strip():
        yield Check(OK, "thinking", "readable in the latest session")
    else:
        finding = f"turned on, but the latest session holds {'only headings' if stored else 'no readable thinking'}"
        yield Check(NOTE, "thinking", finding, host.if_thinking_is_missing)


def _errors(host: Host) -> Iterator[Check]:
    faults = recent_errors(host.name)
    if not faults:
        yield Check(OK, "errors", "none in the last week")
    lines = [f"{_age(fault.time)}, at {fault.event or 'an unknown event'}: {fault.message}" for fault in faults]
    if len(lines) > _ERRORS_SHOWN:
        lines[_ERRORS_SHOWN:] = [f"and {len(lines) - _ERRORS_SHOWN} more"]
    remedy = "the agent was not held up. If the error comes back, fix the file that it names or report it as a bug"
    yield from (Check(NOTE, "errors", line, remedy if line is lines[-1] else "") for line in lines)


def _latest_session(host: Host) -> str | None:
    own = set(LOGS[host.log_format].files())
    return next((name for name in thought_trace.find_sessions() if name in own), None)


def _latest_thinking(host: Host) -> str | None:
    """None if no session holds a reply."""
    path = _latest_session(host)
    try:
        turns = thought_trace.read(path, max_bytes=_TAIL_BYTES, subagents=False).turns if path else ()
    except (thought_trace.InputError, OSError):
        return None
    return "\n".join(turn.thinking for turn in turns).strip() if any(turn.response for turn in turns) else None


def _install_command(place: Place) -> str:
    return f"run `thought-cycle install --host {place.host.name}{' --project' * bool(place.project)}`"


def _age(moment: float) -> str:
    seconds = time.time() - moment
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{count(int(seconds / length), unit)} ago"
    return "just now"
