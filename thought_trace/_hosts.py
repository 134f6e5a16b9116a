"""Where each agent keeps its sessions, and what a file's place says about it."""

from __future__ import annotations

import io
import os
import re

from . import _opencode_db
from ._compressed import SUFFIXES, plain_name, unpacked
from ._errors import InputError
from ._json import maybe_json
from ._strings import decode, string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_HEAD = 1 << 17  # bytes at the start of a file in which its header is looked for
LOG_SUFFIXES = (".jsonl", *(f".jsonl{suffix}" for suffix in SUFFIXES))


class Host:
    session_variable = ""  # names the session to the commands that the agent runs

    def folders(self) -> list[str]:
        raise NotImplementedError

    def files(self, project: str | None = None) -> Iterator[str]:
        """Session files, sub-agents' perhaps among them. Those of other projects may be left out."""
        raise NotImplementedError

    def session_id(self, path: str) -> str:
        return os.path.basename(path).partition(".")[0]

    def is_in(self, path: str, project: str, below: bool) -> bool:
        """Whether the session ran in the project's folder or, with `below`, in one inside it."""
        return is_within(recorded(path, "cwd"), project, below)

    def project(self, path: str) -> str:
        """The project's folder, for a host that notes it outside the session's file."""
        return ""

    def is_subagent(self, path: str) -> bool:
        return False


class ClaudeCode(Host):
    session_variable = "CLAUDE_CODE_SESSION_ID"

    def folders(self) -> list[str]:
        return [os.path.join(_folder("CLAUDE_CONFIG_DIR", ".claude"), "projects")]

    def files(self, project: str | None = None) -> Iterator[str]:
        start = self._slug(project or "")[:200].lower()  # longer names are cut and end in a hash
        for folder in entries(self.folders()[0]):
            if os.path.basename(folder).lower().startswith(start):
                yield from entries(folder, LOG_SUFFIXES)

    def is_in(self, path: str, project: str, below: bool) -> bool:
        """A folder's name is ambiguous, since `a/b` and `a-b` share one. It decides only for a moved session."""
        cwd, slug = recorded(path, "cwd"), self._slug(project)
        is_filed_here = os.path.basename(os.path.dirname(path)) == slug
        return is_within(cwd, project, below) or (is_filed_here and self._slug(cwd) != slug)

    def is_subagent(self, path: str) -> bool:
        return os.path.basename(path).startswith("agent-")

    @staticmethod
    def _slug(project: str) -> str:
        return re.sub(r"[^A-Za-z0-9]", "-", project)


class Codex(Host):
    session_variable = "CODEX_THREAD_ID"

    def folders(self) -> list[str]:
        return [os.path.join(_folder("CODEX_HOME", ".codex"), name) for name in ("sessions", "archived_sessions")]

    def files(self, project: str | None = None) -> Iterator[str]:
        for folder in self.folders():
            yield from walk(folder, "rollout-", LOG_SUFFIXES)

    def session_id(self, path: str) -> str:
        return rollout_ids(path)[0]

    def is_subagent(self, path: str) -> bool:
        source = codex_header(path).get("source")
        return isinstance(source, dict) and "subagent" in source


class GeminiCli(Host):
    session_variable = "GEMINI_SESSION_ID"

    def folders(self) -> list[str]:
        home = _folder("GEMINI_CLI_HOME")
        sandboxed = os.path.join(home, ".cache", ".gemini", "tmp")  # where it writes under the macOS sandbox
        return [os.path.join(home, ".gemini", "tmp"), *filter(os.path.isdir, [sandboxed])]

    def files(self, project: str | None = None) -> Iterator[str]:
        for root in self.folders():
            for folder in entries(root):
                yield from entries(os.path.join(folder, "chats"), (".json", *LOG_SUFFIXES))

    def session_id(self, path: str) -> str:
        return recorded(path, "sessionId")

    def is_in(self, path: str, project: str, below: bool) -> bool:
        if is_within(self.project(path), project, below):
            return True
        import hashlib

        digest = hashlib.sha256(os.fsencode(project)).hexdigest()
        return digest in path or recorded(path, "projectHash") == digest

    def project(self, path: str) -> str:
        folder, found, _ = os.path.abspath(path).rpartition(f"{os.sep}chats{os.sep}")
        return _head(os.path.join(folder, ".project_root")).strip() if found else ""

    def is_subagent(self, path: str) -> bool:
        return first_record(path).get("kind") == "subagent"


class Antigravity(Host):
    def folders(self) -> list[str]:
        root = os.path.join(_folder(""), ".gemini")
        found = [path for path in entries(root) if os.path.basename(path).startswith("antigravity")]
        return [os.path.join(path, "brain") for path in found or [os.path.join(root, "antigravity")]]

    def files(self, project: str | None = None) -> Iterator[str]:
        for folder in self.folders():
            for session in entries(folder):
                logs = os.path.join(session, ".system_generated", "logs")
                yield from entries(logs, ("transcript.jsonl", "transcript_full.jsonl"))

    def session_id(self, path: str) -> str:
        before, found, _ = path.rpartition(".system_generated")
        return os.path.basename(os.path.dirname(before)) if found else ""

    def is_in(self, path: str, project: str, below: bool) -> bool:
        """No project is recorded, so the folders that the first tool calls worked in have to do."""
        folders = (recorded(path, key).strip('"') for key in ("Cwd", "DirectoryPath", "SearchPath", "AbsolutePath"))
        return any(is_within(folder, project, below) for folder in folders)


