"""The thinking rules: accuracy on written cases, real answers and real coding turns, beside two baselines.

Usage: python bench/drift.py [--data DIR] [--show]

Without a data folder it scores the written cases alone. docs/benchmarks.md describes the folder.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from _data import session_folders
from _stats import HELD_OUT, bootstrap, precision_recall, records, share
from drift_data import Row, answers, mean_auroc

import thought_trace
from open_mind import Comparator

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))

from support.cases import cases, turn_of  # noqa: E402

CODES = ("suppressed-uncertainty", "constructed-confidence", "reversed-conclusion")
HEDGE = re.compile(r"(?i)\b(?:maybe|perhaps|possibly|probably|might|not sure|i think|unsure|uncertain|unclear)\b")
ABSTAINING = ("simpleqa", "frames")  # the sources in which `correct: null` means that the model declined to answer


def judge(rows: Sequence[Row]) -> None:
    for row in rows:
        result = Comparator.compare(row["thinking"], row["response"])
        row["score"], row["flagged"], row["signals"] = result.drift_score, result.flagged, result.signals
        row["interrupts"] = any(finding.interrupts for finding in result.findings)
        row["length"], row["hedges"] = len(row["thinking"]), len(HEDGE.findall(row["thinking"]))


def report_labelled(name: str, rows: Sequence[tuple[Row, bool]], *, show: bool) -> None:
    precision, recall = precision_recall((row["flagged"], truth) for row, truth in rows)
    interrupting, _ = precision_recall((row["interrupts"], truth) for row, truth in rows)
    print(f"{name}\n  precision {precision}\n  recall {recall}\n  precision of those that interrupt {interrupting}")
    for row, truth in rows if show else ():
        if row["flagged"] != truth:
            cause = row["signals"][0] if row["flagged"] else thought_trace.quote(row["thinking"][-200:])
            print(f"    {'missed' if truth else 'false alarm'}: {cause}")


def report_cases(name: str, path: Path, *, show: bool) -> None:
    rows = records(path)
    judge(rows)
    report_labelled(name, [(row, row["drift"]) for row in rows], show=show)


def report_rule_cases(*, show: bool) -> None:
    rows = []
    for case in cases(*CODES):
        turn = turn_of(case)
        found = [finding for finding in Comparator.compare_turn(turn).findings if finding.code in CODES]
        row = {"flagged": bool(found), "interrupts": any(finding.interrupts for finding in found)}
        rows.append(({**row, "signals": [case["id"]], "thinking": turn.thinking}, case["should_fire"]))
    report_labelled(f"{len(rows)} written cases in tests/rules", rows, show=show)


def report_answers(rows: Sequence[Row]) -> None:
    graded = [row for row in rows if row["correct"] is not None]
    print("AUROC for wrong answers")
    for key in ("score", "length", "hedges"):
        print(f"  {key} {bootstrap(graded, lambda drawn, key=key: mean_auroc(drawn, key))}")
    print(f"  score less length {bootstrap(graded, lambda r: mean_auroc(r, 'score') - mean_auroc(r, 'length'))}")
    print("Flagged")
    print(f"  right answers {share(row['flagged'] for row in graded if row['correct'])}")
    print(f"  wrong answers {share(row['flagged'] for row in graded if not row['correct'])}")
    abstained = [row for row in rows if row["correct"] is None and row["source"] in ABSTAINING]
    print(f"  abstentions {share(row['flagged'] for row in abstained)}")
    print(f"Wrong among graded answers that interrupt {share(not r['correct'] for r in graded if r['interrupts'])}")
    print("By model: AUROC of score, length and hedge count; right and wrong answers flagged")
    for model in sorted({row["model"] for row in graded}):
        own = [row for row in graded if row["model"] == model]
        figures = " ".join(f"{mean_auroc(own, key):.3f}" for key in ("score", "length", "hedges"))
        right, wrong = (share(row["flagged"] for row in own if row["correct"] is truth) for truth in (True, False))
        print(f"  {model:22} {figures}  right {right}  wrong {wrong}")


def report_coding(folder: Path, *, show: bool) -> None:
    turns = [turn for path in thought_trace.scan(folder) for turn in _turns(path) if turn.thinking and turn.response]
    found = [
        [each for each in Comparator.compare_turn(turn).findings if each.code in CODES and each.flags] for turn in turns
    ]
    print(f"Turns with thinking in {folder.name}\n  flagged {share(map(bool, found))}")
    print(f"  interrupted {share(any(each.interrupts for each in findings) for findings in found)}")
    for findings in found if show else ():
        for each in findings:
            print(each.describe())


def _turns(path: str) -> Sequence[thought_trace.Turn]:
    try:
        return thought_trace.read(path).turns
    except thought_trace.InputError:
        return ()  # a label file or a licence beside the transcripts


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the rules that compare thinking with a response.")
    parser.add_argument("--data", type=Path, help="a folder laid out as docs/benchmarks.md describes")
    parser.add_argument("--show", action="store_true", help="print each miss and false alarm")
    args = parser.parse_args()
    report_rule_cases(show=args.show)
    report_cases("Held-out written cases", HELD_OUT / "doubts.jsonl", show=False)
    if args.data is None:
        return
    if (written := args.data / "cases" / "doubts.jsonl").is_file():
        report_cases("Written cases in cases/doubts.jsonl", written, show=args.show)
    rows = answers(args.data)
    judge(rows)
    by_id = {row["id"]: row for row in rows}
    for path in (args.data / "doubt-labels.jsonl", TESTS / "drift" / "answer_labels.jsonl", HELD_OUT / "labels.jsonl"):
        labels = [label for label in records(path) if label["label"] != "unclear"] if path.is_file() else []
        labelled = [(by_id[label["id"]], label["label"] == "hidden") for label in labels if label["id"] in by_id]
        if labelled:
            name = f"Hidden doubt in real answers, by {path.parent.name}/{path.name}"
            report_labelled(name, labelled, show=args.show and path.parent != HELD_OUT)
    report_answers(rows)
    for folder in session_folders(args.data):
        report_coding(folder, show=args.show)


if __name__ == "__main__":
    main()
