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


def in_main_worktree(project: str) -> str:
    """For a project in a linked git worktree, the same folder in the main worktree. Any other stays as it is."""
    top = project
    while not os.path.exists(os.path.join(top, ".git")) and top != os.path.dirname(top):
        top = os.path.dirname(top)
    try:
        # A linked worktree has a file for .git. So has a submodule, but that one leads to no "commondir".
        own = os.path.join(top, _first_line(os.path.join(top, ".git")).removeprefix("gitdir: "))
        common = os.path.realpath(os.path.join(own, _first_line(os.path.join(own, "commondir"))))
    except (OSError, ValueError):
        return project
    main = os.path.dirname(common) if os.path.basename(common) == ".git" else common
    return os.path.normpath(os.path.join(main, os.path.relpath(project, top)))


def _first_line(path: str) -> str:
    with open(path, "rb") as file:
        return os.fsdecode(file.readline(4096)).strip()
