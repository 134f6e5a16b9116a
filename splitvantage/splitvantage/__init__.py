"""One task, two models, and what each dropped."""

from ._report import Disagreement, Report, Side
from ._split import Interrupted, split

__all__ = ["Disagreement", "Interrupted", "Report", "Side", "split"]
