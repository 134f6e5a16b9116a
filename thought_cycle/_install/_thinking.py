"""The setting that makes a host store readable thinking."""

from __future__ import annotations

import json

from . import _toml
from ._disk import real
from ._hosts import Place, Setting
from ._plan import Choice, Plan, owner
from ._text import shown


def add(plan: Plan, place: Place) -> None:
    setting = place.host.thinking
    if not setting:
        return
    path, (key,) = place.settings_file, setting.keys
    choice = plan.choice(place, setting.keys)
    if choice and is_off(choice):
        plan.note(
            f"Your setting in {shown(choice.path)} turns readable thinking off for {place.host.title}, and was not "
            "changed. Replies are still checked against the commands that ran, but doubts in the thinking are missed. "
            f"To have those checked too, set {spelled(place, setting)}."
        )
    # What we ourselves set for the user is no choice of theirs, and may be uninstalled before the project's.
    if key in plan.settings(path) or (choice and not _is_ours(plan, choice, setting)):
        return
    if path.suffix == ".toml":
        plan.draft.edit(path, _toml.add(plan.draft.read(path), key, setting.value))
    else:
        plan.add_json(path, setting.keys, setting.value)
    plan.ledger.claim("thinking", real(path), owner(place))
    plan.step(place, path, f"set {key}, so that the thinking is saved in readable form")


def remove(plan: Plan, place: Place) -> None:
    setting = place.host.thinking
    for item in plan.ledger.owned("thinking", owner(place)):
        if setting and item.owners == [owner(place)]:
            _unset(plan, place, setting)
        plan.ledger.release(item, owner(place))


def is_off(choice: Choice) -> bool:
    return choice.value in (False, "none")


def spelled(place: Place, setting: Setting) -> str:
    """The setting as it is written in the host's file."""
    key, value = ".".join(setting.keys), json.dumps(setting.value)
    return f"{key} = {value}" if place.settings_file.suffix == ".toml" else f'"{key}": {value}'


def _is_ours(plan: Plan, choice: Choice, setting: Setting) -> bool:
    return choice.value == setting.value and plan.ledger.find("thinking", real(choice.path)) is not None


def _unset(plan: Plan, place: Place, setting: Setting) -> None:
    path, (key,) = place.settings_file, setting.keys
    if plan.settings(path).get(key) != setting.value:
        return
    if path.suffix == ".toml":
        plan.shorten(path, _toml.remove(plan.draft.read(path), key))
    else:
        plan.remove_json(path, setting.keys)
    plan.step(place, path, f"remove {key}")
