"""Skills in a host's skills folder: copied or linked, and never at the cost of the user's own."""

from __future__ import annotations

import itertools
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from ._catalogue import Skill
from ._disk import real
from ._hosts import Place
from ._ledger import Item, digest
from ._plan import Plan, owner
from ._text import shown


def add(plan: Plan, place: Place, skills: Mapping[Path, Skill], *, link: bool, force: bool) -> None:
    verbs = {path: _add_one(plan, place, path, skill, link=link, force=force) for path, skill in skills.items()}
    _describe(plan, place, verbs)


def remove(plan: Plan, place: Place, items: Iterable[Item]) -> None:
    unused = [item for item in items if plan.ledger.release(item, owner(place))]
    _describe(plan, place, {Path(item.path): _remove_one(plan, item) for item in unused})


def installed(plan: Plan, place: Place) -> list[Item]:
    return plan.ledger.owned("skill", owner(place))


def is_outdated(item: Item, skill: Skill) -> bool:
    return not item.link and item.digests != _digests(skill) and _is_untouched(item)


def _describe(plan: Plan, place: Place, verbs: Mapping[Path, str | None]) -> None:
    names = defaultdict(list)
    for path, verb in verbs.items():
        if verb:
            names[path.parent, verb].append(path.name)
    for (folder, verb), group in names.items():
        plan.step(place, folder, f"{verb} {', '.join(group)}")


def _add_one(plan: Plan, place: Place, path: Path, skill: Skill, *, link: bool, force: bool) -> str | None:
    if path in plan.skills_seen:  # hosts share a folder
        if plan.ledger.find("skill", path):
            plan.ledger.claim("skill", path, owner(place))
        return None
    plan.skills_seen.add(path)
    item = plan.ledger.find("skill", path)
    target = str(skill.source) if (link or (item and item.link)) and skill.can_be_linked else None
    digests = {} if target else _digests(skill)
    aside = None

    if not os.path.lexists(path):
        verb = "link" if target else "copy"
    elif not item and not target and _has_room(path, skill.files):  # a folder, but no skill
        verb = "copy"
    elif item and _is_untouched(item) and (item.link or _has_room(path, skill.files.keys() - item.digests.keys())):
        plan.ledger.claim("skill", path, owner(place))
        if (item.link, item.digests) == (target, digests) and _holds(path, digests):
            return None
        if target and _has_extras(item):
            plan.note(f"{shown(path)} holds files of yours, so it stays a copy and does not become a link.")
            return None
        _delete(plan, item)
        verb = "update"
    elif not item and _holds(path, _digests(skill)):  # put there by other means, such as `npx skills add`
        return None
    elif force:
        aside = _free_name(plan, skill.name)
        plan.draft.move(path, aside)
        plan.note(f"Your {shown(path)} is moved to {shown(aside)}, so that nothing is lost.")
        verb = "replace your"
    else:
        if item:
            plan.ledger.claim("skill", path, owner(place))
        reason = "has been edited" if item else "is a skill of your own"
        plan.note(f"{shown(path)} {reason}, so it stays as it is. Use --force to replace it.")
        return None

    if target:
        plan.draft.link(path, skill.source)
    else:
        for name, content in skill.files.items():
            plan.draft.create(path / name, content)
    item = plan.ledger.claim("skill", path, owner(place))
    item.link, item.digests = target, digests
    if aside and not item.replaced:
        item.replaced = str(aside)
    return verb


def _remove_one(plan: Plan, item: Item) -> str | None:
    path, verb = Path(item.path), None
    is_free = not os.path.lexists(path)
    if not is_free and _is_untouched(item):
        _delete(plan, item)
        is_free, verb = not _has_extras(item), "remove"
    elif not is_free:
        plan.note(f"{shown(path)} was changed, so it stays.")
    if item.replaced and os.path.lexists(item.replaced):
        if is_free:
            plan.draft.move(Path(item.replaced), path)
            return "put back your"
        plan.note(f"Your earlier {path.name} skill is still in {shown(Path(item.replaced))}.")
    return verb


def _digests(skill: Skill) -> dict[str, str]:
    return {name: digest(content) for name, content in skill.files.items()}


def _holds(folder: Path, digests: dict[str, str]) -> bool:
    return all((folder / name).is_file() and digest((folder / name).read_bytes()) == digests[name] for name in digests)


def _has_room(folder: Path, names: Iterable[str]) -> bool:
    return folder.is_dir() and not folder.is_symlink() and not any(os.path.lexists(folder / name) for name in names)


def _is_untouched(item: Item) -> bool:
    """Whether deleting what we put there would lose nothing of the user's."""
    path = Path(item.path)
    if item.link:
        return path.is_symlink() and real(path) == real(Path(item.link))
    remaining = {name: value for name, value in item.digests.items() if os.path.lexists(path / name)}
    return path.is_dir() and not path.is_symlink() and _holds(path, remaining)


def _parts(item: Item) -> set[Path]:
    """Our files and the folders that lead to them."""
    folder = Path(item.path)
    return {folder, *(folder / part for name in map(Path, item.digests) for part in (name, *name.parents))}


def _has_extras(item: Item) -> bool:
    return not item.link and not set(Path(item.path).rglob("*")) <= _parts(item)


def _delete(plan: Plan, item: Item) -> None:
    for part in sorted(_parts(item), reverse=True):
        plan.draft.delete(part)


def _free_name(plan: Plan, name: str) -> Path:
    candidates = (plan.state_folder / "replaced" / f"{name}-{n}" for n in itertools.count(1))
    return next(path for path in candidates if not os.path.lexists(path) and path not in plan.draft.new_paths)
