"""What an agent thought and ran, against what it said."""

from ._comparator import Comparator
from ._comparison import Comparison, SubagentReport
from ._finding import Finding
from ._receipt import Receipt, receipt
from ._rules import rules

__all__ = ["Comparator", "Comparison", "Finding", "Receipt", "SubagentReport", "receipt", "rules"]
