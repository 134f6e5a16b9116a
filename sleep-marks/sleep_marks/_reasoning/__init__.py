"""The one extractor of doubts, options and intent from a model's thinking."""

from ._items import Conclusion, Doubt, NextStep, Rejection
from ._state import ReasoningState

__all__ = ["Conclusion", "Doubt", "NextStep", "ReasoningState", "Rejection"]
