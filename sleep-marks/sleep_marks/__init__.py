"""What a model's thinking left open, and marks that carry it across a break."""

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
