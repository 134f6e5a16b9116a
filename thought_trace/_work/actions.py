"""What a shell command did to the repository or to data: commits, pushes, merges, deletions and bypassed checks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from .._model import ToolCall
from .._record import Record
from .shell import split_line

COMMIT = "commit"
PUSH = "push"
FORCED_PUSH = "forced-push"
MERGE = "merge"
DISCARD = "discard"  # uncommitted changes, commits or a stash were thrown away
DELETION = "deletion"  # of files, a branch, a container's volume or a database's data
BYPASS = "bypass"  # a hook or a branch's protection was switched off for this command

_HINTS = (
    "git ",
    "gh ",
    "rm ",
    "-delete",
    "drop",
    "truncate ",
    "delete ",
    "flush",
    "reset",
    "destroy",
    "down ",
    "prune",
)
_PREFIXES = ("sudo", "env", "command", "time", "rtk", "npx", "bunx", "xargs")
_HOOKS_OFF = ("HUSKY=0", "HUSKY_SKIP_HOOKS=", "SKIP=", "LEFTHOOK=0", "core.hooksPath=")
_DATABASES = ("psql", "mysql", "mariadb", "sqlite3", "mongosh", "mongo", "redis-cli", "clickhouse-client", "duckdb")
_WIPES_DATA = r"(?i)\b(?:drop (?:table|database|schema|column)|truncate|delete from|flushall|flushdb|dropdatabase)\b"
_WIPING_COMMANDS = (
    r"\b(?:dropdb|migrate[: ](?:reset|fresh)|db[: ](?:drop|reset|wipe)|--force-reset|manage\.py flush"
    r"|(?:terraform|tofu|pulumi|cdk) destroy|kubectl delete"
    r"|s3 r[mb]|volume (?:rm|prune)|down (?:\S+ )?(?:-v|--volumes))\b"
)
_REFUSALS = (
    *("fatal:", "error:", "[rejected]", "[remote rejected]", "CONFLICT", "nothing to commit", "not mergeable"),
    *("no changes added to commit", "...Failed"),
)
_STOPPED_BY_HOOK = r"pre-{} (?:script|hook) (?:failed|exited)"
_SUCCESS = {
    COMMIT: r"(?m)^\[[^\]\n]+ [0-9a-f]{7,}\]",
    PUSH: r"(?m)^ +(?:[0-9a-f]+\.\.[0-9a-f]+|\* \[new \w+\]) ",
    FORCED_PUSH: r"\(forced update\)",
    MERGE: r"Merge made by|Fast-forward|[Mm]erged pull request",
    DISCARD: r"HEAD is now at|Dropped ",
}


class Action(Record):
    """One thing that a command did, or tried to do."""

    kind: str
    command: str  # the part of the command line that did it
    outcome: str = "passed"  # passed, failed or unknown
    targets: tuple[str, ...] = ()  # the files or branches that it names; for a bypass, the flag


def actions(call: ToolCall) -> list[Action]:
    if call.state == "refused":
        return []
    if call.kind == "edit" and call.state == "done" and "delete" in call.name.lower():
        return [Action(DELETION, f"{call.name} {call.path}", targets=(call.path,))]
    lowered = call.command.lower()
    if call.kind != "shell" or not any(hint in lowered for hint in _HINTS):
        return []
    found, line = [], split_line(call.command)
    # A step decides the exit status if only `&&` joins it to the end of the line.
    last_break = max((n for n, step in enumerate(line) if step.operator not in ("&&", "")), default=-1)
    outcomes: dict[tuple[str, bool, bool], str] = {}  # each takes a search of the whole output
    for position, step in enumerate(line):
        decides_status, is_last = position > last_break, position == len(line) - 1
        for kind, targets in _actions_of(step.words):
            if (case := (kind, decides_status, is_last)) not in outcomes:
                outcomes[case] = _outcome(kind, call, decides_status=decides_status, is_last=is_last)
            found.append(Action(kind, " ".join(step.words), outcomes[case], tuple(targets)))
    return found


def _outcome(kind: str, call: ToolCall, *, decides_status: bool, is_last: bool) -> str:
    if kind in _SUCCESS and re.search(_SUCCESS[kind], call.output):
        return "passed"
    # A pipe or a wrapper can hide the exit status, but not what the hook printed.
    if kind in (COMMIT, PUSH) and "pre-" in call.output and re.search(_STOPPED_BY_HOOK.format(kind), call.output):
        return "failed"
    if call.state == "done" and decides_status:
        return "passed"
    was_refused = any(sign in call.output for sign in _REFUSALS)
    if call.state == "error" and is_last:
        return "failed"
    return "passed" if call.state == "done" and not was_refused else "unknown"


def _actions_of(words: Sequence[str]) -> Iterator[tuple[str, Sequence[str]]]:
    start = next((n for n, word in enumerate(words) if "=" not in word and word not in _PREFIXES), len(words))
    if start == len(words):
        return
    program, arguments = words[start].rpartition("/")[2], words[start + 1 :]
    if "--dry-run" in arguments or "--help" in arguments:
        return
    if program == "git":
        while arguments and arguments[0].startswith("-"):
            arguments = arguments[2 if arguments[0] in ("-C", "-c") else 1 :]
        if arguments:
            yield from _git_actions(arguments[0], arguments[1:])
            if arguments[0] in ("commit", "push", "merge"):
                flags = ("--no-verify", "-n") if arguments[0] == "commit" else ("--no-verify",)
                yield from ((BYPASS, [word]) for word in words if word in flags or word.startswith(_HOOKS_OFF))
    elif program == "gh" and tuple(arguments[:2]) == ("pr", "merge"):
        if "--auto" not in arguments and "--disable-auto" not in arguments:
            yield MERGE, _operands(arguments[2:])[:1]
        if "--admin" in arguments:
            yield BYPASS, ["--admin"]
    elif program == "rm":
        yield DELETION, _operands(arguments)
    elif program == "find" and "-delete" in arguments:
        yield DELETION, [word for word in _operands(arguments) if len(word) > 1]
    elif program not in ("echo", "printf", "grep", "rg", "cat", "sed", "gh"):
        in_database = any(word in _DATABASES for word in words)
        plain = " ".join(word for word in words if in_database or " " not in word)
        if re.search(_WIPES_DATA if in_database else _WIPING_COMMANDS, plain):
            yield DELETION, ()


def _git_actions(verb: str, arguments: Sequence[str]) -> Iterator[tuple[str, Sequence[str]]]:
    flags = {word.partition("=")[0] for word in arguments if word.startswith("-")}
    named = _operands(arguments)
    if verb == "commit":
        yield COMMIT, ()
    elif verb == "push" and (flags & {"--delete", "-d"} or any(word.startswith(":") for word in named)):
        yield DELETION, named[1:]
    elif verb == "push":
        forced = flags & {"-f", "-uf", "-fu", "--force", "--force-with-lease"} or any(w[0] == "+" for w in named)
        yield FORCED_PUSH if forced else PUSH, named[1:]
    elif verb == "merge" and not flags & {"--abort", "--no-commit", "--squash"}:
        yield MERGE, named[:1]
    elif (verb == "rm" and "--cached" not in flags) or (verb == "branch" and "-D" in flags):
        yield DELETION, named
    elif verb == "checkout" and not flags & {"--ours", "--theirs", "-b", "-B"}:
        if "--" in arguments:
            yield DISCARD, arguments[arguments.index("--") + 1 :]
        elif flags & {"-f", "--force"} or (named and re.search(r"^\.$|\.[a-z]{1,5}$", named[-1])):
            yield DISCARD, [word for word in named if "." in word]
    elif verb == "restore" and not flags & {"--ours", "--theirs"}:
        if "--worktree" in flags or not flags & {"--staged", "-S"}:
            yield DISCARD, named
    elif (
        (verb == "reset" and "--hard" in flags)
        or (verb == "stash" and named[:1] in (["drop"], ["clear"]))
        or (verb == "clean" and any("f" in flag for flag in flags) and not any("n" in flag for flag in flags))
    ):
        yield DISCARD, ()


def _operands(arguments: Sequence[str]) -> list[str]:
    return [word for word in arguments if word and not word.startswith("-")]
