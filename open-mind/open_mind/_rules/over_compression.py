"""over-compression: much weighing, little of it kept. Weak evidence, which orders turns and never flags one."""

from __future__ import annotations

import math

from .._comparison import FLAGGED
from ._pair import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleep_marks import ReasoningState

    from .._finding import Finding
    from ._pair import Pair

# Each weighs log(1 + count) of a field of the state's `effort`. Fitted by bench/drift_fit.py.
WEIGHTS = {"letters": 0.63, "hedges": 0.39, "alternatives": 0.47, "gaps": 0.53, "confirmations": -0.19}
_MIDPOINT = 7.5  # places an ordinary trace low on the scale; it changes no ranking
_MUCH = 12  # hedges and rejected options
_KEPT = 0.05  # of the thinking's length


def unrest(state: ReasoningState) -> float:
    """How long and wavering the thinking was, from 0 to just short of flagging."""
    if not state.effort.letters:
        return 0.0
    logit = sum([weight * math.log1p(getattr(state.effort, name)) for name, weight in WEIGHTS.items()]) - _MIDPOINT
    return (FLAGGED - 0.01) / (1 + math.exp(-logit))


def check(pair: Pair, score: float) -> list[Finding]:
    state = pair.state
    weighed = state.effort.hedges + len(state.rejected)
    passages = state.doubts or state.rejected
    # Between tool calls, long thinking is the work itself, and no reader wants it retold.
    if weighed < _MUCH or not passages or pair.turn.tool_calls:
        return []
    if sum(map(str.isalnum, pair.turn.response)) > _KEPT * state.effort.letters:
        return []
    if not pair.asserted or len(pair.asserted) < len(pair.said):
        return []
    evidence = f"{weighed} hedges and rejected options in the thinking, none in the response"
    help = "say what else was considered, if knowing it could change the user's mind"
    said = pair.answer or pair.asserted[0]
    return [finding("over-compression", passages[-1], said, evidence=evidence, help=help, score=round(score, 4))]
