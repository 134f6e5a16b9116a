"""Codex."""

from __future__ import annotations

import os

from ._host import Host, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any


class Codex(Host):
    name = "codex"

    def recognises(self, payload: Mapping[str, Any]) -> bool:
        ephemeral = payload.get("transcript_path", "") is None
        return ephemeral or os.path.basename(text(payload, "transcript_path")).startswith("rollout-")
