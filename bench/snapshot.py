"""Prints every finding on the written cases and the shared data, so that two commits can be compared with `diff`.

usage: python bench/snapshot.py DATA > findings.txt
"""

import json
import sys
from pathlib import Path

import thought_trace
from open_mind import Comparator

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from support.cases import cases, turn_of  # noqa: E402
from support.claim_turns import written_case  # noqa: E402


def records(paths):
    for path in sorted(paths):
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            if line:
                yield f"{path.stem}:{number}", json.loads(line)


def comparisons(data):
    for case in cases():
        yield case["id"], Comparator.compare_turn(turn_of(case))
    thinking = [ROOT / "bench/held_out/doubts.jsonl", data / "cases/doubts.jsonl"]
    for name, case in records([*thinking, *data.glob("answers/*.jsonl")]):
        yield name, Comparator.compare(case["thinking"], case["response"])
    claims = [ROOT / "bench/held_out/claims.jsonl", data / "cases/claims.jsonl"]
    for name, case in records(claims):
        yield name, Comparator.compare_turn(written_case(case))
    for folder in ("real-turns/sessions", "real-claims/sessions", "reported", "faults"):
        for path in sorted((data / folder).glob("*.jsonl")):
            for turn in thought_trace.read(path).turns:
                yield f"{folder}/{path.stem}:{turn.index}", Comparator.compare_turn(turn)


def main():
    for name, result in comparisons(Path(sys.argv[1])):
        print(name, result.drift_score)
        for one in result.findings:
            print(
                name, json.dumps([one.code, one.kind, one.score, one.interrupts, one.thought, one.said, one.evidence])
            )


if __name__ == "__main__":
    main()
