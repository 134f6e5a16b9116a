"""One task, two models, and what each answer left out."""

from ._parts import Disagreement, Side
from ._report import Report
from ._split import Interrupted, split

__all__ = ["Disagreement", "Interrupted", "Report", "Side", "split"]
