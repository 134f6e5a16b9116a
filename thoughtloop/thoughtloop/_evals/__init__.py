"""Behavioural evals: labelled cases, run on a host and scored on what was seen."""

from ._cases import Case, read_cases
from ._evaluation import Evaluation

__all__ = ["Case", "Evaluation", "read_cases"]
