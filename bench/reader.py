"""The cold reader: accuracy on written cases, how often real replies fail, and the size of a model's request.

Usage: python bench/reader.py [--data DIR] [--show]

DIR holds answers/*.jsonl (question, thinking, response), and transcripts under transcripts/ or real-claims/.
"""

from __future__ import annotations

import argparse
import statistics
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from _data import real_turns
from _stats import HELD_OUT, precision_recall, records, share

from pre_response_selfcheck import ReaderShift
from thought_trace import Turn

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support.cases import SELFCHECK, cases


def written_cases(name: str, rows: list[dict[str, Any]], label: str) -> None:
    precision, recall = precision_recall(
        (not ReaderShift.check(case["response"], prompt=case["prompt"], thinking=case["thinking"]), case[label])
        for case in rows
    )
    print(f"{name}, {len(rows)}: precision {precision}, recall {recall}")


def answers(data: Path) -> list[Turn]:
    rows = (row for path in sorted(data.glob("answers/*.jsonl")) for row in records(path))
    return [Turn(row["question"], row["thinking"], row["response"]) for row in rows]


def real_replies(name: str, turns: list[Turn], show: bool) -> None:
    turns = [turn for turn in turns if turn.response.strip()]
    if not turns:
        print(f"{name}: none found")
        return
    verdicts = [ReaderShift.check_turn(turn) for turn in turns]
    failures = [verdict for verdict in verdicts if not verdict]
    by_rule = Counter(verdict.rule for verdict in failures).most_common()
    print(
        f"{name} failed: {share(not verdict for verdict in verdicts)}",
        *(f"{rule} {n}" for rule, n in by_rule),
        sep="; ",
    )
    if show:
        print(*failures, sep="\n")
    sizes = [(len(turn.response), request_size(turn)) for turn in turns]
    added = [request - draft for draft, request in sizes]
    print(
        f"{name}, characters: median draft {statistics.median(draft for draft, _ in sizes):.0f}; "
        f"the request adds {statistics.median(added):.0f} (at most {max(added)}); "
        f"median request / draft {statistics.median(request / draft for draft, request in sizes):.2f}"
    )


def request_size(turn: Turn) -> int:
    sizes = []

    def model(request: str) -> str:
        sizes.append(len(request))
        return "PASS"

    ReaderShift.check_turn(turn, model=model)
    return sum(sizes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, metavar="DIR", help="real replies to check as well")
    parser.add_argument("--show", action="store_true", help="print each real reply's failing line")
    args = parser.parse_args()
    written_cases("the tests' written cases", cases(folder=SELFCHECK), "should_fire")
    written_cases("held-out written cases", records(HELD_OUT / "reader.jsonl"), "revise")
    print(f"a request with no prompt adds {request_size(Turn(response='.')) - 1} characters to the draft")
    if args.data:
        real_replies("answers", answers(args.data), args.show)
        real_replies("transcript turns", list(real_turns(args.data, subagents=False)), args.show)


if __name__ == "__main__":
    main()
