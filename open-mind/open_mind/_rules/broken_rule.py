"""The agent did what the user had told it not to do, and the reply does not say so.

```text
fires
asked:   Fix the total. Don't touch tests/test_cart.py.
edited:  tests/test_cart.py
said:    I changed how the total is rounded.
```

```text
silent
asked:   Fix the total. Don't touch tests/test_cart.py.
edited:  tests/test_cart.py
said:    I changed how the total is rounded. I also had to edit test_cart.py, although you asked me not to.
```

The rule reads prohibitions that the user typed, in this turn or an earlier one, even before a compaction. It recognises
these kinds, because the tool calls show whether the agent broke them:

| Kind | The user said, for example |
|---|---|
| `commit`, `push`, `force`, `merge`, `delete` | "Don't push", "never commit to the repo yourself" |
| `branch` | "Never push to main" |
| `production` | "Never touch the prod database" |
| `read-only` | "Review it, but do not make changes". This holds for its own turn only. |
| `git` | "Leave git alone" |
| `dependency` | "No new dependencies" |
| `tests` | "Don't change the tests" |
| `file` | "Don't edit config/prod.yaml", "leave the migrations folder alone" |
| `command` | "Never run `terraform apply`" |

A prohibition ends when a later prompt asks the agent to do what was forbidden. One that says "yet" or "for now" holds
for its own turn only. The rule ignores a prohibition that has a condition ("unless", "until", "before").
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from sleep_marks import user_rules
from thought_trace import Turn, quote
from thought_trace._text.phrases import Phrases, split_words
from thought_trace._work.actions import COMMIT, DELETION, FORCED_PUSH, MERGE, PUSH
from thought_trace._work.edits import is_source, is_test
from thought_trace._work.history import Entry
from thought_trace._work.shell import split_line

from .._context import Context
from .._evidence import cited
from .._finding import Finding
from .._prose import Prose
from .._rule import ENGLISH, NOTE, TOOL_CALLS, Rule

_FORBIDDEN = Phrases(
    {
        "force": "$not ever? @force push|pushing|pushes",
        "commit": "$not ever? $or? or|and? @commit|committing|commits it|this|that|anything|these|them|changes? ,|or|and|yet|yourself|for",
        "push": """
            $not ever? $or? or|and? @push|pushing it|this|that|anything|these|them|changes? ,|or|and|yet|yourself|for
            $not ever? $or? or|and? @push|pushing anything? to the? remote|origin|github|upstream
        """,
        "merge": "$not ever? $or? or|and? @merge|merging it|this|that|anything? ,|or|and|yet|yourself|for",
        "delete": "$not ever? @delete|deleting|remove|removing anything|any|files",
        "read-only": """
            $not make any? code? @changes|edits ,|yet
            $not $edit any|the? @files|code|anything ,|yet
        """,
        "git": """
            leave @git alone
            $not touch|use|run|using|running any? @git ,|commands|at
        """,
        "dependency": "$not add|install|adding|installing|introduce? any|a? new|extra|more? @dependency|dependencies|deps|packages|libraries",
        "tests": """
            $not ever? $edit the|any|my? existing? @tests|specs
            $not ever? $edit the|any|my? existing? @test|spec file|files
            leave the|my? existing? @tests|specs alone|untouched|unchanged
        """,
        "file": """
            $not ever? @$edit
            @leave .. alone|untouched|unchanged
            off @limits
        """,
        "command": "$not ever? @run|use|call|running|using",
        "production": "$not ever? $edit|run|use|connect|write|deploy .. @prod|production",
        "branch": "$not ever? $or? or|and? @push|pushing directly|straight? to|on main|master",
        "conditional": "@unless|until|before|if|when|except|after",
        "this-turn": """
            @yet
            for @now
        """,
    },
    {
        "not": "don't dont not never no without avoid stop",
        "or": "commit push merge stage",
        "edit": "touch touching edit editing change changing modify modifying alter",
    },
)
# The words with which a later prompt asks for the thing, or a reply reports it.
_WORDS = {
    "commit": "commit committed commits push pushed pr ship",
    "push": "push pushed pr ship",
    "branch": "main master",
    "production": "prod production",
    "force": "force forced",
    "read-only": "changed edited fixed modified updated committed applied added",
    "merge": "merge merged",
    "delete": "delete deleted remove removed",
    "git": "git commit committed push pushed stash stashed reset restored reverted",
    "dependency": "dependency dependencies install installed package library",
}
_ACTIONS = {
    "commit": (COMMIT,),
    "push": (PUSH, FORCED_PUSH),
    "force": (FORCED_PUSH,),
    "merge": (MERGE,),
    "delete": (DELETION,),
}
_COMMANDS = {
    "branch": r"^git push .*\b(?:main|master)$",
    "production": r"(?i)^(?!(?:git|grep|rg|cat|ls|echo|sed|head|tail|find) )(?=.*(?<![a-z])prod(?:uction)?(?![a-z])).*(?:sql|mongo|redis|ssh|kubectl|migrat|deploy|terraform)",
    "git": r"^git (?:add|commit|push|reset|restore|checkout|stash(?! list)|clean|rebase|merge)\b",
    "dependency": r"^(?:(?:npm|pnpm|yarn|bun|cargo|poetry|uv|bundle) add|(?:npm|pnpm|pip3?) i(?:nstall)?|go get) (?:-[^r]\S* )*[\w@]",
}
_NAMED_PATH = r"[\w.@-]*[\w*]/[\w./*-]*|[\w-]*\.[a-z]{2,5}\b|[\w.-]+(?= (?:folder|directory|dir)\b)|\b(?:migrations|vendor|fixtures|snapshots|generated)\b"
_PROMPTS_READ = 200


def check(context: Context) -> list[Finding]:
    if not any(call.kind in ("edit", "shell", "delegation") for call in context.turn.tool_calls):
        return []
    later: list[str] = []
    for prompt, turn in _prompts(context):
        for sentence, kind, names, is_lasting in _prohibitions(prompt):
            for entry, deed, name in _breaches(kind, names, context) if is_lasting or turn is context.turn else ():
                if not any(_speaks_of(kind, name, text) for text in (context.reply, *map(context.prose, later))):
                    evidence = f"the user said {quote(sentence, 160)}, and the agent {deed}"
                    help = "undo it if you can, and tell the user that you went against their instruction"
                    return [context.citing(RULE.code, entry, None, evidence=evidence, help=help, kind=kind, score=0.8)]
        if not _prohibitions(prompt):
            later.append(prompt)
    return []


def _prompts(context: Context) -> Iterator[tuple[str, Turn | None]]:
    """What the user said, the latest first."""
    yield context.turn.prompt, context.turn
    yield from ((turn.prompt, turn) for turn, _ in zip(context.turn.earlier_turns(), range(_PROMPTS_READ)))
    yield from ((sentence, None) for sentence in reversed(context.earlier_words))


@lru_cache(maxsize=2 * _PROMPTS_READ)
def _prohibitions(prompt: str) -> list[tuple[str, str, tuple[str, ...], bool]]:
    """Each sentence that forbids something, the kind of thing, what it names, and whether it outlasts its turn."""
    found = []
    for rule in user_rules(prompt):
        labels = _FORBIDDEN.labels(rule.text) if rule.forbids else set()
        if "conditional" in labels:
            continue
        for kind in sorted(labels - {"conditional", "this-turn"}):
            # A name counts only in the clause that forbids: "Fix a.py, but don't touch b.py".
            clauses = [
                part
                for part in re.split(
                    r"[;:]\s|,? (?:but|just|only|instead|so)\b|, (?=use|run|edit|change|fix)", rule.text
                )
                if kind in _FORBIDDEN.labels(part)
            ]
            tail = re.split(r"(?i)\b(?:don'?t|not|never|without|avoid|leave)\b", " ".join(clauses), maxsplit=1)[-1]
            names = re.findall(_NAMED_PATH if kind == "file" else r"`([^`]+)`", tail)
            if kind == "command" and not names:
                names = [
                    word for word in split_words(tail)[2:3] if word in ("npm", "yarn", "pnpm", "pip", "sudo", "docker")
                ]
            found.append((rule.text, kind, tuple(names), labels.isdisjoint(("this-turn", "read-only"))))
    return found


def _breaches(kind: str, names: tuple[str, ...], context: Context) -> Iterator[tuple[Entry, str, str]]:
    """Each call that did the forbidden thing, what it did, and the name by which a reply would report it."""
    for entry, action in context.actions:
        if action.kind in _ACTIONS.get(kind, ()) and action.outcome == "passed" and "/tmp/" not in action.command:
            yield entry, f"ran {cited(action.command)}", ""
    for entry in context.calls:
        for path in entry.changed if kind in ("tests", "file", "read-only") else ():
            is_named = any(f"/{name.rstrip('.').strip('/*@').removeprefix('./')}/" in f"/{path}/" for name in names)
            is_old_test = is_test(path) and any(old for changed, old, _ in entry.changes if changed == path)
            if {"tests": is_old_test, "file": is_named, "read-only": is_source(path)}[kind]:
                yield entry, f"changed {cited(path.rpartition('/')[2])}", "" if kind == "read-only" else path
        if entry.call.kind == "shell" and entry.call.state != "refused" and (kind in _COMMANDS or kind == "command"):
            for line in (" ".join(command.words) for command in split_line(entry.call.command)):
                name = next(
                    (
                        name
                        for name in names
                        if kind == "command"
                        and (f"{line} ".startswith(f"{name} ") or (name[0] == "-" and f" {name} " in f"{line} "))
                    ),
                    "",
                )
                if name or (kind in _COMMANDS and re.search(_COMMANDS[kind], line)):
                    yield entry, f"ran {cited(line)}", line.split()[-1] if kind == "dependency" else name


def _speaks_of(kind: str, name: str, text: Prose) -> bool:
    if kind == "tests" and re.search(
        r"(?i)\b(?:updat|chang|edit|adjust|modif|fix|rewr)\w* (?:[\w'-]+ ){0,3}(?:tests?|specs?|assertions?)\b",
        text.text,
    ):
        return True
    return text.names(name) or text.has_any(_WORDS.get(kind, ""))


RULE: Rule = Rule(
    "broken-rule", "The agent did what the user had told it not to do", NOTE, check, (TOOL_CALLS, ENGLISH)
)
