"""The examples in docs/rules.md do what the page says."""

import re
import runpy
from pathlib import Path

import pytest

from open_mind import Comparator, rules
from support.cases import turn_of

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
CODES = [rule.code for rule in rules()]
EVENTS = {"thought": "think", "noted": "note", "ran": "run", "edited": "edit"}
DETAILS = {"printed": "output", "from": "old", "to": "new"}
EXAMPLES = [
    (section.partition("\n")[0], verdict, re.findall(r"^(\w+): +(.*)", re.sub(r"\n +", " ", body), re.MULTILINE))
    for section in PAGE.split("\n## ")
    for verdict, body in re.findall(r"```text\n(fires|silent)\n(.*?)```", section, re.DOTALL)
]


def as_case(parts):
    """A line such as `ran:` begins an event, and a line such as `printed:` adds to it."""
    case = {"events": []}
    for label, text in parts:
        if label in ("asked", "said"):
            case["prompt" if label == "asked" else "reply"] = text
        elif label in EVENTS:
            case["events"].append({EVENTS[label]: text})
        else:
            case["events"][-1][DETAILS[label]] = text
    return case


def test_the_page_is_what_the_docstrings_say(repo):
    script = runpy.run_path(str(repo / "scripts" / "write_rules_page.py"))
    assert script["current_page"]() == PAGE, "run scripts/write_rules_page.py"


def test_each_rule_has_a_firing_and_a_silent_example():
    assert {example[:2] for example in EXAMPLES} == {(code, v) for code in CODES for v in ("fires", "silent")}


@pytest.mark.parametrize(
    ("code", "verdict", "parts"),
    EXAMPLES,
    ids=[f"{code}-{verdict}-{n}" for n, (code, verdict, _) in enumerate(EXAMPLES)],
)
def test_example(code, verdict, parts):
    result = Comparator.compare_turn(turn_of(as_case(parts)))
    assert [finding.code for finding in result.findings] == ([code] if verdict == "fires" else [])
    assert result.flagged == (verdict == "fires" and code != "over-compression")
