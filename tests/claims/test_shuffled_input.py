"""The claim check on random mixtures of the written cases."""

import random

from support.cases import cases
from support.claim_turns import claim_findings, edit, shell, turn


def test_shuffled_words_and_commands_raise_nothing_and_are_quoted_verbatim():
    rows = cases("unsupported-claim")
    steps = [step for case in rows for step in case["events"] if "run" in step]
    prose = [word for case in rows for word in case["reply"].split(" ")] + list('`"“|():\n') * 40
    commands = [word for step in steps for word in step["run"].split(" ")] + list("()'\"\\<>&|;") * 10
    printed = [word for step in steps for word in step.get("output", "").split(" ")]
    rng, found = random.Random(0), 0

    def jumble(words, most):
        return " ".join(rng.choices(words, k=rng.randrange(most)))

    for _ in range(1500):
        response = f"{jumble(prose, 12)} {rng.choice(rows)['reply']} {jumble(prose, 6)}"
        calls = [shell(jumble(commands, 7), jumble(printed, 15), rng.choice((0, 1, None))) for _ in range(2)]
        for finding in claim_findings(turn(response, edit(), *calls[: rng.randrange(3)])):
            assert finding.said == response[slice(*finding.said_span)]
            found += 1
    assert found > 100
