"""The one extractor of doubts, options and intent from a model's thinking."""

from ._items import Conclusion, Doubt, NextStep, Objection, Rejection, Statement
from ._state import ReasoningState
from ._statements import statements

__all__ = ["Conclusion", "Doubt", "NextStep", "Objection", "ReasoningState", "Rejection", "Statement", "statements"]
