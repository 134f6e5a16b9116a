"""A pack of eight skills, with its validator, metrics and behavioural evals."""

from ._evals import Case, Evaluation, read_cases
from ._layout import pack_folder, skill_files
from ._metrics import metrics
from ._validate import Problem, validate

__all__ = ["Case", "Evaluation", "Problem", "metrics", "pack_folder", "read_cases", "skill_files", "validate"]
