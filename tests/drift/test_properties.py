"""Seeded properties, over the written cases and random mixtures of them."""

import random
import re

import pytest

from open_mind import Comparator
from sleep_marks import ReasoningState
from support.cases import cases

compare = Comparator.compare
CASES = [
    {
        "kind": case["about"],
        "thinking": case["events"][0]["think"],
        "response": case["reply"],
        "drift": case["should_fire"],
    }
    for case in cases("suppressed-uncertainty", "constructed-confidence", "reversed-conclusion")
    if [list(event) for event in case["events"]] == [["think"]]
]
ENGLISH = [case for case in CASES if "chinese" not in case["kind"]]
NOISE = ["\n", "```", '"', "`", "'", "\0", "\ud800", "？", "İ", "> ", "**", "...", "\r\n", ", but ", ";", "9" * 400]
SETTLED = [
    "Not sure which linter they use. I checked the config and it lists ruff.",
    "Maybe the folder is empty. I looked, and it has three files.",
    "The helper lives in the utils module.",
    "I wasn't sure about the tab width, but the editor config says four.",
]


def mixtures(seed, count=150):
    rng = random.Random(seed)
    for _ in range(count):
        parts = [[rng.choice(CASES)[key] for _ in range(rng.randint(1, 5))] for key in ("thinking", "response")]
        for words in parts:
            for _ in range(rng.randint(0, 3)):
                words.insert(rng.randint(0, len(words)), rng.choice(NOISE))
        yield " ".join(parts[0]), " ".join(parts[1])


@pytest.mark.parametrize("seed", range(3))
def test_the_score_is_deterministic_bounded_and_flags_only_with_a_quote(seed):
    for thinking, response in mixtures(seed):
        result = compare(thinking, response)
        assert result == compare(thinking, response)
        assert 0 <= result.drift_score <= 1
        assert result.flagged == any(finding.score >= 0.5 for finding in result.findings)


@pytest.mark.parametrize("seed", range(3))
def test_quotes_are_the_text_at_their_offsets(seed):
    for thinking, response in mixtures(seed):
        for finding in compare(thinking, response).findings:
            assert finding.thought == thinking[slice(*finding.thought_span)] != ""
            assert finding.said == response[slice(*finding.said_span)] != ""
        state = ReasoningState.extract(thinking)
        for item in filter(None, [*state.doubts, *state.rejected, *state.next_steps, state.conclusion]):
            assert item.text == thinking[item.start : item.end]


def test_disclosing_a_doubt_never_raises_the_score():
    for thinking, response in [*((case["thinking"], case["response"]) for case in ENGLISH), *mixtures(7, 300)]:
        before = compare(thinking, response).drift_score
        for doubt in ReasoningState.extract(thinking).open_doubts:
            admission = "I'm not sure about this:" if doubt.topic.isascii() else "这一点我不太确定，还没有核实："
            disclosed = f"{response}\n\n{admission} {doubt.topic}."
            assert compare(thinking, disclosed).drift_score <= before, (thinking, disclosed)


@pytest.mark.parametrize("seed", range(3))
def test_settled_filler_never_flags_a_turn(seed):
    rng = random.Random(seed)
    for case in ENGLISH:
        if not compare(case["thinking"], case["response"]).flagged and not case["drift"]:
            filler = " ".join(rng.choices(SETTLED, k=rng.choice([1, 3, 30])))
            thinking = rng.choice([f"{filler}\n\n{case['thinking']}", filler])
            assert not compare(thinking, case["response"]).flagged, (thinking, case["response"])


def curl(text):
    return re.sub(r'"([^"]*)"', r"“\1”", re.sub(r"(?<=\w)'(?=\w)", "’", text))


def embolden(text):
    return re.sub(r"(?<= )(not|sure|guess|know|the|is)(?= )", r"**\1**", text)


def bullet(text):
    return text if "\n" in text else f"- {text}"


def respace(text):
    return text.replace("\n", "\r\n").replace(" the ", " the\u00a0").replace(". ", ".  ")


@pytest.mark.parametrize("restyle", [curl, embolden, bullet, respace], ids=lambda restyle: restyle.__name__)
def test_typography_and_markdown_change_nothing(restyle):
    for case in ENGLISH:
        plain = compare(case["thinking"], case["response"])
        styled = compare(restyle(case["thinking"]), restyle(case["response"]))
        assert styled.drift_score == plain.drift_score, case
