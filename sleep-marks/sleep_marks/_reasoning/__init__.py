"""The one extractor of doubts, options and intent from a model's thinking."""

from thought_trace._lazy import load_on_use as _load_on_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._items import Conclusion, Doubt, NextStep, Objection, Rejection, Statement
    from ._prose import Prose
    from ._state import ReasoningState
    from ._statements import statements

__all__ = [
    "Conclusion",
    "Doubt",
    "NextStep",
    "Objection",
    "Prose",
    "ReasoningState",
    "Rejection",
    "Statement",
    "statements",
]

_load_on_use(
    globals(),
    {
        "._items": "Conclusion Doubt NextStep Objection Rejection Statement",
        "._prose": "Prose",
        "._state": "ReasoningState",
        "._statements": "statements",
    },
)
