"""Where state is kept, and which folders make one project."""

from __future__ import annotations

import os

_ROOT_SIGNS = (".git", ".thought-cycle.json")


def state_folder() -> str:
    """The folder for marks and the hooks' records. `THOUGHT_CYCLE_HOME` overrides it."""
    if chosen := os.environ.get("THOUGHT_CYCLE_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_STATE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.join(os.path.expanduser("~"), ".local", "state")
    return os.path.join(base, "thought-cycle")


def project_root(folder: str | os.PathLike[str] = ".") -> str:
    """The nearest folder, from this one upward, that holds `.git` or `.thought-cycle.json`; failing that, this one.

    The search stops below the home folder, or a repository of dotfiles would make one project of all others.
    """
    start = candidate = os.path.realpath(folder)
    home = os.path.realpath(os.path.expanduser("~"))
    while candidate not in (home, os.path.dirname(candidate)):
        if any(os.path.exists(os.path.join(candidate, sign)) for sign in _ROOT_SIGNS):
            return candidate
        candidate = os.path.dirname(candidate)
    return start
