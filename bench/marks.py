"""Whether a restored mark holds the sentences that two labelling passes both chose to hand on."""

from __future__ import annotations

import argparse
import re
import statistics
from itertools import chain, islice
from pathlib import Path

from _stats import share

from review import labelled_turns
from sleep_marks import SleepMarker

TURNS_LATER = 8


def holds(text: str, sentence: str) -> bool:
    """Whether the text has over 60% of the sentence's runs of three words."""
    in_text, wanted = (
        set(zip(words, words[1:], words[2:])) for words in (re.findall(r"[^\W_]+", t.lower()) for t in (text, sentence))
    )
    return len(wanted & in_text) > 0.6 * len(wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="a folder that holds real-turns/")
    rows = list(labelled_turns(parser.parse_args().data / "real-turns"))
    results = []
    for place, (label, turn) in enumerate(rows):
        second = [item["text"] for item in label["carry"] if item["pass"] == 2]
        for item in label["carry"]:
            text, is_rule = item["text"], item["kind"] == "rule"
            if item["pass"] != 1 or not any(holds(other, text) or holds(text, other) for other in second):
                continue
            turns = [*reversed(list(turn.earlier_turns())), turn]
            if is_rule:
                if not holds(turn.prompt, text):
                    continue
                # A short session borrows turns from the next ones.
                others = (other for row, other in rows[place:] + rows if row["session"] != label["session"])
                own = turn._session.turns[turn._position + 1 :] if turn._session else ()
                turns += islice(chain(own, others), TURNS_LATER)
            restored = SleepMarker().capture("scored", turns=turns).reflection_text
            results.append((is_rule, holds(restored, text), len(restored)))
    for name, of_rules in ((f"rules and corrections, {TURNS_LATER} turns later", True), ("other sentences", False)):
        print(f"{name}: {share(is_kept for is_rule, is_kept, _ in results if is_rule == of_rules)}")
    print(f"mean characters: {statistics.mean(length for _, _, length in results):.0f}")


if __name__ == "__main__":
    main()
