"""The commit messages and pull request texts that a turn wrote, which are what teammates read."""

from __future__ import annotations

from collections.abc import Iterator

from thought_trace._work.history import Entry, History
from thought_trace._work.kinds import COMMIT, FAILED
from thought_trace._work.shell import split_line

_TEXT_OPTIONS = ("-m", "-am", "--message", "-b", "--body")
_FILE_OPTIONS = ("-F", "--file", "--body-file")
_PULL_REQUEST_VERBS = ("create", "edit", "comment")


def published(history: History) -> Iterator[tuple[Entry, str, str]]:
    """Each such text with its tool call and a name for it. Only the last text of a pull request counts."""
    has_pull_request = False
    for entry in history.current:
        call, commit = entry.call, entry.activity.runs.get(COMMIT)
        if call.state != "done" or entry.delegated:
            continue
        body = (call.arguments or {}).get("body") if "pull_request" in call.name else None
        for command in split_line(call.command) if commit or "gh pr " in call.command else ():
            words = command.words
            given = [value for option, value in zip(words, words[1:]) if option in _TEXT_OPTIONS]
            files = [value for option, value in zip(words, words[1:]) if option in _FILE_OPTIONS]
            text = command.heredoc or "\n\n".join(given) or (_written(files[0], history) if files else "")
            if words[:2] == ("gh", "pr") and words[2:3] and words[2] in _PULL_REQUEST_VERBS:
                body = text
            elif "commit" in words[:4] and commit and commit.outcome != FAILED:
                yield entry, "commit message", text
        if body and isinstance(body, str) and not has_pull_request:
            has_pull_request = True
            yield entry, "pull request", body


def _written(path: str, history: History) -> str:
    """The text that this turn put in a file."""
    for call in (entry.call for entry in history.current):
        if call.path == path and call.changes:
            return call.changes[0][2] or ""
        for command in split_line(call.command) if path in call.command else ():
            if path in command.writes:
                return command.heredoc
    return ""
