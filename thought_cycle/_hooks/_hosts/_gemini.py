"""Gemini CLI.

Its SessionStart is of no use: a resumed session is given an empty transcript there, and injected text can be lost or
make the first prompt vanish from history. Its PreCompress fires before every model call, compressing or not.
"""

from __future__ import annotations

from ._host import Host, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any


class Gemini(Host):
    name = "gemini"
    events: Mapping[str, str] = {"BeforeAgent": "prompt", "AfterAgent": "stop"}
    repeats_reason_as_prompt = True
    compaction_sign = b'"removeIds":'  # inside a message the quotation marks would be escaped

    def recognises(self, payload: Mapping[str, Any]) -> bool:
        return text(payload, "hook_event_name") in self.events
