"""How well splitvantage sees, from the wording alone, that two models' answers to one question disagree.

    python bench/disagreements.py FOLDER

FOLDER holds JSON Lines files of graded answers (`question`, `response`, `correct`). A right and a wrong answer
disagree and two right ones do not; nothing is known of two wrong ones.
"""

from __future__ import annotations

import argparse
import itertools
from collections import defaultdict
from pathlib import Path

from _stats import records, share

from splitvantage import split


def disagree(question: str, a: str, b: str) -> bool:
    return bool(split(question, lambda prompt: a, lambda prompt: b).disagreements)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.glob("*.jsonl"))
    if not paths:
        parser.error("the folder holds no .jsonl files")
    for path in paths:
        graded = defaultdict(list)
        for record in records(path):
            if record.get("correct") is not None and record.get("question"):
                graded[record["question"]].append(record)
        found: dict[int, list[bool]] = {1: [], 2: []}
        for question, answers in graded.items():
            for a, b in itertools.combinations(answers, 2):
                if right := a["correct"] + b["correct"]:
                    found[right].append(disagree(question, a["response"], b["response"]))
        if found[1] or found[2]:
            print(f"{path.stem:14}found {share(found[1])!s:32}false alarms {share(found[2])}")


if __name__ == "__main__":
    main()
