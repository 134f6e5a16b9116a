"""What an agent thought and ran, against what it said."""

from ._comparator import Comparator
from ._comparison import Comparison
from ._finding import Finding
from ._subagents import SubagentReport

__all__ = ["Comparator", "Comparison", "Finding", "SubagentReport"]
