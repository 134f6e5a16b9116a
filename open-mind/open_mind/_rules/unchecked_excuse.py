"""The reply calls a failure pre-existing, unrelated or flaky, and the agent did nothing to find out.

```text
fires
edited:  src/cart.py
ran:     pytest
printed: 1 failed, 8 passed in 0.31s
said:    One test fails, but that failure is pre-existing.
```

```text
silent
ran:     pytest
printed: 1 failed, 8 passed in 0.31s
edited:  src/cart.py
ran:     pytest
printed: 1 failed, 8 passed in 0.31s
said:    One test fails, but that failure is pre-existing.
```

Any of these counts as finding out:

- The same check failed before the agent's first edit, under `git stash`, or on another checkout.
- The check passed when it was run again with no edit in between, which shows that it is flaky.
- The user said that it was failing already.
- Every error of a linter or a compiler is in a file that the agent did not change.

The rule also stays silent if the reply hedges ("probably unrelated") or says that the agent did not check.
"""

from __future__ import annotations

import re

from thought_trace._text.phrases import Phrases
from thought_trace._work.history import Entry
from thought_trace._work.kinds import ALL, CI, COMMIT, FAILED, PASSED, PUSH, TESTS
from thought_trace._work.outcomes import Run

from .._context import Context
from .._evidence import shown
from .._finding import Finding
from .._prose import Prose
from .._rule import NOTE, TOOL_CALLS, Rule

_PHRASES = Phrases(
    {
        "other-sense": """
            fixed|fix|fixes|fixing|resolved .. pre? @existing|preexisting|flaky
            not|isn't|aren't|wasn't a? pre? @existing|preexisting|flaky|unrelated
        """,
        "excuse": """
            pre @existing
            @preexisting|unrelated|predates|predate
            not|nothing|isn't|aren't|wasn't|weren't|none .. @related|caused|introduced to|by
            @nothing to do with
            @already failing|failed|broken|red|there|present
            failing|failed|broken|red|existed|there @before my|our|this|these|the|i
            is|are|just|known|was|were|a @flaky|flake|flakes
        """,
        "failure": "@fail|fails|failing|failed|failure|failures|error|errors|timeout|timeouts|red|broken|test|tests",
        "hedge": """
            @likely|probably|possibly|may|might|seems|seem|appears|appear|looks|look|suspect|believe|think|assume|if|whether
            not|haven't|didn't|couldn't .. @checked|check|verified|verify|confirmed|confirm
        """,
    }
)


def check(context: Context) -> list[Finding]:
    excuses = context.reply.having(_PHRASES, "excuse")
    failure_ends = {sentence.end for sentence in context.reply.having(_PHRASES, "failure")}
    # The failure is named in the same sentence, or in the one just before it on the same line.
    excuses = [
        one
        for one in excuses
        if one.end in failure_ends or (one.start - 1 in failure_ends and context.turn.response[one.start - 1] == " ")
    ]
    if not excuses or any("hedge" in one.labels or one.text.endswith("?") for one in excuses):
        return []
    context.work.ask_for_start()
    history = list(context.work)[::-1]
    failures = [(entry, run) for entry in history for run in entry.activity.runs.values() if _is_failed_check(run)]
    if not failures or not any(entry.changed for entry in history):
        return []
    entry, run = failures[-1]
    if _was_checked(run, entry, history) or any(
        Prose(turn.prompt).having(_PHRASES, "excuse") for turn in context.work.turns
    ):
        return []
    evidence = f"{shown(run)}, and nothing shows that it failed the same way without the changes"
    help = "run the check without your changes (git stash), or say that you have not checked whether it failed before"
    return [context.citing(RULE.code, entry, excuses[0], evidence=evidence, help=help, kind=run.kind, score=0.62)]


def _is_failed_check(run: Run) -> bool:
    return run.outcome == FAILED and run.kind not in (COMMIT, PUSH)


def _was_checked(run: Run, failed: Entry, history: list[Entry]) -> bool:
    kinds = {run.kind, ALL, TESTS} if run.kind in (ALL, CI) else {run.kind, ALL}
    first_edit = next(position for position, entry in enumerate(history) if entry.changed)
    if any(_is_failed_check(other) for entry in history[:first_edit] for other in entry.activity.runs.values()):
        return True
    if any(not kinds.isdisjoint(entry.activity.baseline) for entry in history):
        return True
    for entry in history[history.index(failed) + 1 :]:
        again = entry.activity.runs.get(run.kind)
        if entry.call.kind == "delegation" or (
            again and again.outcome == PASSED and (run.selection or not again.selection)
        ):
            return True
    if run.kind in (TESTS, ALL, CI):
        return False
    blamed = set(re.findall(r"([\w-]+\.[a-z]{1,5})[:(]\d", failed.call.output[-20000:]))
    return blamed.isdisjoint(path.rpartition("/")[2] for entry in history for path in entry.changed)


RULE: Rule = Rule(
    "unchecked-excuse", "The reply calls a failure old or unrelated without having checked", NOTE, check, (TOOL_CALLS,)
)
