"""Fit the weights of the score below 0.5, and cross-validate them by source and by model.

Usage: python bench/drift_fit.py --data DIR

The fit is a logistic regression on pairs of a wrong and a right answer from the same model and source, every source
counting equally. The weights that it prints belong in open_mind/_thinking/weak_evidence.py.
"""

from __future__ import annotations

import argparse
import math
import random
from collections.abc import Sequence
from pathlib import Path

from drift_data import Row, answers, groups, mean_auroc

from open_mind import Comparator
from open_mind._thinking.weak_evidence import WEIGHTS
from sleep_marks import ReasoningState

PAIRS = 600  # drawn from each source
STEPS = 150
SHRINK = 0.02  # the L2 penalty


def fit(rows: Sequence[Row]) -> list[float]:
    rng = random.Random(0)
    differences = []
    for source in sorted({row["source"] for row in rows}):
        models = [group for group in groups([row for row in rows if row["source"] == source]) if all(group)]
        sizes = [len(wrong) * len(right) for wrong, right in models]
        for wrong, right in rng.choices(models, sizes, k=PAIRS) if models else ():
            differences.append([a - b for a, b in zip(rng.choice(wrong)["features"], rng.choice(right)["features"])])
    weights = [0.0] * len(WEIGHTS)
    for _ in range(STEPS):
        errors = [1 / (1 + math.exp(dot(weights, difference))) for difference in differences]
        slopes = [dot(errors, column) / len(errors) for column in zip(*differences)]
        weights = [weight + slope - SHRINK * weight for weight, slope in zip(weights, slopes)]
    return weights


def dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit and cross-validate the weights of the score below 0.5.")
    parser.add_argument("--data", type=Path, required=True, help="a folder laid out as docs/benchmarks.md describes")
    rows = [row for row in answers(parser.parse_args().data) if row["correct"] is not None]
    for row in rows:
        effort = ReasoningState.extract(row["thinking"], ending_only=True).effort
        row["features"] = [math.log1p(getattr(effort, name)) for name in WEIGHTS]
        row["flagged"] = Comparator.compare(row["thinking"], row["response"]).flagged
        row["length"] = len(row["thinking"])
    print("fitted on everything:", {name: round(weight, 2) for name, weight in zip(WEIGHTS, fit(rows))})
    print(f"AUROC of thinking length: {mean_auroc(rows, 'length'):.3f}")
    for key in ("source", "model"):
        for left_out in sorted({row[key] for row in rows}):
            weights = fit([row for row in rows if row[key] != left_out])
            for row in (row for row in rows if row[key] == left_out):
                row["weak"] = dot(weights, row["features"])
                row["whole"] = row["weak"] + 1000 * row["flagged"]
        weak, whole = mean_auroc(rows, "weak"), mean_auroc(rows, "whole")
        print(f"AUROC with each {key} left out of the fit: {weak:.3f}; with flagged turns on top: {whole:.3f}")


if __name__ == "__main__":
    main()
