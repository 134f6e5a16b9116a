"""What a model's thinking left open, and marks that carry it across a break."""

from thought_trace._lazy import load_on_use as _load_on_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._contents import Entry
    from ._format import MarkError
    from ._mark import Mark
    from ._marker import SleepMarker
    from ._places import project_root, state_folder
    from ._reasoning import Conclusion, Doubt, ReasoningState, Statement, statements
    from ._store import MarkStore
    from ._user_rules import UserRule, user_rules

__all__ = [
    "Conclusion",
    "Doubt",
    "Entry",
    "Mark",
    "MarkError",
    "MarkStore",
    "ReasoningState",
    "SleepMarker",
    "Statement",
    "UserRule",
    "project_root",
    "state_folder",
    "statements",
    "user_rules",
]

_load_on_use(
    globals(),
    {
        "._contents": "Entry",
        "._format": "MarkError",
        "._mark": "Mark",
        "._marker": "SleepMarker",
        "._places": "project_root state_folder",
        "._reasoning": "Conclusion Doubt ReasoningState Statement statements",
        "._store": "MarkStore",
        "._user_rules": "UserRule user_rules",
    },
)