class CopilotCli(Host):
    session_variable = "COPILOT_AGENT_SESSION_ID"

    def folders(self) -> list[str]:
        return [os.path.join(_folder("COPILOT_HOME", ".copilot"), "session-state")]

    def files(self, project: str | None = None) -> Iterator[str]:
        for folder in entries(self.folders()[0]):
            yield from entries(folder, tuple(f"events{suffix}" for suffix in LOG_SUFFIXES))

    def session_id(self, path: str) -> str:
        return os.path.basename(os.path.dirname(path))


class Pi(Host):
    session_variable = "PI_SESSION_ID"

    def folders(self) -> list[str]:
        default = os.path.join(_folder("PI_CODING_AGENT_DIR", ".pi", "agent"), "sessions")
        return [os.path.expanduser(os.environ.get("PI_CODING_AGENT_SESSION_DIR") or default)]

    def files(self, project: str | None = None) -> Iterator[str]:
        return walk(self.folders()[0], "", LOG_SUFFIXES)

    def session_id(self, path: str) -> str:
        return super().session_id(path).rpartition("_")[2]


class OpenCode(Host):
    """Its sessions are rows of a database, and are named `FILE#ID`."""

    session_variable = "OPENCODE_SESSION_ID"  # set by our plugin

    def folders(self) -> list[str]:
        return [os.path.join(_folder("XDG_DATA_HOME", ".local", "share"), "opencode")]

    def files(self, project: str | None = None) -> Iterator[str]:
        folder, chosen = self.folders()[0], os.environ.get("OPENCODE_DB")
        usual = (path for path in entries(folder, ".db") if os.path.basename(path).startswith("opencode"))
        for path in filter(os.path.isfile, [os.path.join(folder, chosen)] if chosen else usual):
            try:
                stored = _opencode_db.sessions(path)
            except InputError:
                yield path  # so that reading it names the cause
                continue
            yield from (f"{path}#{one.id}" for one in stored if not project or is_within(one.directory, project, True))

    def session_id(self, path: str) -> str:
        return "" if os.path.exists(path) else path.rpartition("#")[2]

    def is_in(self, path: str, project: str, below: bool) -> bool:
        stored = self.stored(path)
        return is_within(stored.directory, project, below) if stored else below

    def is_subagent(self, path: str) -> bool:
        return bool((stored := self.stored(path)) and stored.parent)

    @staticmethod
    def stored(path: str) -> _opencode_db.Stored | None:
        file, _, name = path.rpartition("#")
        try:
            return _opencode_db.session(file, name)
        except InputError:
            return None


HOSTS: dict[str, Host] = {
    "claude-code": ClaudeCode(),
    "codex": Codex(),
    "gemini-cli": GeminiCli(),
    "copilot-cli": CopilotCli(),
    "antigravity": Antigravity(),
    "pi": Pi(),
    "opencode": OpenCode(),
}


def has_better_twin(path: str) -> bool:
    """True if the file's session is beside it in a form that is newer, fuller or not compressed."""
    folder, name = os.path.split(path)
    if name == "transcript.jsonl":
        return os.path.exists(os.path.join(folder, "transcript_full.jsonl"))
    if name.startswith("session-") and name.endswith(".json"):
        return os.path.exists(path + "l")
    return name.endswith(SUFFIXES) and os.path.exists(plain_name(path))


def rollout_ids(path: str) -> tuple[str, str]:
    """The ids of a Codex file's thread and of the file itself. They differ after a revert: `...-THREAD_FILE.jsonl`."""
    ids = re.sub(r"^rollout-(\d{4}-\d\d-\d\dT[\d-]{8}-)?", "", os.path.basename(path).partition(".")[0])
    return ids.partition("_")[0][-36:], ids.rpartition("_")[2][-36:]


def codex_header(path: str) -> dict[str, Any]:
    payload = first_record(path).get("payload")
    return payload if isinstance(payload, dict) else {}


def first_record(path: str) -> dict[str, Any]:
    record = maybe_json(_head(path).partition("\n")[0])
    return record if isinstance(record, dict) else {}


def recorded(path: str, key: str) -> str:
    """The first string that the start of a JSON file holds under the key."""
    match = re.search(rf'"{key}": ?("(?:[^"\\\n]|\\.){{0,5000}}")', _head(path))
    return string(maybe_json(match[1])) if match else ""


def is_within(folder: str, project: str, below: bool) -> bool:
    if not os.path.isabs(folder) or "\0" in folder:
        return False
    folder, project = (os.path.normcase(os.path.realpath(path)) for path in (folder, project))
    return folder == project or (below and folder.startswith(os.path.join(project, "")))


def entries(folder: str, suffix: str | tuple[str, ...] = "") -> list[str]:
    try:
        return [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if name.endswith(suffix)]
    except (OSError, ValueError):
        return []


def walk(folder: str, prefix: str, suffix: str | tuple[str, ...]) -> Iterator[str]:
    for parent, _, names in os.walk(folder):
        yield from (os.path.join(parent, n) for n in sorted(names) if n.startswith(prefix) and n.endswith(suffix))


def _folder(variable: str, *default: str) -> str:
    return os.path.expanduser(os.environ.get(variable) or os.path.join("~", *default))


def _head(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    try:
        with unpacked(io.BufferedReader(io.FileIO(path))) as file:
            return decode(file.read(_HEAD))
    except (InputError, OSError):
        return ""
