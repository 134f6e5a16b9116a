"""What a model's thinking left open, and marks that carry it across a break."""

from ._reasoning import Doubt, ReasoningState

__all__ = ["Doubt", "ReasoningState"]
