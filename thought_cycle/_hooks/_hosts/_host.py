"""What the hosts have in common: the shape of an event and of the two replies."""

from __future__ import annotations

import json
import os

from thought_trace import InputError, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

PREFIX = "[thought-cycle]"
# Claude Code swaps more than 10,000 characters for a preview, and Codex cuts the middle out of more than 10,000 bytes.
_MOST_BYTES = 9000
_MOST_BYTES_SEARCHED = 8_000_000
# Some hosts run the stop hook before they have written the turn to their log.
PATIENCE_SECONDS = 1.5
POLL_SECONDS = 0.01


class Event(Record):
    """A hook event, the same for every host."""

    host: Host
    name: str  # as the host calls it
    moment: str  # start, prompt or stop
    session_id: str
    folder: str
    transcript: str  # a sub-agent's own at its stop; "" if the host keeps none
    source: str = ""  # of a start: startup, resume, clear or compact
    turn_id: str = ""
    agent_id: str = ""  # at a sub-agent's stop
    continued: bool = False  # a stop hook has sent this turn back already
    awaited_reply: str = ""  # the final reply, where it may not be in the transcript yet


class Host:
    name: str
    # The events to register, each with its moment. These names are Claude Code's, and Codex has taken them over.
    events: Mapping[str, str] = {
        "SessionStart": "start",
        "UserPromptSubmit": "prompt",
        "Stop": "stop",
        "SubagentStop": "stop",
    }
    repeats_reason_as_prompt = False  # the reason for which a turn is sent back also fires the prompt hook
    compaction_sign = b""  # what a compaction leaves in the log, for a host that has no event after one

    def recognises(self, payload: Mapping[str, Any]) -> bool:
        """Whether the event can only be this host's."""
        return False

    def read_event(self, payload: Mapping[str, Any]) -> Event | None:
        """None for an event that needs no answer."""
        name, agent = text(payload, "hook_event_name"), text(payload, "agent_id")
        if not name:
            raise InputError("standard input: the event has no hook_event_name")
        of_subagent = name == "SubagentStop"
        transcript = text(payload, "agent_transcript_path" if of_subagent else "transcript_path")
        # A sub-agent's other events carry its parent's session id, and would use up the parent's briefing.
        if name not in self.events or (agent and not of_subagent):
            return None
        if self.repeats_reason_as_prompt and self.events[name] == "prompt" and _is_ours(text(payload, "prompt")):
            return None
        session_id = text(payload, "session_id") or text(payload, "transcript_path")
        if not session_id:
            raise InputError("standard input: the event has no session_id")
        source = text(payload, "source")
        return Event(
            host=self,
            name=name,
            moment=self.events[name],
            session_id=session_id,
            folder=text(payload, "cwd") or ".",
            transcript=transcript,
            source="resume" if source in ("fork", "reload") else source,  # the model has its history in each case
            turn_id=text(payload, "turn_id") or text(payload, "prompt_id"),
            agent_id=(agent or transcript or name) if of_subagent else "",
            continued=bool(payload.get("stop_hook_active")),
        )

    def compacted(self, transcript: str, since: int) -> bool:
        """Whether the transcript shows, after that offset, a compaction which no event has announced."""
        if not (self.compaction_sign and os.path.isfile(transcript)):
            return False
        with open(transcript, "rb") as file:
            file.seek(max(since, os.path.getsize(transcript) - _MOST_BYTES_SEARCHED))
            return self.compaction_sign in file.read(_MOST_BYTES_SEARCHED)

    def end_turn(self, reason: str, message: str) -> dict[str, Any] | None:
        """Send the turn back for the reason. With no reason, let it end and show the user the message."""
        # Codex fails a hook whose reply has a key that it does not know.
        return {"decision": "block", "reason": _labelled(reason)} if reason else self.show(message)

    def show(self, message: str) -> dict[str, Any] | None:
        """Text for the user, which the model does not see."""
        return {"systemMessage": _labelled(message)} if message else None

    def inject(self, event: Event, context: str) -> dict[str, Any] | None:
        output = {"hookEventName": event.name, "additionalContext": _labelled(context)}
        return {"hookSpecificOutput": output} if context else None

    def encode(self, reply: Mapping[str, Any]) -> bytes:
        """What the hook prints."""
        return json.dumps(reply).encode("ascii") + b"\n"


def text(payload: Mapping[str, Any], key: str) -> str:
    value = payload.get(key)
    return value if isinstance(value, str) else ""


def _is_ours(prompt: str) -> bool:
    """A host may join the reasons of several hooks."""
    return f"\n{PREFIX}" in f"\n{prompt}"


def _labelled(message: str) -> str:
    """With our prefix, and within the caps. Only whole lines are cut, so no quotation is left open."""
    content = f"{PREFIX} {message}".encode("utf-8", "replace")
    if len(content) > _MOST_BYTES:
        content = content[:_MOST_BYTES].rpartition(b"\n")[0]
    return content.decode("utf-8")
