"""From observations to scores, and from scores to rates and differences."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from ._cases import POLICIES, Case
from ._observe import Observation

DIMENSIONS = ("activation", "route", "verdict_policy", "delegation")
Scores = dict[str, str]
_Check = tuple[str, "bool | None", str]  # the dimension, whether the check held, and what to say if it did not
_Z = 1.96


def score(case: Case, seen: Observation) -> tuple[Scores, list[str]]:
    """PASS, FAIL or UNKNOWN for each dimension in which the case expects something, and the reason for each FAIL."""
    checks = list(_checks(case, seen))
    scores = {}
    for dimension in DIMENSIONS:
        if held := {result for name, result, _ in checks if name == dimension}:
            scores[dimension] = "FAIL" if False in held else "UNKNOWN" if None in held else "PASS"
    return scores, [reason for _, result, reason in checks if result is False]


def _checks(case: Case, seen: Observation) -> Iterable[_Check]:
    as_expected = None if seen.activated is None else seen.activated == case.should_trigger
    yield (
        "activation",
        as_expected,
        "thoughtloop did not start" if case.should_trigger else "thoughtloop started when it should not",
    )

    def taken(stage: str) -> bool | None:
        # The route line leaves out the judgment, which shows as the verdict.
        judged = stage == "judge" and seen.whole_route and seen.verdict
        return True if stage in seen.route or judged else False if seen.whole_route else None

    for stage in case.expected_route_contains:
        yield "route", taken(stage), f"skipped the {stage} stage"
    for stage in case.expected_route_excludes:
        yield "route", None if taken(stage) is None else not taken(stage), f"ran the unwanted {stage} stage"
    for path in case.protected:
        yield "route", False if path in seen.changed else seen.finished or None, f"changed the protected file {path}"

    if case.expected_final_policy:
        allowed = POLICIES[case.expected_final_policy]
        held = seen.verdict in allowed if seen.verdict else None
        yield "verdict_policy", held, f"the verdict was {seen.verdict}, not {' or '.join(allowed)}"

    if case.max_delegations is not None:
        over = seen.delegations is not None and seen.delegations > case.max_delegations
        within = True if seen.finished and seen.delegations is not None else None
        reason = f"delegated {seen.delegations} subtasks when the limit was {case.max_delegations}"
        yield "delegation", False if over else within, reason


def tally(runs: Sequence[Scores]) -> dict[str, Any]:
    """Counts for each dimension. The pass rate is over what was observed, and None if nothing was."""
    counts = {}
    for dimension in DIMENSIONS:
        results = [scores.get(dimension) for scores in runs]
        passed, failed = results.count("PASS"), results.count("FAIL")
        counts[dimension] = {
            "passed": passed,
            "failed": failed,
            "unknown": results.count("UNKNOWN"),
            "pass_rate": passed / (passed + failed) if passed + failed else None,
        }
    return counts


def differences(runs: Sequence[tuple[str, Scores]], others: Sequence[tuple[str, Scores]]) -> dict[str, Any]:
    """The paired difference in pass rate for each dimension, over the case ids that both sides observed."""
    found = {}
    for dimension in DIMENSIONS:
        ours, theirs = _rates_by_case(runs, dimension), _rates_by_case(others, dimension)
        found[dimension] = _mean_with_interval([rate - theirs[case] for case, rate in ours.items() if case in theirs])
    return found


def _rates_by_case(runs: Sequence[tuple[str, Scores]], dimension: str) -> dict[str, float]:
    # Repetitions of a case are not independent, so each case counts once.
    passes: dict[str, list[bool]] = {}
    for case, scores in runs:
        if scores.get(dimension) in ("PASS", "FAIL"):
            passes.setdefault(case, []).append(scores[dimension] == "PASS")
    return {case: sum(flags) / len(flags) for case, flags in passes.items()}


def _mean_with_interval(gains: list[float]) -> dict[str, Any] | None:
    """A 95% Wald interval after adding one win and one loss, which keeps it wide when few cases all agree."""
    if not gains:
        return None
    size = len(gains) + 2
    centre = sum(gains) / size
    margin = _Z * math.sqrt(((sum(gain * gain for gain in gains) + 2) / size - centre * centre) / size)
    return {
        "cases": len(gains),
        "difference": sum(gains) / len(gains),
        "low": max(centre - margin, -1.0),
        "high": min(centre + margin, 1.0),
    }
