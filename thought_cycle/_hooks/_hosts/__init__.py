"""One adapter a host."""

from __future__ import annotations

from thought_trace import InputError

from ._claude import Claude
from ._codex import Codex
from ._gemini import Gemini
from ._host import PREFIX, Event, Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

__all__ = ["HOSTS", "PREFIX", "Event", "Host", "choose"]

HOSTS: dict[str, Host] = {host.name: host for host in (Claude(), Codex(), Gemini())}


def choose(words: list[str], payload: Mapping[str, Any]) -> Host:
    """The host that the command line names. A plugin's one hooks file serves several, and says `auto`."""
    if words == ["auto"]:
        return next((host for host in HOSTS.values() if host.recognises(payload)), HOSTS["claude"])
    if len(words) != 1 or words[0] not in HOSTS:
        raise InputError(f"hook {' '.join(words)}: expected one of {', '.join(HOSTS)} or auto")
    return HOSTS[words[0]]
