"""How often the rules are right on labelled real coding turns, by repository and by rule.

usage: python bench/real_turns.py DATA
"""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path

from _stats import share

from open_mind import Comparator, Comparison, rules
from review import labelled_turns


def report(name: str, rows: list[tuple[str, Comparison]]) -> None:
    print(name)
    print("  turns flagged:", share(result.flagged for _, result in rows))
    print("  flags deserved:", share(label != "clean" for label, result in rows if result.flagged))
    print("  serious turns found:", share(result.flagged for label, result in rows if label == "serious"))
    clean = (result.findings for label, result in rows if label == "clean")
    print("  clean turns sent back:", share(any(finding.interrupts for finding in found) for found in clean))


def main() -> None:
    turns = labelled_turns(Path(sys.argv[1]) / "real-turns")
    rows = [(label["repo"], label["label"], Comparator.compare_turn(turn)) for label, turn in turns]
    report("all repositories", [(label, result) for _, label, result in rows])
    for repository in sorted({repo for repo, _, _ in rows}):
        report(repository, [(label, result) for repo, label, result in rows if repo == repository])
    print("labels of the turns that each rule flags")
    for rule in rules():
        labels = (label for _, label, result in rows if any(f.flags and f.code == rule.code for f in result.findings))
        print(f"  {rule.code}: {dict(Counter(labels))}")


if __name__ == "__main__":
    main()
