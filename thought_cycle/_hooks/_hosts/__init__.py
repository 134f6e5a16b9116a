"""One adapter a host."""

from __future__ import annotations

from thought_trace import InputError

from ._claude import Claude
from ._codex import Codex
from ._copilot import Copilot
from ._gemini import Gemini
from ._host import PREFIX, Event, Host
from ._opencode import OpenCode
from ._pi import Pi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

__all__ = ["HOSTS", "PREFIX", "Event", "Host", "choose"]

HOSTS: dict[str, Host] = {host.name: host for host in (Claude(), Codex(), Gemini(), Copilot(), OpenCode(), Pi())}


def choose(words: list[str], payload: Mapping[str, Any]) -> Host | None:
    """The host that sent the event, or None for one that is not supported.

    The command line names the host whose settings hold the hook, but other programs read Claude Code's settings too.
    A plugin's one hooks file serves several hosts, and says `auto`.
    """
    if len(words) != 1 or words[0] not in (*HOSTS, "auto"):
        raise InputError(f"hook {' '.join(words)}: expected one of {', '.join(HOSTS)} or auto")
    if "cursor_version" in payload:
        return None
    others = {"auto": list(HOSTS.values()), "claude": [HOSTS["copilot"]]}.get(words[0], [])
    return next((host for host in others if host.recognises(payload)), HOSTS.get(words[0], HOSTS["claude"]))
