"""The briefing that opens a turn."""

from ._briefing import briefing, reminder
from ._loose_ends import loose_ends

__all__ = ["briefing", "loose_ends", "reminder"]
