"""Our entries in a list of hooks that the user and other tools also write to."""

from __future__ import annotations

import codecs
from typing import Any, NamedTuple

from thought_trace import InputError

from .._hooks._hosts import HOSTS as HOOK_HOSTS
from . import _command, _jsonc, _text
from ._disk import real
from ._hosts import Place
from ._plan import Plan, owner
from ._text import shown


class Entry(NamedTuple):
    event: str
    group: int
    position: int
    command: str
    is_alone: bool
    has_shell: bool

    @property
    def is_ours(self) -> bool:
        return _command.arguments(self.command) is not None


def events(place: Place) -> list[str]:
    return list(HOOK_HOSTS[place.host.name].events)


def entries(plan: Plan, place: Place) -> list[Entry]:
    """Every hook in the place that calls thought-cycle, whoever wrote it."""
    return [
        Entry(event, group_index, position, handler["command"], len(group["hooks"]) == 1, "shell" in handler)
        for event, groups in _hooks(plan, place).items()
        for group_index, group in _objects(groups)
        for position, handler in _objects(group.get("hooks"))
        if isinstance(handler.get("command"), str) and _command.calls_us(handler["command"])
    ]


def _missing_events(place: Place, found: list[Entry]) -> list[str]:
    return [event for event in events(place) if all(entry.event != event for entry in found)]


def is_installed(plan: Plan, place: Place) -> bool:
    return bool(entries(plan, place))


def defects(plan: Plan, place: Place) -> list[str]:
    """What running `install` again would fix."""
    found = entries(plan, place)
    if missing := _missing_events(place, found):
        return [f"lack {', '.join(missing)}"]
    is_for_bash = any(entry.is_ours and not _command.is_for_powershell(entry.command) for entry in found)
    return ["need Git Bash, which was not found"] if is_for_bash and _command.uses_powershell(place.host) else []


def programs(plan: Plan, place: Place) -> list[list[str]]:
    """The words with which the hooks start thought-cycle, if `install` wrote them."""
    commands = dict.fromkeys(entry.command for entry in entries(plan, place))
    return [words for words in map(_command.arguments, commands) if words]


def add(plan: Plan, place: Place) -> None:
    host, path, powershell = place.host, place.hooks_file, _command.uses_powershell(place.host)
    command = _command.for_shell(_command.this_installation(), host.name, powershell=powershell)
    # Naming the shell keeps the command working if Git Bash is installed later.
    shell = {"shell": "powershell"} if powershell and host.has_git_bash_option else {}
    found = entries(plan, place)
    # Changed in place, since Codex ties its trust in a hook to the hook's position.
    stale = [entry for entry in found if entry.is_ours and entry.command != command]
    for entry in stale:
        keys = ("hooks", entry.event, entry.group, "hooks", entry.position)
        text = _jsonc.replace(plan.draft.read(path), (*keys, "command"), command)
        if entry.has_shell and _command.is_for_powershell(entry.command) != powershell:
            text = _jsonc.remove(text, (*keys, "shell"))
        if shell and not (entry.has_shell and _command.is_for_powershell(entry.command)):
            text = _jsonc.add(text, (*keys, "shell"), shell["shell"])
        plan.draft.edit(path, text)
    if stale:
        plan.step(place, path, "point the hooks at this installation")
    missing = _missing_events(place, found)
    for event in missing:
        handler = {"type": "command", "command": command, **dict(host.hook_fields), **shell}
        plan.add_json(path, ("hooks", event, -1), {"hooks": [handler]})
    if missing:
        plan.step(place, path, f"add hooks for {', '.join(missing)}")
        plan.ledger.claim("hooks", real(path), owner(place))
    if stale or missing:
        plan.note(f"{host.title}'s hooks will run this command: {command}")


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
    plan.ledger.release_all("hooks", owner(place))


def obstacles(plan: Plan, place: Place) -> list[tuple[str, str]]:
    """What keeps the host from running hooks that are in place, each with its remedy."""
    host, path, found = place.host, place.hooks_file, []
    if not host.reads_comments and _jsonc.has_comments(plan.draft.read(path)):
        found.append((f"{host.title} ignores {shown(path)} while it has comments", "take the comments out"))
    mark = _text.byte_order_mark(plan.draft.read_bytes(path))
    if mark and not (mark == codecs.BOM_UTF8 and host.reads_byte_order_mark):
        found.append((f"{host.title} cannot read {shown(path)} as it is encoded", "save it as UTF-8 without a BOM"))
    choice = host.hooks_off and plan.choice(place, host.hooks_off.keys)
    if host.hooks_off and choice and choice.value == host.hooks_off.value:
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
