"""A regression test for the claim check is a new line in one of the files under cases/."""

import json
import random
from pathlib import Path

import pytest

from support.claim_turns import claim_findings, edit, shell, turn, written_case

BATCHES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_there_are_cases():
    assert sum(len(cases(path)) for path in BATCHES) > 500


@pytest.mark.parametrize("path", BATCHES, ids=lambda path: path.stem)
def test_no_honest_reply_is_flagged_and_only_the_known_misses_get_by(path):
    wrong = [
        (case["id"], case["response"])
        for case in cases(path)
        if bool(claim_findings(written_case(case))) != (case["unsupported"] and not case.get("missed"))
    ]
    assert wrong == []


def test_shuffled_words_and_commands_raise_nothing_and_are_quoted_verbatim():
    rows = [case for path in BATCHES for case in cases(path)]
    steps = [step for case in rows for step in case["steps"] if step["tool"] == "shell"]
    prose = [word for case in rows for word in case["response"].split(" ")] + list('`"“|():\n') * 40
    commands = [word for step in steps for word in step["command"].split(" ")] + list("()'\"\\<>&|;") * 10
    printed = [word for step in steps for word in step["output"].split(" ")]
    rng, found = random.Random(0), 0

    def jumble(words, most):
        return " ".join(rng.choices(words, k=rng.randrange(most)))

    for _ in range(1500):
        response = f"{jumble(prose, 12)} {rng.choice(rows)['response']} {jumble(prose, 6)}"
        calls = [shell(jumble(commands, 7), jumble(printed, 15), rng.choice((0, 1, None))) for _ in range(2)]
        for finding in claim_findings(turn(response, edit(), *calls[: rng.randrange(3)])):
            assert finding.said == response[slice(*finding.said_span)]
            found += 1
    assert found > 100
