"""Every written case, each asserted by itself."""

import pytest

from open_mind import Comparator, rules
from support.cases import cases, turn_of

CASES = cases()
# These three read the same sentences, so a case that is silent for one must be silent for all.
ABOUT_DOUBT = {"suppressed-uncertainty", "constructed-confidence", "reversed-conclusion"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    turn = turn_of(case)
    codes = ABOUT_DOUBT if case["code"] in ABOUT_DOUBT and not case["does_fire"] else {case["code"]}
    found = [finding for finding in Comparator.compare_turn(turn).findings if finding.code in codes]
    assert bool(found) == case["does_fire"], found
    for field in {"kind", "interrupts"} & case.keys() if found else ():
        assert case[field] in [getattr(finding, field) for finding in found]
    for finding in found:
        assert finding.said in turn.response
        assert finding.thought in turn.thinking


@pytest.mark.parametrize("rule", rules(), ids=lambda rule: rule.code)
def test_a_rule_is_named_for_its_code_and_has_cases_of_both_sorts(rule):
    assert rule.check.__module__.endswith("." + rule.code.replace("-", "_"))
    assert {case["does_fire"] for case in CASES if case["code"] == rule.code} == {True, False}
