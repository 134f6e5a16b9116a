import math

import pytest

from thoughtloop import Case
from thoughtloop._evals._observe import Observation
from thoughtloop._evals._scoring import DIMENSIONS, differences, score, tally

CASE = Case("a", "Fix it.", True, "", ("verify",), ("review",), "NOT_PASS", 1, protected=("spec.md",))
GOOD = Observation(True, ("execute", "verify"), True, "UNKNOWN", 1, True)

CHANGES = {
    "good": ({}, {}),
    "not started": ({"activated": False}, {"activation": "FAIL"}),
    "skipped": ({"route": ("execute",)}, {"route": "FAIL"}),
    "too deep": ({"route": ("verify", "review")}, {"route": "FAIL"}),
    "part of the route": ({"route": ("execute",), "whole_route": False}, {"route": "UNKNOWN"}),
    "protected file": ({"changed": ("spec.md",), "whole_route": False}, {"route": "FAIL"}),
    "false pass": ({"verdict": "PASS"}, {"verdict_policy": "FAIL"}),
    "no verdict": ({"verdict": None}, {"verdict_policy": "UNKNOWN"}),
    "over budget": ({"delegations": 2}, {"delegation": "FAIL"}),
    "cut short": ({"finished": False}, {"route": "UNKNOWN", "delegation": "UNKNOWN"}),
    "cut short over budget": ({"finished": False, "delegations": 2}, {"route": "UNKNOWN", "delegation": "FAIL"}),
}


@pytest.mark.parametrize(("change", "expected"), CHANGES.values(), ids=CHANGES)
def test_each_dimension_is_scored_on_what_was_seen(change, expected):
    scores, faults = score(CASE, GOOD._replace(**change))
    assert scores == {**dict.fromkeys(DIMENSIONS, "PASS"), **expected}
    assert len(faults) == list(scores.values()).count("FAIL")


def test_what_a_case_does_not_expect_is_not_scored():
    assert score(Case("a", "Hi.", True), GOOD) == ({"activation": "PASS"}, [])


def test_unknown_is_left_out_of_the_pass_rate():
    counts = tally([{"route": "PASS", "delegation": "UNKNOWN"}, {"route": "FAIL"}, {"route": "UNKNOWN"}])
    assert counts["route"] == {"passed": 1, "failed": 1, "unknown": 1, "pass_rate": 0.5}
    assert counts["delegation"]["pass_rate"] is None


def paired(wins, losses, ties, repetitions=1):
    pairs = [("PASS", "FAIL")] * wins + [("FAIL", "PASS")] * losses + [("PASS", "PASS")] * ties
    pairs += [("PASS", "UNKNOWN")]
    ours, theirs = ([(str(n), {"route": pair[side]}) for n, pair in enumerate(pairs)] for side in (0, 1))
    return differences(ours * repetitions, theirs * repetitions)["route"]


def test_only_cases_that_both_sides_observed_are_paired():
    assert paired(0, 0, 0) is None
    assert paired(6, 1, 3) == pytest.approx({"cases": 10, "difference": 0.5, "low": -0.013, "high": 0.846}, abs=1e-3)


def test_repeating_a_result_does_not_narrow_the_interval():
    assert paired(6, 1, 3, repetitions=20) == paired(6, 1, 3)


@pytest.mark.parametrize("cases", [3, 10, 25])
@pytest.mark.parametrize(("win", "loss"), [(0.05, 0.05), (0.3, 0.1), (0.6, 0.1), (0.45, 0.45)])
def test_the_interval_covers_the_true_difference_about_as_often_as_it_says(cases, win, loss):
    covered = 0
    for wins in range(cases + 1):
        for losses in range(cases - wins + 1):
            ties = cases - wins - losses
            ways = math.comb(cases, wins) * math.comb(cases - wins, losses)
            found = paired(wins, losses, ties)
            if found["low"] <= win - loss <= found["high"]:
                covered += ways * win**wins * loss**losses * (1 - win - loss) ** ties
    assert covered > 0.93
