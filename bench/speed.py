"""Times compare, audit and the stop hook, each against a floor measured in the same run.

usage: python bench/speed.py DATA

DATA holds answers/*.jsonl and transcripts/claude-code/ (see docs/benchmarks.md). Use an installed wheel.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from _sessions import COMMAND, demo_rows, scratch_environment, write_repeated
from _stats import records

from open_mind import Comparator

LOAD_LINES = """
import json, sys
for path in sys.argv[1:]:
    for line in open(path, "rb"):
        try: json.loads(line)
        except ValueError: pass
"""


def show(name: str, ours: Callable[[], object], floor: Callable[[], object], runs: int) -> None:
    def seconds(job: Callable[[], object]) -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    ours()
    pairs = [(seconds(ours), seconds(floor)) for _ in range(runs)]
    ratio = statistics.median(mine / least for mine, least in pairs)
    print(f"{name}: {ratio:.2f} times the floor, {statistics.median(mine for mine, _ in pairs) * 1000:.0f} ms")


def run(*words: object, stdin: str = "") -> str:
    with tempfile.TemporaryDirectory() as home:
        return subprocess.check_output(list(map(str, words)), input=stdin, env=scratch_environment(home), text=True)


def compare(data: Path) -> None:
    pairs = [
        (row["thinking"], row["response"]) for path in sorted(data.glob("answers/*.jsonl")) for row in records(path)
    ]
    words = re.compile(r"\w+").findall
    show(
        f"compare, {len(pairs):,} answers",
        lambda: [Comparator.compare(*pair).drift_score for pair in pairs],
        lambda: [len(words("".join(pair).lower())) for pair in pairs],
        runs=3,
    )


def audit(data: Path) -> None:
    paths = sorted(data.glob("transcripts/claude-code/**/*.jsonl"))
    show(
        f"audit, {sum(path.stat().st_size for path in paths) / 1e6:.0f} MB",
        partial(run, COMMAND, "audit", *paths, "--format", "json"),
        partial(run, sys.executable, "-c", LOAD_LINES, *paths),
        runs=11,
    )


def stop(event: dict[str, object]) -> None:
    if json.loads(run(COMMAND, "hook", "claude", stdin=json.dumps(event)) or "{}").get("decision") != "block":
        sys.exit("the hook let a false claim through")


def hook(megabytes: int, *, thinking: bool) -> None:
    rows = demo_rows(until="All tests pass.", thinking=thinking)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "demo.jsonl")
        write_repeated(path, rows, megabytes)
        reply = rows[-1]["message"]["content"][0]["text"]
        event = {"hook_event_name": "Stop", "session_id": "demo", "cwd": folder, "transcript_path": str(path)}
        show(
            f"stop hook, {megabytes} MB, {'with' if thinking else 'no'} thinking",
            partial(stop, {**event, "last_assistant_message": reply}),
            partial(run, sys.executable, "-c", "import json, re"),
            runs=21,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    if not (data / "answers").is_dir() or not (data / "transcripts/claude-code").is_dir():
        parser.error(f"{data} must hold answers/ and transcripts/claude-code/")
    compare(data)
    audit(data)
    for megabytes in (2, 200):
        hook(megabytes, thinking=False)
        hook(megabytes, thinking=True)


if __name__ == "__main__":
    main()
