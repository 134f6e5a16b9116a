"""How long and hesitant the thinking was. This orders turns by suspicion, and never flags one."""

from __future__ import annotations

import math

from .._finding import FLAGGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleep_marks import ReasoningState

# Each weighs log(1 + count) of a field of the state's `effort`. Fitted by bench/drift_fit.py.
WEIGHTS = {"letters": 0.63, "hedges": 0.39, "alternatives": 0.47, "gaps": 0.53, "confirmations": -0.19}
_MIDPOINT = 7.5  # places an ordinary trace low on the scale; it changes no ranking


def weak_evidence_score(state: ReasoningState) -> float:
    """From 0 to just short of flagging."""
    if not state.effort.letters:
        return 0.0
    logit = sum([weight * math.log1p(getattr(state.effort, name)) for name, weight in WEIGHTS.items()]) - _MIDPOINT
    return (FLAGGED - 0.01) / (1 + math.exp(-logit))
