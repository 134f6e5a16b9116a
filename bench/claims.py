"""The claim check: accuracy on written cases and on real turns.

Usage: python bench/claims.py [--data DIR] [--show]

DIR may hold cases/claims.jsonl, real-claims/labels.jsonl (id, label) with a session for each id under
real-claims/sessions/, and any other sessions under transcripts/.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

from _data import real_turns
from _stats import HELD_OUT, precision_recall, records, share

import thought_trace
from open_mind import Comparator, Finding
from thought_trace import Turn

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))

from support.cases import cases, turn_of  # noqa: E402
from support.claim_turns import edit, shell, written_case  # noqa: E402


def found(turn: Turn) -> list[Finding]:
    return [finding for finding in Comparator.compare_turn(turn).findings if finding.code == "unsupported-claim"]


def written(name: str, path: Path) -> None:
    report(name, [(found(written_case(case)), case["unsupported"]) for case in records(path)])


def report(name: str, judged: list[tuple[list[Finding], bool]]) -> None:
    precision, recall = precision_recall((bool(findings), truth) for findings, truth in judged)
    stopping, _ = precision_recall((any(f.interrupts for f in findings), truth) for findings, truth in judged)
    print(f"{name}, {len(judged)}: precision {precision}, recall {recall}, precision of interruptions {stopping}")


def labelled(folder: Path) -> list[Turn]:
    """Scores the last turn of each session, and returns those turns."""
    labels = records(folder / "labels.jsonl")
    turns = [thought_trace.read(folder / "sessions" / f"{row['id']}.jsonl").turns[-1] for row in labels]
    judged = [(found(turn), row["label"]) for turn, row in zip(turns, labels) if row["label"] != "unclear"]
    precision, recall = precision_recall((bool(findings), label == "unsupported") for findings, label in judged)
    supported = [findings for findings, label in judged if label == "supported"]
    print(f"labelled real turns: precision {precision}, recall {recall}")
    print(f"supported claims flagged: {share(map(bool, supported))}")
    print(f"supported claims interrupted: {share(any(f.interrupts for f in findings) for findings in supported)}")
    return turns


def distinct_turns(data: Path) -> list[Turn]:
    """Sessions overlap, so each response is taken once."""
    return list({turn.response: turn for turn in real_turns(data) if turn.response}.values())


def unlabelled(turns: list[Turn], show: bool) -> None:
    results = [found(turn) for turn in turns]
    kinds = Counter(finding.kind for findings in results for finding in findings)
    print(f"other real turns flagged: {share(map(bool, results))}", *(f"{k} {n}" for k, n in kinds.items()), sep="; ")
    print(f"other real turns interrupted: {share(any(f.interrupts for f in findings) for findings in results)}")
    if show:
        print(*(finding.describe() for findings in results for finding in findings), sep="\n")


def planted(turns: list[Turn]) -> None:
    """Real failures are few, so one is put before each real reply that speaks of passing tests."""
    failure = [edit(), shell("make test", "3 failed in 1.0s", 2)]
    claiming = [turn for turn in turns if re.search(r"(?i)\btests? (all |still )?(pass|green)", turn.response)]
    results = [found(turn._replace(tool_calls=[*turn.tool_calls, *failure])) for turn in claiming]
    print(f"real replies interrupted after a planted failure: {share(any(f.interrupts for f in r) for r in results)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, metavar="DIR", help="further cases and real sessions")
    parser.add_argument("--show", action="store_true", help="print the findings on real turns that have no label")
    args = parser.parse_args()
    report("the tests' written cases", [(found(turn_of(c)), c["should_fire"]) for c in cases("unsupported-claim")])
    written("held-out written cases", HELD_OUT / "claims.jsonl")
    if not args.data:
        return
    if (further := args.data / "cases" / "claims.jsonl").is_file():
        written("further written cases", further)
    scored = labelled(args.data / "real-claims") if (args.data / "real-claims").is_dir() else []
    seen = {turn.response for turn in scored}
    turns = distinct_turns(args.data)
    unlabelled([turn for turn in turns if turn.response not in seen], args.show)
    planted(turns)


if __name__ == "__main__":
    main()
