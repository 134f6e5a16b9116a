"""Planning an installation and its removal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from thought_trace import InputError

from . import _catalogue, _hook_entries, _protocol, _skills, _thinking, _trust
from ._catalogue import CORE, EXTRAS, Skill
from ._draft import real
from ._hosts import HOSTS, Place
from ._plan import Plan, owner
from ._text import shown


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
                plan.note(f"{place.host.title} gets its hooks and the four skills from the thought-cycle plugin.")
                _hook_entries.remove(plan, place)
            else:
                _hook_entries.add(plan, place)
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
            _hook_entries.remove(plan, place)
            _skills.remove(plan, place, _skills.installed(plan, place))
            _protocol.remove(plan, place)
            if plan.has_plugin(place):
                plan.note(f"The thought-cycle plugin is still on. Remove it with `{place.host.name} plugin`.")
        if any(path.exists() for path in {real(place.skills_folder) / name for name in CORE} - recorded):
            plan.note(f"{shown(place.skills_folder)} has skills that install has no record of adding. They stay.")
    if others := sorted({folder for item in plan.ledger.items for folder in item.owners if Path(folder).is_dir()}):
        plan.note(f"Still installed in {', '.join(shown(Path(folder)) for folder in others)}.")
    elif plan.steps and (plan.state_folder / "projects").is_dir():
        plan.note(f"Saved marks, which quote your sessions, stay in {shown(plan.state_folder)} until you delete it.")
    return plan


def wanted_skills(plan: Plan, place: Place, extras: Sequence[str] = ()) -> dict[Path, Skill]:
    earlier = {Path(item.path).name for item in _skills.installed(plan, place)}
    folders = {name: place.skills_folder for name in EXTRAS if name in extras or name in earlier}
    if not plan.has_plugin(place):
        folders = {**dict.fromkeys(CORE, _core_folder(plan, place)), **folders}
    return {
        real(folder) / skill.name: skill
        for name, folder in folders.items()
        for skill in _catalogue.skills(name, place.host.name)
    }


def left_to_do(plan: Plan, place: Place) -> list[str]:
    """What only the user can do."""
    host = place.host
    tasks = [f"{problem}: {remedy}." for problem, remedy in _hook_entries.obstacles(plan, place)]
    if host.name == "claude":
        tasks.append("Give `claude -p` the flag `--thinking-display summarized`, or it stores no readable thinking.")
    if host.name == "codex" and (_trust.untrusted_events(plan, place, [place]) or _trust.may_have_lapsed(place)):
        tasks.append(f"Codex silently skips hooks until they are trusted: {_trust.REMEDY}.")
    if place.project and host.name != "claude":
        tasks.append(f"Trust this project in {host.title}, which reads a project's settings only then.")
    return tasks


@contextmanager
def _advising(place: Place) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        advice = f"Nothing was changed: correct the file, or leave {place.host.title} out with --host."
        raise InputError(f"{error}. {advice}") from None


def _core_folder(plan: Plan, place: Place) -> Path:
    """The host's own folder, if a host that shares the usual one has these skills from the plugin."""
    for other in (Place(host, place.project) for host in HOSTS.values()):
        with suppress(InputError):  # another host's broken settings are not this one's concern
            if other.skills_folder == place.skills_folder and plan.has_plugin(other):
                return place.folder / "skills"
    return place.skills_folder
