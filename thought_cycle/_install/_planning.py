"""Planning an installation and its removal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol

from thought_trace import InputError

from . import _catalogue, _hook_entries, _hook_file, _protocol, _skills, _thinking, _trust
from ._catalogue import CORE, EXTRAS, Skill
from ._disk import real
from ._hosts import HOSTS, PLUGIN, THOUGHTLOOP_PLUGIN, Place
from ._plan import Plan, owner
from ._text import shown

_PLUGIN_OF = {**dict.fromkeys(CORE, PLUGIN), "thoughtloop": THOUGHTLOOP_PLUGIN}


class Hooks(Protocol):
    """What the modules `_hook_entries` and `_hook_file` both offer."""

    def add(self, plan: Plan, place: Place) -> None: ...
    def remove(self, plan: Plan, place: Place) -> None: ...
    def is_installed(self, plan: Plan, place: Place) -> bool: ...
    def defects(self, plan: Plan, place: Place) -> list[str]: ...
    def programs(self, plan: Plan, place: Place) -> list[list[str]]: ...
    def obstacles(self, plan: Plan, place: Place) -> list[tuple[str, str]]: ...


def hooks_of(place: Place) -> Hooks:
    return _hook_file if place.hooks_file.stem == "thought-cycle" else _hook_entries


def plan_install(
    places: Sequence[Place],
    *,
    extras: Sequence[str] = (),
    link: bool = False,
    force: bool = False,
    protocol: bool = False,
) -> Plan:
    """What an earlier run added is brought up to date, whether or not it is asked for again."""
    plan, skills = Plan(), []
    for place in places:
        with _advising(place):
            skills.append(wanted_skills(plan, place, extras))
            if plan.has_plugin(place):
                plan.note(f"{place.host.title} gets its hooks and the four core skills from the thought-cycle plugin.")
                hooks_of(place).remove(plan, place)
            else:
                hooks_of(place).add(plan, place)
            if "thoughtloop" in extras and plan.has_plugin(place, THOUGHTLOOP_PLUGIN):
                plan.note(f"{place.host.title} already gets the ThoughtLoop skills from the thoughtloop plugin.")
            _thinking.add(plan, place)
            _skills.add(plan, place, skills[-1], link=link, force=force)
            if protocol or plan.ledger.owned("protocol", owner(place)):
                _protocol.add(plan, place)
    # Only now is it known which skills no host needs.
    for place, wanted in zip(places, skills):
        _skills.remove(plan, place, [item for item in _skills.installed(plan, place) if Path(item.path) not in wanted])
    return plan


def plan_uninstall(places: Sequence[Place]) -> Plan:
    plan = Plan()
    recorded = {Path(item.path) for item in plan.ledger.items}
    for place in places:
        with _advising(place):
            _thinking.remove(plan, place)
            hooks_of(place).remove(plan, place)
            _skills.remove(plan, place, _skills.installed(plan, place))
            _protocol.remove(plan, place)
            if plan.has_plugin(place):
                plan.note(f"The thought-cycle plugin is still on. Remove it with `{place.host.name} plugin`.")
        if any(path.exists() for path in {real(place.skills_folder) / name for name in CORE} - recorded):
            plan.note(f"{shown(place.skills_folder)} has skills that `install` has no record of adding. They stay.")
    if others := sorted({folder for item in plan.ledger.items for folder in item.owners if Path(folder).is_dir()}):
        plan.note(f"thought-cycle is still installed in {', '.join(shown(Path(folder)) for folder in others)}.")
    elif plan.steps and (plan.state_folder / "projects").is_dir():
        plan.note(f"Saved marks quote your sessions. They stay in {shown(plan.state_folder)} until you delete it.")
    return plan


def wanted_skills(plan: Plan, place: Place, extras: Sequence[str] = ()) -> dict[Path, Skill]:
    earlier = {Path(item.path).name for item in _skills.installed(plan, place)}
    names = [*CORE, *(name for name in EXTRAS if name in extras or name in earlier)]
    return {
        real(_folder_for(plan, place, name)) / skill.name: skill
        for name in names
        if not _comes_from_plugin(plan, place, name)
        for skill in _catalogue.skills(name, place.host.name)
    }


def left_to_do(plan: Plan, place: Place) -> list[str]:
    """What only the user can do."""
    host = place.host
    obstacles = [*hooks_of(place).obstacles(plan, place), *_protocol.obstacles(plan, place)]
    tasks = [f"{problem}: {remedy}." for problem, remedy in obstacles]
    if host.reminder:
        tasks.append(host.reminder)
    if host.needs_trusted_hooks and (_trust.untrusted_events(plan, place, [place]) or _trust.may_have_lapsed(place)):
        tasks.append(f"{host.title} silently skips hooks until you trust them: {_trust.REMEDY}.")
    if place.project and host.needs_trusted_project:
        tasks.append(f"Trust this project in {host.title}. Until you do, it ignores the project's hooks.")
    return tasks


@contextmanager
def _advising(place: Place) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        advice = f"Nothing was changed: correct the file, or leave {place.host.title} out with --host."
        raise InputError(f"{error}. {advice}") from None


def _comes_from_plugin(plan: Plan, place: Place, skill: str) -> bool:
    return skill in _PLUGIN_OF and plan.has_plugin(place, _PLUGIN_OF[skill])


def _folder_for(plan: Plan, place: Place, skill: str) -> Path:
    """The agent's own folder, if another agent that reads the shared one has this skill from a plugin."""
    for other in (Place(host, place.project) for host in HOSTS.values()):
        with suppress(InputError):  # another agent's broken settings are not this one's concern
            if other.skills_folder == place.skills_folder and _comes_from_plugin(plan, other, skill):
                return place.folder / "skills"
    return place.skills_folder
