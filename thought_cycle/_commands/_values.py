"""Types of option values, for argparse."""

from __future__ import annotations

import re
import time
from argparse import ArgumentTypeError

_SECONDS = {"m": 60, "h": 3600, "d": 86400, "w": 604800}


def moment(text: str) -> float:
    """An age or a local date and time, as seconds since the epoch."""
    from datetime import datetime

    if age := re.fullmatch(r"(\d{1,9}) ?(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)", text):
        return time.time() - int(age[1]) * _SECONDS[age[2][0]]
    try:
        return datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError, OSError):
        raise ArgumentTypeError(f"{text!r} is neither an age such as 7d nor a date such as 2026-03-01") from None


def score(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or float(text) > 1:
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 1")
    return float(text)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
