"""Entire's checkpoints: agents' logs that are stored in git, and that a commit names in a trailer."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

import thought_trace
from thought_trace import InputError, Record, Session, Turn

from ._git import git, git_bytes

_STORE_BRANCH = "entire/checkpoints/v1"


class StoredLog(Record):
    """One session in a checkpoint."""

    name: str  # what a report calls it
    folder: str  # as git names it: REF:PATH
    parts: Sequence[str]  # the files of the log, in order


def named_checkpoints(fork: str) -> list[str]:
    """The checkpoints of the commits since the fork point, oldest first. A squashed commit names several."""
    messages = git("log", "--reverse", "--format=%B", f"{fork}..HEAD", "--")
    return list(dict.fromkeys(re.findall(r"Entire-Checkpoint:[ \t]*([0-9a-f]{12}|[0-9A-Z]{26})\b", messages)))


def stored_logs(checkpoint: str) -> list[StoredLog] | None:
    """The sessions of a checkpoint, or None if this clone does not have it."""
    branches = git("for-each-ref", "--format=%(refname)", f"refs/heads/{_STORE_BRANCH}", f"refs/**/{_STORE_BRANCH}")
    places = [f"{branch}:{checkpoint[:2]}/{checkpoint[2:]}/" for branch in branches.split()]
    for place in (f"refs/entire/checkpoints/{checkpoint[-2:]}/{checkpoint}:", *places):
        if listing := git("ls-tree", "-r", "--name-only", "--full-tree", place):
            logs = re.findall(r"(?m)^(\d+/|)(full\.jsonl(?:\.\d+)?)$", listing)
            # The oldest checkpoints keep their one session at the top, with no numbered folder.
            folders = re.findall(r"(?m)^(\d+/)metadata\.json$", listing) + [folder for folder, _ in logs] or [""]
            return [
                StoredLog(f"checkpoint {checkpoint}/{folder}".rstrip("/"), place + folder, _parts(logs, folder))
                for folder in dict.fromkeys(folders)
            ]
    return None


def read_log(log: StoredLog) -> tuple[Session, Sequence[Turn]]:
    """The whole session, and the turns that belong to the commit. The log starts with those of earlier commits."""
    parts = [git_bytes("cat-file", "blob", log.folder + part) or b"" for part in log.parts]
    if not parts:
        raise InputError("Entire stored no log for this session")
    content = b"".join(part.removesuffix(b"\n") + b"\n" for part in parts)
    session = thought_trace.parse(content)._replace(path=log.name)
    metadata = _json_object(git_bytes("cat-file", "blob", log.folder + "metadata.json") or b"")
    start = metadata.get("checkpoint_transcript_start", metadata.get("transcript_lines_at_start"))
    earlier = _turns_before(content, start) if isinstance(start, int) and start > 0 else ()
    # A commit can fall in the middle of a turn. That turn belongs to the next commit too.
    shared = sum(1 for before, now in zip(earlier, session.turns) if _progress(before) == _progress(now))
    return session, session.turns[shared:]


def _parts(logs: list[tuple[str, str]], folder: str) -> list[str]:
    return sorted(name for other, name in logs if other == folder)


def _turns_before(content: bytes, start: int) -> Sequence[Turn]:
    """`start` counts lines or, in a log that is one JSON document, messages."""
    document = _json_object(content)
    try:
        if isinstance(messages := document.get("messages"), list):
            return thought_trace.parse({**document, "messages": messages[:start]}).turns
        return thought_trace.parse(b"\n".join(content.split(b"\n")[:start])).turns
    except InputError:
        return ()


def _progress(turn: Turn) -> tuple[int, str]:
    return len(turn.tool_calls), turn.response


def _json_object(content: bytes) -> dict[str, object]:
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
