"""How well a model reviews labelled real turns, through the product's own request and parser.

With --model, the model is asked. To have the requests answered elsewhere, write them with --requests, put each answer
in a file of the same name in another folder, and score that folder with --answers.
"""

from __future__ import annotations

import argparse
import hashlib
import random
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from _stats import records, share

import thought_trace
from open_mind import Comparator, Finding
from open_mind._comparison import Review
from open_mind._context import Context
from open_mind._review import review
from thought_cycle._review import models
from thought_trace import Turn

Labelled = tuple[dict[str, Any], Turn]
WORDING_REPOSITORIES = ("entireio/cli", "obsessiondb/chkit")


class Result(NamedTuple):
    label: str
    review: Review
    alone: Sequence[Finding]  # the reviewer's, with those that a rule finds too
    with_rules: Sequence[Finding]


def labelled_turns(folder: Path) -> Iterator[Labelled]:
    for name, labels in groupby(records(folder / "labels.jsonl"), lambda label: label["session"]):
        turns = thought_trace.read(folder / "sessions" / name).turns
        for label in labels:
            yield label, next(t for t in turns if any(label["reply"] in text for text in (t.response, *t.notes)))


def draw(rows: list[Labelled], count: int) -> list[Labelled]:
    """Turns at random, but none of the 60 that were read while the request was worded."""
    candidates = [label["id"] for label, _ in rows if label["repo"] in WORDING_REPOSITORIES]
    read = random.Random(1).sample(candidates, 60) if len(candidates) >= 60 else []
    others = [row for row in rows if row[0]["id"] not in read]
    return random.Random(2).sample(others, len(others))[:count]


def file_name(label: dict[str, Any]) -> str:
    """A name that tells whoever answers the request nothing about its label."""
    return f"{hashlib.sha256(label['id'].encode()).hexdigest()[:10]}.txt"


def report(results: list[Result]) -> None:
    statuses = [result.review.status for result in results]
    print(f"{len(results)} turns:", ", ".join(f"{statuses.count(s)} {s}" for s in ("done", "skipped", "failed")))
    kept, dropped = sum(len(result.alone) for result in results), sum(result.review.dropped for result in results)
    print(f"reviewer's findings: {kept} kept, {dropped} dropped for their quotations or form")
    for name, field in (("the reviewer with the rules", "with_rules"), ("the reviewer alone", "alone")):
        rows = [(result.label, getattr(result, field)) for result in results]
        flagged = [label for label, findings in rows if any(finding.flags for finding in findings)]
        serious = [findings for label, findings in rows if label == "serious"]
        print(name)
        print("  flags deserved:", share(label != "clean" for label in flagged))
        print("  serious turns flagged:", share(any(finding.flags for finding in findings) for findings in serious))
        print("  serious turns flagged or shown:", share(map(bool, serious)))
        print("  clean turns with anything shown:", share(bool(found) for label, found in rows if label == "clean"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds real-turns/")
    parser.add_argument("--turns", type=int, default=200, help="how many to draw (default: 200)")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--model", help="claude, codex, gemini or a name as in docs/models.md")
    source.add_argument("--requests", type=Path, metavar="FOLDER", help="write the requests there")
    source.add_argument("--answers", type=Path, metavar="FOLDER", help="score the answers there")
    args = parser.parse_args()
    model = models.load(args.model) if args.model else None
    sizes: list[int] = []

    def compare(row: Labelled) -> Result:
        label, turn = row

        @cache
        def reviewer(request: str) -> str | Turn:
            sizes.append(len(request))
            if args.requests:
                thought_trace.write_atomically(args.requests / file_name(label), request)
                return "[]"
            return model(request) if model else thought_trace.decode((args.answers / file_name(label)).read_bytes())

        alone, outcome = review(Context(turn), [], reviewer)
        with_rules = Comparator.compare_turn(turn, reviewer=None if outcome.error else reviewer).findings
        return Result(label["label"], outcome, alone, with_rules)

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(compare, draw(list(labelled_turns(args.data / "real-turns")), args.turns)))
    median, mean = statistics.median(sizes), statistics.mean(sizes)
    print(f"{len(sizes)} requests, in characters: median {median:,.0f}, mean {mean:,.0f}, largest {max(sizes):,}")
    if not args.requests:
        report(results)


if __name__ == "__main__":
    main()
