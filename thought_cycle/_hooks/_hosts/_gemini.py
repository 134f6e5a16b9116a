"""Gemini CLI.

Its SessionStart is of no use: a resumed session is given an empty transcript there, and injected text can be lost or
make the first prompt vanish from history. Its PreCompress fires before every model call, compressing or not.
"""

from __future__ import annotations

import os

from ._host import PREFIX, Host, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ._host import Event

_MOST_BYTES_SEARCHED = 8_000_000


class Gemini(Host):
    name = "gemini"
    events: Mapping[str, str] = {"BeforeAgent": "prompt", "AfterAgent": "stop"}

    def recognises(self, payload: Mapping[str, Any]) -> bool:
        return text(payload, "hook_event_name") in self.events

    def read_event(self, payload: Mapping[str, Any]) -> Event | None:
        event = super().read_event(payload)
        # Our own block reason comes round again as a prompt, joined with those of other hooks.
        if event and event.moment == "prompt" and f"\n{PREFIX}" in f"\n{text(payload, 'prompt')}":
            return None
        return event

    def compacted(self, transcript: str, since: int) -> bool:
        if not os.path.isfile(transcript):
            return False
        with open(transcript, "rb") as file:
            file.seek(max(since, os.path.getsize(transcript) - _MOST_BYTES_SEARCHED))
            # Inside a message the quotation marks would be escaped.
            return b'"removeIds":' in file.read(_MOST_BYTES_SEARCHED)
