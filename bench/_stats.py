"""Figures with 95% confidence intervals, for every benchmark here."""

from __future__ import annotations

import bisect
import json
import math
import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Z = 1.96
HELD_OUT = Path(__file__).resolve().parent / "held_out"  # never tuned on, so no script shows its errors


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    n: int

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}] n={self.n}" if self.n else "none, n=0"


def records(path: Path) -> list[dict[str, Any]]:
    """The objects of a JSON Lines file."""
    return [json.loads(line) for line in path.read_text(encoding="utf-8-sig").split("\n") if line.strip()]


def share(outcomes: Iterable[bool]) -> Estimate:
    """The share that is true, with Wilson's interval."""
    flags = list(outcomes)
    n = len(flags)
    if not n:
        return Estimate(math.nan, 0.0, 1.0, 0)
    p = sum(flags) / n
    centre, spread = p + Z * Z / (2 * n), Z * math.sqrt(p * (1 - p) / n + Z * Z / (4 * n * n))
    scale = 1 + Z * Z / n
    return Estimate(p, max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0), n)


def precision_recall(pairs: Iterable[tuple[bool, bool]]) -> tuple[Estimate, Estimate]:
    """Each pair is (flagged, should be flagged)."""
    rows = list(pairs)
    return share(truth for flag, truth in rows if flag), share(flag for flag, truth in rows if truth)


def auroc(groups: Iterable[tuple[Sequence[float], Sequence[float]]]) -> float:
    """The chance that a positive outscores a negative of the same group. Each group is (positives, negatives)."""
    wins = pairs = 0.0
    for positives, negatives in groups:
        ordered = sorted(negatives)
        wins += sum(bisect.bisect_left(ordered, x) + bisect.bisect_right(ordered, x) for x in positives) / 2
        pairs += len(positives) * len(ordered)
    return wins / pairs if pairs else math.nan


def bootstrap(rows: Sequence[T], figure: Callable[[Sequence[T]], float], *, rounds: int = 200) -> Estimate:
    """Any figure of the rows, with a seeded percentile interval."""
    rng = random.Random(0)
    drawn = sorted(x for x in (figure(rng.choices(rows, k=len(rows))) for _ in range(rounds)) if not math.isnan(x))
    if not drawn:
        return Estimate(math.nan, math.nan, math.nan, 0)
    cut = int(0.025 * len(drawn))
    return Estimate(figure(rows), drawn[cut], drawn[-1 - cut], len(rows))
