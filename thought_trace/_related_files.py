"""Where the files of a session's sub-agents, and of the session it was forked from, are kept."""

from __future__ import annotations

import os

from ._compressed import plain_name
from ._hosts import LOG_SUFFIXES, codex_header, entries, first_record, rollout_ids, walk
from ._strings import text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Mapping

    from ._model import Session, ToolCall

_CODEX_FOLDERS = ("sessions", "archived_sessions")


def subagent_files(session: Session, calls: Mapping[str, ToolCall]) -> dict[str, str]:
    """A file for each of the named sub-agents that has one.

    Names come from the transcript, so they are only matched against listed files and never joined to a path.
    """
    folder = os.path.dirname(session.path) or os.curdir
    if session.format == "claude-code":
        return _claude_files(session, calls, folder)
    if session.format == "codex":
        threads = latest_rollouts(_rollouts(session.path))
        return {name: threads[name] for name in calls if name in threads}
    if session.format == "opencode" and not os.path.exists(session.path):
        return {name: f"{session.path.rpartition('#')[0]}#{name}" for name in calls}
    nested = [path for path in entries(folder) if os.path.basename(path) == session.id]
    paths = [path for place in (*nested, folder) for path in entries(place, (".json", *LOG_SUFFIXES))]
    return _named(calls, paths, "")


def session_file(session: Session, name: str) -> str | None:
    """The file of another session of the same host, given by id or, as pi does, by path."""
    if session.format == "codex":
        return latest_rollouts(_rollouts(session.path)).get(name)
    paths = entries(os.path.dirname(session.path) or os.curdir, LOG_SUFFIXES)
    return _named([name], paths, "").get(name)


def rollout_file(beside: str, name: str) -> str | None:
    """The Codex file with this id of its own. A plain file wins over its compressed twin."""
    return min((path for path in _rollouts(beside) if rollout_ids(path)[1] == name), key=len, default=None)


def latest_rollouts(paths: Iterable[str]) -> dict[str, str]:
    """The current file of each Codex thread. A revert starts a new file, with an id that sorts after the old one's."""
    ordered = sorted(paths, key=lambda path: (len(set(rollout_ids(path))), rollout_ids(path), plain_name(path) == path))
    return {rollout_ids(path)[0]: path for path in ordered}


def is_read_with_parent(path: str, top: str, present: Container[str]) -> bool:
    """True for a sub-agent's file whose parent is under `top` too. `present` has the ends of the names there."""
    folder, name = os.path.split(path)
    if name.startswith("agent-"):
        owner, nested, _ = os.path.join(folder, "").rpartition(f"{os.sep}subagents{os.sep}")
        if nested:
            return len(owner) > len(top.rstrip(os.sep)) and any(
                os.path.isfile(owner + suffix) for suffix in LOG_SUFFIXES
            )
        return str(first_record(path).get("sessionId")) in present
    if name.startswith("rollout-"):
        return _codex_parent(path) in present
    chats, parent_id = os.path.split(folder)
    if os.path.basename(chats) == "chats" and len(chats) >= len(top.rstrip(os.sep)):
        return bool(entries(chats, (f"-{parent_id[:8]}.json", f"-{parent_id[:8]}.jsonl")))
    return False


def _named(names: Iterable[str], paths: Iterable[str], prefix: str) -> dict[str, str]:
    by_name = {}
    for path in sorted(paths, key=lambda path: plain_name(path) == path):
        name = os.path.basename(plain_name(path)).removeprefix(prefix)
        by_name[name] = by_name[os.path.splitext(name)[0]] = path
    ends = {name: name.replace("\\", "/").rpartition("/")[2] for name in names}
    return {name: by_name[end] for name, end in ends.items() if end in by_name}


def _claude_files(session: Session, calls: Mapping[str, ToolCall], folder: str) -> dict[str, str]:
    nested = list(
        walk(os.path.join(os.path.splitext(plain_name(session.path))[0], "subagents"), "agent-", LOG_SUFFIXES)
    )
    found = _named(calls, nested, "agent-")
    if len(found) < len(calls):  # Version 2.0 keeps them beside the session, where a sub-agent's own are too.
        found = {**_named(calls, entries(folder, LOG_SUFFIXES), "agent-"), **found}
    # A call that failed or is still at work has no id on record, but its task is the sub-agent's first prompt.
    if unnamed := {call.command.strip(): name for name, call in calls.items() if name not in found}:
        for path in sorted(set(nested) - set(found.values())):
            message = first_record(path).get("message")
            if isinstance(message, dict) and (name := unnamed.pop(text_of(message.get("content")).strip(), "")):
                found[name] = path
    return found


def _rollouts(path: str) -> list[str]:
    """All in the same Codex home or `YYYY/MM/DD` tree or, for a file that is in neither, those beside it."""
    root = folder = os.path.dirname(os.path.abspath(path))
    while os.path.basename(root).isdigit() and folder.count(os.sep) - root.count(os.sep) < 3:
        root = os.path.dirname(root)
    home, name = os.path.split(root)
    if name in _CODEX_FOLDERS:
        return [file for name in _CODEX_FOLDERS for file in walk(os.path.join(home, name), "rollout-", LOG_SUFFIXES)]
    if folder.count(os.sep) - root.count(os.sep) == 3:
        return list(walk(root, "rollout-", LOG_SUFFIXES))
    return [file for file in entries(folder, LOG_SUFFIXES) if os.path.basename(file).startswith("rollout-")]


def _codex_parent(path: str) -> str:
    fields = codex_header(path)
    for key in ("source", "subagent", "thread_spawn"):
        fields = fields[key] if isinstance(fields.get(key), dict) else {}
    return str(fields.get("parent_thread_id"))
