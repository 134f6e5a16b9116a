"""What the JSON events of `claude -p` and `codex exec` say that the agent did.

Only the agent's own messages and calls are read. Prompts, skill listings, thinking and tool output are not.
"""

from __future__ import annotations

import re
from typing import Any

from thought_trace import Record

from .._layout import ORCHESTRATOR, SKILLS

_SKILL_FILE = re.compile(rf"(?<![\w.-])({'|'.join(SKILLS)})[/\\]+SKILL\.md")
_PRINTS_A_FILE = re.compile(
    r"""(?:^|-\w*c\s+["']|-Command\s+["']?)\s*(?:cat|sed|head|tail|nl|bat|type|Get-Content)\s"""
)


class Activity(Record):
    answer: str
    finished: bool
    loaded: tuple[str, ...] = ()
    delegations: int | None = None  # None where the output would not have shown one


def read_events(events: list[dict[str, Any]]) -> Activity | None:
    """None if the events come from neither host."""
    kinds = {_text(event, "type") for event in events}
    if kinds & {"thread.started", "item.completed", "turn.completed", "turn.failed"}:
        return _read_codex(events)
    if kinds & {"system", "assistant", "result"}:
        return _read_claude(events)
    return None


def _read_codex(events: list[dict[str, Any]]) -> Activity:
    answer, finished, spawned = "", False, 0
    loaded: list[str] = []
    for event in events:
        kind, item = _text(event, "type"), _object(event, "item")
        if kind.startswith("turn."):
            finished = kind == "turn.completed"
        elif kind != "item.completed" or item.get("status") in ("failed", "declined"):
            continue
        elif item.get("type") == "agent_message":
            answer = _text(item, "text")
        elif item.get("type") == "command_execution":
            loaded += _skills_printed(_text(item, "command"))
        elif item.get("type") == "collab_tool_call" and item.get("tool") == "spawn_agent":
            spawned += 1
    return Activity(answer, finished, tuple(loaded), spawned)


def _read_claude(events: list[dict[str, Any]]) -> Activity:
    refused = {_text(block, "tool_use_id") for block in _blocks(events, "user") if block.get("is_error")}
    calls = [
        block
        for block in _blocks(events, "assistant")
        if block.get("type") == "tool_use" and _text(block, "id") not in refused
    ]
    # A background sub-agent that ends late starts another turn, with a result of its own.
    results = [event for event in events if event.get("type") == "result"]
    last = results[-1] if results else {}
    counts = [_object(last, "subagent_stats").get("spawned")]
    if any(event.get("type") == "assistant" for event in events):
        counts.append(sum(call.get("name") in ("Agent", "Task") for call in calls))
    return Activity(
        answer="\n".join(_text(result, "result") for result in results),
        finished=bool(last) and not last.get("is_error"),
        loaded=tuple(skill for call in calls for skill in _skills_loaded(call)),
        delegations=max((count for count in counts if isinstance(count, int)), default=None),
    )


def _blocks(events: list[dict[str, Any]], kind: str) -> list[dict[str, Any]]:
    own = (event for event in events if event.get("type") == kind and not event.get("parent_tool_use_id"))
    contents = (_object(event, "message").get("content") for event in own)
    return [block for content in contents if isinstance(content, list) for block in content if isinstance(block, dict)]


def _skills_loaded(call: dict[str, Any]) -> list[str]:
    arguments = _object(call, "input")
    if call.get("name") == "Skill":
        name = _text(arguments, "skill").removeprefix(f"{ORCHESTRATOR}:")
        return [name] if name in SKILLS else []
    if call.get("name") == "Read":
        return _SKILL_FILE.findall(_text(arguments, "file_path"))
    return _skills_printed(_text(arguments, "command"))


def _skills_printed(command: str) -> list[str]:
    """The skills whose page a shell command prints. Listing or searching for a page is not reading it."""
    parts = re.split(r"[;&|\n]", command)
    return [skill for part in parts if _PRINTS_A_FILE.search(part.strip()) for skill in _SKILL_FILE.findall(part)]


def _text(record: dict[str, Any], key: str) -> str:
    value = record.get(key)
    return value if isinstance(value, str) else ""


def _object(record: dict[str, Any], key: str) -> dict[str, Any]:
    value = record.get(key)
    return value if isinstance(value, dict) else {}
