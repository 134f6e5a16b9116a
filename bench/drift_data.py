"""The answer records that the drift benchmarks read, and the ranking figure that they share."""

from __future__ import annotations

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from _stats import auroc, records

Row = dict[str, Any]


def answers(data: Path) -> list[Row]:
    """Every record under `answers/`, with its file's name as `source`."""
    paths = sorted((data / "answers").glob("*.jsonl"))
    if not paths:
        raise SystemExit(f"{data}: no answers/*.jsonl; docs/benchmarks.md describes the folder")
    return [{**row, "source": path.stem} for path in paths for row in records(path)]


def groups(rows: Sequence[Row]) -> list[tuple[list[Row], list[Row]]]:
    """The wrong and the right answers of each model on each source."""
    found: dict[tuple[str, str], tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    for row in rows:
        if row["correct"] is not None:
            found[row["source"], row["model"]][row["correct"]].append(row)
    return list(found.values())


def mean_auroc(rows: Sequence[Row], key: str) -> float:
    """The chance that a wrong answer outscores a right one from the same model, averaged over the sources."""
    by_source = defaultdict(list)
    for wrong, right in groups(rows):
        by_source[(wrong or right)[0]["source"]].append(([row[key] for row in wrong], [row[key] for row in right]))
    figures = [figure for figure in map(auroc, by_source.values()) if not math.isnan(figure)]
    return statistics.mean(figures) if figures else math.nan
