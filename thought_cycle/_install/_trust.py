"""Whether the user has trusted our hooks in Codex, which silently skips all others.

Codex keeps a hash of each trusted hook. Only it can compute one, so a change is told by the files' times.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._hooks._log import last_fired
from . import _hook_entries
from ._disk import real
from ._hosts import PLUGIN, Place
from ._plan import Plan, look_up

REMEDY = "start Codex, type /hooks and trust the thought-cycle hooks"


def untrusted_events(plan: Plan, here: Place, places: Sequence[Place]) -> list[str]:
    """The events with no trusted hook, either in the plugin or in any of the places."""
    events = _hook_entries.events(here)
    keys = [(event, _key(f"{PLUGIN}:hooks/hooks.json", event, 0, 0)) for event in events if plan.has_plugin(here)]
    keys += [
        (entry.event, _key(str(folder / place.host.hooks_file), entry.event, entry.group, entry.position))
        for place in places
        for folder in (place.folder, real(place.folder))
        for entry in _hook_entries.entries(plan, place)
    ]
    states = look_up(plan.settings(Place(here.host).settings_file), ("hooks", "state"))
    trusted = {
        event
        for event, key in keys
        if look_up(states, (key, "trusted_hash")) and look_up(states, (key, "enabled")) is not False
    }
    return [event for event in events if event not in trusted]


def may_have_lapsed(place: Place) -> bool:
    """The hooks were written after trust was last recorded, and have not fired since."""
    try:
        written, recorded = place.hooks_file.stat().st_mtime, Place(place.host).settings_file.stat().st_mtime
    except FileNotFoundError:
        return False
    return written > max(recorded, last_fired(place.host.name) or 0)


def _key(source: str, event: str, group: int, position: int) -> str:
    return f"{source}:{re.sub(r'(?<=[a-z])(?=[A-Z])', '_', event).lower()}:{group}:{position}"
