"""Numbers in prose, and when two of them say the same."""

from __future__ import annotations

import re

_NUMBER = r"(?<![A-Za-z\d.])(\d{1,3}(?:,\d{3}){1,5}|\d{1,15})([.:]\d{1,15})?(?!\d)(?=[*_`]{0,3} ?(%|[A-Za-z]{0,20}))"
_SPELLED = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SCALES = (24, 60, 100, 1000, 1024, 3600, 1e6, 1e9)  # between units


def amounts(text: str, topic: str = "") -> list[tuple[float, str]]:
    """Each number with its unit: the word after it, if that is one of the topic's. A time of day reads as a decimal."""
    units = {"%", *topic.split()}
    return [
        (float(whole.replace(",", "") + part.replace(":", ".")), word.lower() if word.lower() in units else "")
        for whole, part, word in re.findall(_NUMBER, text)
    ]


def mentions(text: str, value: float) -> bool:
    """Whether the text gives this amount: as it is, in words, rounded or in another unit."""
    if value in range(2, 2 + len(_SPELLED)) and _SPELLED[int(value) - 2] in text.lower():
        return True
    return any(_is_rounded(value, other) or _is_converted(value, other) for other, _ in amounts(text))


def _is_rounded(exact: float, other: float) -> bool:
    if abs(exact - other) > max(0.06 * exact, 0.5):
        return False
    is_year = 1000 < exact < 2100 and not exact % 1
    places = () if is_year else range(-6, 5)
    return any(round(exact, digits) == other for digits in places) or any(
        round(other, digits) == exact for digits in range(5)
    )


def _is_converted(one: float, other: float) -> bool:
    low, high = sorted((one, other))
    return low == high or any(abs(low * scale - high) <= 0.005 * high for scale in _SCALES)
