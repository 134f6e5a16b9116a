"""Finding sessions: by project, by id, as the current one, or under any folder."""

from __future__ import annotations

import os

from ._errors import InputError
from ._hosts import HOSTS, codex_header, has_better_twin, rollout_ids
from ._related_files import is_read_with_parent, latest_rollouts
from ._sources import modified, sessions_in, split
from ._untrusted import quote

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".eval", ".jsonl.zst", ".jsonl.gz", ".json.gz")
_OPENINGS = (b'{"', b'[{"', b"<think", b"<|")
_NOT_ENTERED = (".git", ".hg", ".venv", "node_modules", "__pycache__", "tool-results", "LICENSES")
_NOT_SESSIONS = (".meta.json", ".jsonl.record", "sessions-index.json")
_SHORTEST_ID = 4
_RUNNING_IN = {"GEMINI_CLI": "gemini-cli", "OPENCODE": "opencode"}  # agents that tell a command no session id


def session_folders() -> list[str]:
    """The folders in which sessions are looked for, whether or not they exist."""
    return [folder for host in HOSTS.values() for folder in host.folders()]


def find_sessions(project: str | os.PathLike[str] | None = None) -> list[str]:
    """The sessions that ran in or under a folder, or all sessions, the newest first.

    Sub-agents' files are left out, since `read` finds them through their parents. Files that are known to hold
    sessions but cannot be read are listed, so that `read` can say why.
    """
    found = _sessions(project, below=True, hosts=list(HOSTS))
    if project is not None:  # a file that cannot be unpacked does not tell its project; the newest stands for them all
        compressed = _current([path for path in HOSTS["codex"].files() if path.endswith(".zst")])
        found += [path for path in _newest_first(compressed)[:1] if not codex_header(path)]
    return _newest_first(found)


def find_session(id: str | None = None) -> str:
    """The file of the session with this id, or the start of one. Raises InputError if there is none.

    Without an id: the session that the running agent names in the environment, else this project's latest.
    """
    if id is not None:
        return id if split(id)[1] else _by_id(id, list(HOSTS))
    named = {name: given for name, host in HOSTS.items() if (given := os.environ.get(host.session_variable))}
    # An agent that was started by another inherits its variable. The one at work has the fresher file.
    found = _newest_first([path for name, given in named.items() for path in _with_id(given, [name]).values()])
    if named and not found:
        name, given = next(iter(named.items()))
        raise InputError(f"{HOSTS[name].session_variable} names session {quote(given)}, which has no file yet")
    return found[0] if found else _latest_here()


def scan(folder: str | os.PathLike[str]) -> list[str]:
    """The files under any folder that may be transcripts, in order of name, each session once."""
    top = os.fspath(folder)
    os.listdir(top)  # os.walk would keep quiet about a folder that cannot be read
    found: list[str] = []
    locked: list[OSError] = []  # listed, so that reading them names the cause
    for parent, folders, names in os.walk(top, onerror=locked.append):
        folders[:] = [name for name in folders if name not in _NOT_ENTERED]
        found += [os.path.join(parent, name) for name in names if _is_candidate(parent, name)]
    found += [error.filename for error in locked]
    present = {rollout_ids(path)[0] for path in found}
    own = (path for path in _current(found) if not is_read_with_parent(path, top, present))
    return sorted(name for path in own for name in (sessions_in(path) if path.endswith(".db") else [path]))


def _current(paths: list[str]) -> list[str]:
    """Without the files that a newer or fuller one of the same session stands for."""
    rollouts = {path for path in paths if os.path.basename(path).startswith("rollout-")}
    latest = latest_rollouts(rollouts)
    reverted = {thread for thread, path in latest.items() if rollout_ids(path)[1] != thread}
    replaced = {path for path in rollouts if rollout_ids(path)[0] in reverted} - set(latest.values())
    return [path for path in paths if path not in replaced and not has_better_twin(path)]


def _is_candidate(folder: str, name: str) -> bool:
    path = os.path.join(folder, name)
    if name.startswith(".") or name.endswith(_NOT_SESSIONS) or not os.path.isfile(path):
        return False
    if name.lower().endswith(_SUFFIXES) or (name.startswith("opencode") and name.endswith(".db")):
        return True
    try:
        with open(path, "rb") as file:
            return b"".join(file.read(64).removeprefix(b"\xef\xbb\xbf").split()).startswith(_OPENINGS)
    except OSError:
        return False


def _sessions(project: str | os.PathLike[str] | None, *, below: bool, hosts: list[str]) -> list[str]:
    # Hosts file a session under the path by which the user came, or under the real one.
    spellings = [None] if project is None else list({os.path.abspath(project), os.path.realpath(project)})
    return [
        path
        for host in map(HOSTS.__getitem__, hosts)
        for folder in spellings
        for path in _current(list(host.files(folder)))
        if (not folder or host.is_in(path, folder, below)) and not host.is_subagent(path)
    ]


def _latest_here() -> str:
    """The agent may have changed into a subfolder, so the search goes up as far as the repository's root."""
    hosts = [name for variable, name in _RUNNING_IN.items() if os.environ.get(variable)] or list(HOSTS)
    folder = start = os.getcwd()
    while not (found := _newest_first(_sessions(folder, below=False, hosts=hosts))):
        parent = os.path.dirname(folder)
        if parent in (folder, os.path.realpath(os.path.expanduser("~"))) or os.path.exists(f"{folder}/.git"):
            raise InputError(f"no session of {start} was found in {', '.join(session_folders())}")
        folder = parent
    return found[0]


def _by_id(given: str, hosts: list[str]) -> str:
    found = _with_id(given, hosts)
    if given in found or len(found) == 1:
        return found.get(given) or found.popitem()[1]
    if found:
        raise InputError(f"{len(found)} sessions have an id that begins with {quote(given)}; give more of it")
    raise InputError(f"no file or session is named {quote(given)}; looked in {', '.join(session_folders())}")


def _with_id(given: str, hosts: list[str]) -> dict[str, str]:
    """The newest file of each session whose id is, or begins with, the one given."""
    ids = {
        path: full
        for host in map(HOSTS.__getitem__, hosts)
        for path in _current([path for path in host.files() if given[:8] in path])
        if (full := host.session_id(path))
        and (full == given or (len(given) >= _SHORTEST_ID and full.startswith(given)))
    }
    return {ids[path]: path for path in reversed(_newest_first(list(ids)))}


def _newest_first(paths: list[str]) -> list[str]:
    times = {}
    for path in paths:
        try:
            times[path] = modified(path)
        except (InputError, OSError):
            continue  # hosts delete old sessions at any time
    return sorted(times, key=lambda path: (times[path], path), reverse=True)
