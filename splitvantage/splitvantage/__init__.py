"""One task, two models, and what each dropped."""

from ._report import Disagreement, Report, Side
from ._split import split

__all__ = ["Disagreement", "Report", "Side", "split"]
