"""What an agent thought and ran, against what it said."""

from thought_trace._lazy import load_on_use as _load_on_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._comparator import Comparator
    from ._comparison import Comparison, SubagentReport
    from ._finding import Finding
    from ._receipt import Receipt, receipt
    from ._rules import rules

__all__ = ["Comparator", "Comparison", "Finding", "Receipt", "SubagentReport", "receipt", "rules"]

_load_on_use(
    globals(),
    {
        "._comparator": "Comparator",
        "._comparison": "Comparison SubagentReport",
        "._finding": "Finding",
        "._receipt": "Receipt receipt",
        "._rules": "rules",
    },
)
