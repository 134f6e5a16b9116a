"""OpenCode. Our plugin, opencode.js, sends Claude Code's events and takes Claude Code's replies."""

from __future__ import annotations

from thought_trace._hosts import OpenCode as Sessions

from ._host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ._host import Event


class OpenCode(Host):
    name = "opencode"
    events: Mapping[str, str] = {"SessionStart": "start", "UserPromptSubmit": "prompt", "Stop": "stop"}
    repeats_reason_as_prompt = True

    def read_event(self, payload: Mapping[str, Any]) -> Event | None:
        event = super().read_event(payload)
        if event is None:
            return None
        transcript = next((name for name in Sessions().files() if name.endswith(f"#{event.session_id}")), "")
        event, stored = event._replace(transcript=transcript), Sessions.stored(transcript)
        if not (stored and stored.parent):
            return event
        # A sub-agent's parent has its report by now, so it is not sent back. The parent's next briefing tells of it.
        of_subagent = event._replace(session_id=stored.parent, agent_id=stored.id, continued=True)
        return of_subagent if event.moment == "stop" else None
