"""Our entries in a host's list of hooks."""

from __future__ import annotations

import codecs
from typing import Any, NamedTuple

from thought_trace import InputError

from .._hooks._hosts import HOSTS as HOOK_HOSTS
from . import _command, _jsonc, _text
from ._draft import real
from ._hosts import Place
from ._plan import Plan, owner
from ._text import shown


class Entry(NamedTuple):
    event: str
    group: int
    position: int
    command: str
    is_alone: bool

    @property
    def is_ours(self) -> bool:
        return _command.arguments(self.command) is not None


def events(place: Place) -> list[str]:
    return list(HOOK_HOSTS[place.host.name].events)


def entries(plan: Plan, place: Place) -> list[Entry]:
    """Every hook in the place that calls thought-cycle, whoever wrote it."""
    return [
        Entry(event, group_index, position, handler["command"], len(group["hooks"]) == 1)
        for event, groups in _hooks(plan, place).items()
        for group_index, group in _objects(groups)
        for position, handler in _objects(group.get("hooks"))
        if isinstance(handler.get("command"), str) and _command.calls_us(handler["command"])
    ]


def missing_events(place: Place, found: list[Entry]) -> list[str]:
    return [event for event in events(place) if all(entry.event != event for entry in found)]


def add(plan: Plan, place: Place) -> None:
    path, command = place.hooks_file, _command.hook_command(place.host.name)
    found = entries(plan, place)
    # Changed in place, since Codex ties its trust in a hook to the hook's position.
    stale = [entry for entry in found if entry.is_ours and entry.command != command]
    for entry in stale:
        keys = ("hooks", entry.event, entry.group, "hooks", entry.position, "command")
        plan.draft.edit(path, _jsonc.replace(plan.draft.read(path), keys, command))
    if stale:
        plan.step(place, path, "point the hooks at this installation")
    missing = missing_events(place, found)
    for event in missing:
        handler = {"type": "command", "command": command, **place.host.hook_fields}
        plan.add_json(path, ("hooks", event, -1), {"hooks": [handler]})
    if missing:
        plan.step(place, path, f"add hooks for {', '.join(missing)}")
        plan.ledger.claim("hooks", real(path), owner(place))
    if stale or missing:
        plan.note(f"{place.host.title}'s hooks run: {command}")


def remove(plan: Plan, place: Place) -> None:
    path, found = place.hooks_file, entries(plan, place)
    ours = [entry for entry in found if entry.is_ours]
    for entry in reversed(ours):
        group = ("hooks", entry.event, entry.group)
        plan.remove_json(path, group if entry.is_alone else (*group, "hooks", entry.position))
    if ours:
        plan.step(place, path, "remove the hooks")
    if len(ours) < len(found):
        plan.note(f"{shown(path)} has a thought-cycle hook that you wrote or changed. It stays.")
    for item in plan.ledger.owned("hooks", owner(place)):
        plan.ledger.release(item, owner(place))


def obstacles(plan: Plan, place: Place) -> list[tuple[str, str]]:
    """What keeps the host from running hooks that are in place, each with its remedy."""
    host, path, found = place.host, place.hooks_file, []
    if not host.reads_comments and _jsonc.has_comments(plan.draft.read(path)):
        found.append((f"{host.title} ignores {shown(path)} while it has comments", "take the comments out"))
    mark = _text.byte_order_mark(plan.draft.read_bytes(path))
    if mark and not (mark == codecs.BOM_UTF8 and host.reads_byte_order_mark):
        found.append((f"{host.title} cannot read {shown(path)} as it is encoded", "save it as UTF-8 without a BOM"))
    choice = plan.choice(place, host.hooks_off.keys)
    if choice and choice.value == host.hooks_off.value:
        found.append(
            (f"{shown(choice.path)} switches all hooks off", f"remove {'.'.join(host.hooks_off.keys)} from it")
        )
    choice = plan.choice(place, host.disabled_hooks) if host.disabled_hooks else None
    if choice and isinstance(choice.value, list) and "thought-cycle" in choice.value:
        found.append(
            (f"{shown(choice.path)} disables the hooks", f"type `/hooks enable thought-cycle` in {host.title}")
        )
    return found


def _hooks(plan: Plan, place: Place) -> dict[str, Any]:
    hooks = plan.settings(place.hooks_file).get("hooks", {})
    if not isinstance(hooks, dict):
        raise InputError(f'{place.hooks_file}: "hooks" is not an object')
    for event in events(place):
        if not isinstance(hooks.get(event, []), list):
            raise InputError(f'{place.hooks_file}: "hooks.{event}" is not a list')
    return hooks


def _objects(value: object) -> list[tuple[int, dict[str, Any]]]:
    return [(n, item) for n, item in enumerate(value) if isinstance(item, dict)] if isinstance(value, list) else []
