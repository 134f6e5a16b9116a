"""Rates and totals from a log of runs."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable
from typing import Any

from ._layout import VERDICTS
from ._records import AMOUNT, COUNT, FLAG, one_of, read_records

_FLAGS = ("success", "first_pass", "exploration_used", "escalated")
_COUNTS = (
    "approach_count",
    "revisions",
    "strategic_backtracks",
    "assumption_backtracks",
    "regressions_introduced",
    "tokens",
)
_AMOUNTS = ("cost", "runtime_seconds")
_FIELDS = {
    **dict.fromkeys((*_FLAGS, "ground_truth_good", "made_up"), FLAG),
    **dict.fromkeys(_COUNTS, COUNT),
    **dict.fromkeys(_AMOUNTS, AMOUNT),
    "final_verdict": one_of(*VERDICTS),
}


def metrics(log: str, *, name: str = "log") -> dict[str, Any]:
    """Summarise the text of a JSON Lines log. Each figure covers only the runs that give its fields.

    Raises InputError, with `name`, the line and the field, for a bad line.
    """
    runs = [run for _, run in read_records(log, name, _FIELDS)]

    def column(field: str) -> list[Any]:
        return [run[field] for run in runs if field in run]

    judged = [(run["final_verdict"].upper(), run.get("ground_truth_good")) for run in runs if "final_verdict" in run]
    return {
        "version": 1,
        "runs": len(runs),
        "made_up": sum(column("made_up")),
        "rates": {
            **{field: _rate(column(field)) for field in _FLAGS},
            "regressed": _rate(count > 0 for count in column("regressions_introduced")),
            **{f"verdict_{word.lower()}": _rate(verdict == word for verdict, _ in judged) for word in VERDICTS},
            "false_pass": _rate(verdict == "PASS" for verdict, good in judged if good is False),
            "false_fail": _rate(verdict == "FAIL" for verdict, good in judged if good is True),
        },
        "totals": {
            **{field: _total(column(field), sum(map(int, column(field)))) for field in _COUNTS},
            **{field: _total(column(field), math.fsum(column(field))) for field in _AMOUNTS},
        },
        "ignored_fields": sorted({field for run in runs for field in run} - _FIELDS.keys()),
    }


def _rate(outcomes: Iterable[bool]) -> dict[str, Any]:
    flags = list(outcomes)
    return {"count": sum(flags), "runs": len(flags), "rate": sum(flags) / len(flags) if flags else None}


def _total(values: list[float], total: float) -> dict[str, Any]:
    if not values:
        return {"total": None, "runs": 0, "mean": None, "median": None}
    return {"total": total, "runs": len(values), "mean": total / len(values), "median": statistics.median(values)}
