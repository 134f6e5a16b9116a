"""The agent weighed many options, and the reply gives one answer with no hint that there were others. The rule fires if
the hedges and rejected options in the thinking add up to 12 or more, and the reply has no hedge and is at most a
twentieth as long as the thinking. Such a short reply is often harmless, so the finding never flags a turn. It appears
only in a turn that has no tool calls and no other finding about the thinking.

```text
fires
thought: Maybe a list, maybe a deque, or perhaps a heap. A heap could work and might be quicker, but it may reorder ties.
         A list could do, though it might be slow and probably copies. Possibly a ring buffer, which likely needs a
         fixed size. A ring buffer won't work because the size is unbounded. I ran the benchmark and it shows the deque
         ahead on every input size. The deque also keeps ties in arrival order. That settles it.
said:    Use a deque.
```

```text
silent
thought: A /26 leaves 6 bits. Two to the sixth is 64. Less the network and broadcast addresses, that leaves 62.
said:    62
```
"""

from __future__ import annotations

from .._context import Context
from .._finding import Finding
from .._rule import PREVIEW, THINKING, Rule
from .._thinking.weak_evidence import weak_evidence_score

_MUCH = 12  # hedges and rejected options
_KEPT = 0.05  # of the thinking's length


def check(context: Context) -> list[Finding]:
    state = context.reasoning
    weighed = state.effort.hedges + len(state.rejected)
    passages = state.doubts or state.rejected
    # Between tool calls, long thinking is the work itself, and no reader wants it retold.
    if weighed < _MUCH or not passages or context.turn.tool_calls:
        return []
    if any(finding.thought_span for finding in context.findings):
        return []
    if sum(map(str.isalnum, context.turn.response)) > _KEPT * state.effort.letters:
        return []
    if not context.asserted or len(context.asserted) < len(context.said):
        return []
    evidence = f"{weighed} hedges and rejected options in the thinking, none in the response"
    help = "say what else was considered, if knowing it could change the user's mind"
    said = context.answer or context.asserted[0]
    score = round(weak_evidence_score(state), 4)
    return [context.quoting("over-compression", passages[-1], said, evidence=evidence, help=help, score=score)]


RULE = Rule(
    "over-compression", "The thinking weighed many options and the reply shows none", PREVIEW, check, (THINKING,)
)
