"""pi. Our extension, pi.js, sends Claude Code's events and takes Claude Code's replies."""

from __future__ import annotations

from collections.abc import Mapping

from ._host import Host


class Pi(Host):
    name = "pi"
    events: Mapping[str, str] = {"SessionStart": "start", "UserPromptSubmit": "prompt", "Stop": "stop"}
