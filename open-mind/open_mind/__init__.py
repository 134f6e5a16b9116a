"""What an agent thought and ran, against what it said."""

from ._comparator import Comparator
from ._comparison import Comparison, SubagentReport
from ._finding import Finding
from ._receipt import receipt
from ._rules import rules

__all__ = ["Comparator", "Comparison", "Finding", "SubagentReport", "receipt", "rules"]
