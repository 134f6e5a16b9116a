"""Claude Code."""

from __future__ import annotations

import os

from ._host import Host, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ._host import Event


class Claude(Host):
    name = "claude"

    def read_event(self, payload: Mapping[str, Any]) -> Event | None:
        event = super().read_event(payload)
        if event is None:
            return None
        # The summariser of a compaction stops like a sub-agent, but has no type and no file.
        if event.agent_id and not text(payload, "agent_type") and not os.path.isfile(event.transcript):
            return None
        return event._replace(
            # `cwd` follows the agent's shell, even into another project.
            folder=os.environ.get("CLAUDE_PROJECT_DIR") or event.folder,
            # An interactive session runs the stop hook before it has written the reply.
            awaited_reply=text(payload, "last_assistant_message"),
        )
