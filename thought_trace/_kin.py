"""Where the files of a session's sub-agents, and of the session it was forked from, are kept."""

from __future__ import annotations

import os

from ._hosts import codex_header, entries, first_record, walk
from ._strings import text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Mapping

    from ._model import Session, ToolCall


def subagent_files(session: Session, calls: Mapping[str, ToolCall]) -> dict[str, str]:
    """A file for each of the named sub-agents that has one.

    Names come from the transcript, so they are only matched against listed files and never joined to a path.
    """
    folder = os.path.dirname(session.path) or os.curdir
    if session.format == "claude-code":
        return _claude_files(session, calls, folder)
    if session.format == "codex":
        return _codex_files(session, calls)
    nested = [path for path in entries(folder) if os.path.basename(path) == session.id]
    paths = [path for place in (*nested, folder) for path in entries(place, (".json", ".jsonl"))]
    return _named(calls, paths, "")


def session_file(session: Session, name: str) -> str | None:
    """The file of another session of the same host, given by id or, as pi does, by path."""
    if session.format == "codex":
        return next((path for path in _rollouts(session.path) if path.endswith(f"-{name}.jsonl")), None)
    paths = entries(os.path.dirname(session.path) or os.curdir, ".jsonl")
    return _named([name], paths, "").get(name)


def is_read_with_parent(path: str, top: str, present: Container[str]) -> bool:
    """True for a sub-agent's file whose parent is under `top` too. `present` has the ends of the names there."""
    folder, name = os.path.split(path)
    if name.startswith("agent-"):
        owner, nested, _ = os.path.join(folder, "").rpartition(f"{os.sep}subagents{os.sep}")
        if nested:
            return len(owner) > len(top.rstrip(os.sep)) and os.path.isfile(f"{owner}.jsonl")
        return str(first_record(path).get("sessionId")) in present
    if name.startswith("rollout-"):
        return _codex_parent(path) in present
    chats, parent_id = os.path.split(folder)
    if os.path.basename(chats) == "chats" and len(chats) >= len(top.rstrip(os.sep)):
        return bool(entries(chats, (f"-{parent_id[:8]}.json", f"-{parent_id[:8]}.jsonl")))
    return False


def _named(names: Iterable[str], paths: Iterable[str], prefix: str) -> dict[str, str]:
    by_name = {}
    for path in paths:
        name = os.path.basename(path).removeprefix(prefix)
        by_name[name] = by_name[os.path.splitext(name)[0]] = path
    ends = {name: name.replace("\\", "/").rpartition("/")[2] for name in names}
    return {name: by_name[end] for name, end in ends.items() if end in by_name}


def _claude_files(session: Session, calls: Mapping[str, ToolCall], folder: str) -> dict[str, str]:
    nested = list(walk(os.path.join(os.path.splitext(session.path)[0], "subagents"), "agent-", ".jsonl"))
    found = _named(calls, nested, "agent-")
    if len(found) < len(calls):  # Version 2.0 keeps them beside the session, where a sub-agent's own are too.
        found = {**_named(calls, entries(folder, ".jsonl"), "agent-"), **found}
    # A call that failed or is still at work has no id on record, but its task is the sub-agent's first prompt.
    if unnamed := {call.command.strip(): name for name, call in calls.items() if name not in found}:
        for path in sorted(set(nested) - set(found.values())):
            message = first_record(path).get("message")
            if isinstance(message, dict) and (name := unnamed.pop(text_of(message.get("content")).strip(), "")):
                found[name] = path
    return found


def _codex_files(session: Session, calls: Mapping[str, ToolCall]) -> dict[str, str]:
    rollouts = sorted(_rollouts(session.path), reverse=True)  # so that a plain file wins over its compressed twin
    by_id = {path.removesuffix(".zst").removesuffix(".jsonl")[-36:]: path for path in rollouts}
    return {name: by_id[name] for name in calls if name in by_id}


def _rollouts(path: str) -> list[str]:
    """All under the same `YYYY/MM/DD` tree or, for a file that is not in one, those beside it."""
    root = folder = os.path.dirname(os.path.abspath(path))
    for _ in range(3):
        root, name = os.path.split(root)
        if not name.isdigit():
            return [path for path in entries(folder) if os.path.basename(path).startswith("rollout-")]
    return list(walk(root, "rollout-", (".jsonl", ".zst")))


def _codex_parent(path: str) -> str:
    fields = codex_header(path)
    for key in ("source", "subagent", "thread_spawn"):
        fields = fields[key] if isinstance(fields.get(key), dict) else {}
    return str(fields.get("parent_thread_id"))
