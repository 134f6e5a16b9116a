"""A draft as a cold reader meets it: a pass, or the one line that fails and its fix."""

from ._check import ReaderShift
from ._verdict import Verdict

__all__ = ["ReaderShift", "Verdict"]
