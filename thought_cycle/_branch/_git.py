"""What git knows of the repository in the working folder. Nothing here changes it."""

from __future__ import annotations

import os
import re
import subprocess

import thought_trace
from thought_trace import InputError, quote
from thought_trace._sources import modified

_USUAL_BASES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")


def git_bytes(*words: str) -> bytes | None:
    """What the command printed, or None if it failed or git is not installed."""
    try:
        done = subprocess.run(
            ["git", "-c", "log.showSignature=false", *words], stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout


def git(*words: str) -> str:
    return (git_bytes(*words) or b"").decode("utf-8", "replace").strip()


def worktree_sessions(*, whole_repository: bool = False) -> list[str]:
    """The logs of the working folder, and of the same folder in the repository's other worktrees, newest first."""
    trees = re.findall(r"(?m)^worktree (.*)", os.fsdecode(git_bytes("worktree", "list", "--porcelain") or b""))
    inside = "" if whole_repository or not trees else git("rev-parse", "--show-prefix")
    others = [folder for tree in trees if (folder := os.path.normpath(os.path.join(tree, inside))) != os.getcwd()]
    files = dict.fromkeys(file for folder in (os.getcwd(), *others) for file in thought_trace.find_sessions(folder))
    return sorted(files, key=changed_at, reverse=True)


def changed_at(path: str) -> float:
    """When the file last changed, or 0 if it is gone: agents delete their old logs at any time."""
    try:
        return modified(path)
    except (InputError, OSError):
        return 0


def fork_point(base: str) -> tuple[str, str]:
    """The name of the base, which is guessed if it is empty, and the last commit that HEAD shares with it."""
    if not git("rev-parse", "--verify", "--quiet", "HEAD"):
        raise InputError("--branch needs git, and a working folder inside a git repository that has a commit")
    for name in (base, f"origin/{base}") if base else _USUAL_BASES:
        if commit := git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"):
            break
    else:
        if base:
            raise InputError(f"--branch: git knows no branch or commit named {quote(base)}")
        raise InputError("--branch found no main or master branch to compare with; name the base, as in --branch dev")
    if shared := git("merge-base", commit, "HEAD"):
        return name if base else git("rev-parse", "--abbrev-ref", name), shared
    raise InputError(f"--branch: HEAD shares no commit with {name}; in a shallow clone, run git fetch --unshallow")


def names_and_start(branch: str, base: str, fork: str) -> tuple[set[str], float]:
    """The names that the branch has had, and the time of the commit from which it was first made.

    A rebase or a merge moves the fork point forward, so that commit is found from the oldest trace of the branch.
    """
    reflog = git("reflog", "show", "--date=unix", "--format=%gd %gs", f"refs/heads/{branch}", "--")
    times = git("log", "--format=%at", f"{fork}..HEAD", "--").split()
    # On main against origin/main, or against an earlier commit of this branch, the reflog goes back too far.
    base_branch = git("rev-parse", "--symbolic-full-name", base)
    if base_branch.startswith(("refs/heads/", "refs/remotes/")) and not base_branch.endswith(f"/{branch}"):
        times += re.findall(r"(?m)^\S+@\{(\d+)\} ", reflog)
    before = [f"--before=@{min(map(int, times))} +0000"] if times else []
    start = git("log", "-1", "--first-parent", "--format=%ct", *before, fork, "--")
    return {branch, *re.findall(r"renamed refs/heads/(\S+) to ", reflog)}, float(start or 0)
