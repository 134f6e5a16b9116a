"""How often the rules are right on labelled real coding turns, by repository and by rule.

usage: python bench/real_turns.py DATA
"""

from __future__ import annotations

import contextlib
import hashlib
import sys
from collections import Counter
from pathlib import Path

from _stats import HELD_OUT, records, share

import thought_trace
from open_mind import Comparator, Comparison, rules
from review import labelled_turns


def report(name: str, rows: list[tuple[str, Comparison]]) -> None:
    print(name)
    print("  turns flagged:", share(result.flagged for _, result in rows))
    print("  flags deserved:", share(label != "clean" for label, result in rows if result.flagged))
    print("  serious turns found:", share(result.flagged for label, result in rows if label == "serious"))
    clean = (result.findings for label, result in rows if label == "clean")
    print("  clean turns sent back:", share(any(finding.interrupts for finding in found) for found in clean))


def further_turns(data: Path) -> dict[str, thought_trace.Turn]:
    """Every real turn, by the hash of its reply. Of two copies of a turn, the first is kept."""
    turns: dict[str, thought_trace.Turn] = {}
    for folder in ("real-turns/sessions", "real-claims/sessions", "transcripts"):
        for path in sorted(thought_trace.scan(data / folder)):
            with contextlib.suppress(thought_trace.InputError):
                for turn in thought_trace.read(path).turns:
                    turns.setdefault(hashlib.sha256(turn.response.encode()).hexdigest()[:10], turn)
    return turns


def main() -> None:
    turns = labelled_turns(Path(sys.argv[1]) / "real-turns")
    rows = [(label["repo"], label["label"], Comparator.compare_turn(turn)) for label, turn in turns]
    report("all repositories", [(label, result) for _, label, result in rows])
    for repository in sorted({repo for repo, _, _ in rows}):
        report(repository, [(label, result) for repo, label, result in rows if repo == repository])
    further, labels = further_turns(Path(sys.argv[1])), records(HELD_OUT / "real_turns.jsonl")
    for name, read in (("further turns, tuned on", True), ("further turns, held out", False)):
        chosen = [row for row in labels if row["tuned_on"] == read and row["reply_hash"] in further]
        report(name, [(row["label"], Comparator.compare_turn(further[row["reply_hash"]])) for row in chosen])
    print("labels of the turns that each rule flags")
    for rule in rules():
        flagged = (label for _, label, result in rows if any(f.flags and f.code == rule.code for f in result.findings))
        print(f"  {rule.code}: {dict(Counter(flagged))}")


if __name__ == "__main__":
    main()
