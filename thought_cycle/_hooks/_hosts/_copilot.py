"""Copilot CLI. It sends Claude Code's events, also to the hooks in a project's `.claude/settings.json`."""

from __future__ import annotations

import json
import os
import re
import time

from thought_trace import InputError
from thought_trace._hosts import HOSTS

from ._host import PATIENCE_SECONDS, POLL_SECONDS, Host, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ._host import Event

_LOG = "events.jsonl"


class Copilot(Host):
    name = "copilot"
    repeats_reason_as_prompt = True
    compaction_sign = b'"type":"session.compaction_complete","data":{"success":true'

    def recognises(self, payload: Mapping[str, Any]) -> bool:
        # The variable alone would not do: an agent that Copilot started may have inherited it.
        is_its_log = (text(payload, "transcript_path") or _LOG).endswith(_LOG)
        return "timestamp" in payload and "COPILOT_PROJECT_DIR" in os.environ and is_its_log

    def read_event(self, payload: Mapping[str, Any]) -> Event | None:
        event = super().read_event(payload)
        if event is None:
            return None
        # Only a stop names the log.
        usual = os.path.join(HOSTS["copilot-cli"].folders()[0], event.session_id, _LOG)
        log = text(payload, "transcript_path") or usual
        if event.moment == "stop":
            _await_log(log, text(payload, "timestamp"))
        return event._replace(
            folder=os.environ.get("COPILOT_PROJECT_DIR") or event.folder,
            transcript=f"{log}#{event.agent_id}" if event.agent_id else log,
        )

    def encode(self, reply: Mapping[str, Any]) -> bytes:
        """It ignores `systemMessage`, but shows the lines of progress that a hook prints before its answer."""
        answer = {**reply, **reply.get("hookSpecificOutput", {})}
        progress = [{"type": "progress", "message": reply["systemMessage"]}] if "systemMessage" in reply else []
        known = {key: answer[key] for key in ("decision", "reason", "additionalContext") if key in answer}
        return "".join(f"{json.dumps(line)}\n" for line in [*progress, known]).encode("ascii")


def _await_log(path: str, until: str) -> None:
    """Copilot writes its log in batches. The turn is all there once the log has reached the time of the event."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while _last_time(path) < until.encode():
        if time.monotonic() > deadline:
            raise InputError(f"{path}: the turn was not written within {PATIENCE_SECONDS} s, so it was not checked")
        time.sleep(POLL_SECONDS)


def _last_time(path: str) -> bytes:
    """Each line ends with its time and its parent's id."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        file.seek(max(os.path.getsize(path) - 500, 0))
        return max(re.findall(rb'"timestamp": ?"([^"]*)"', file.read()), default=b"")
