"""The agent turns behind the current git branch, for `audit --branch` and `receipt --branch`."""

from ._git import worktree_sessions
from ._selection import Branch, read_branch

__all__ = ["Branch", "read_branch", "worktree_sessions"]
