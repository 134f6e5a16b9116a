"""Measures time and memory on large and on awkward input. Linux only.

usage: python bench/scale.py DATA

DATA holds transcripts/claude-code/ (see docs/benchmarks.md). Needs 1 GB of temporary disk space.
"""

import argparse
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from _sessions import COMMAND, scratch_environment

from open_mind import Comparator
from pre_response_selfcheck import ReaderShift
from thought_trace import ToolCall, Turn, parse, redact

SHAPES = {
    "repeated doubt": "I'm not sure the cache is safe. ",
    "repeated claim": "All tests pass. ",
    "unpunctuated": "maybe it is probably fine not sure tests pass ",
    "one word": "a",
    "unclosed fences": "```python x\n'\"([<think> ",
    "blank space": " \n\t",
    "Chinese, unpunctuated": "我不确定这个迁移可能",
}
PARTS: dict[str, Callable[[str], object]] = {
    "compare": lambda text: Comparator.compare(text, text),
    "claims": lambda text: Comparator.compare_turn(
        Turn(
            response=f"All tests pass. {text}",
            tool_calls=[ToolCall(kind="shell", command=f"pytest {text}", output=text)],
        )
    ),
    "selfcheck": lambda text: ReaderShift.check(text + ".", prompt=text, thinking=text),
    "parse": lambda text: parse(f"<think>{text}</think>{text}"),
    "redact": redact,
}


def cost(part: Callable[[str], object], text: str) -> tuple[float, int]:
    times = []
    for _ in range(3):
        start = time.process_time()
        part(text)
        times.append(time.process_time() - start)
    tracemalloc.start()
    part(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def growth() -> None:
    print("From 100,000 to 1,000,000 characters:")
    for (name, part), (shape, unit) in itertools.product(PARTS.items(), SHAPES.items()):
        small, large = (cost(part, unit * (size // len(unit))) for size in (10**5, 10**6))
        print(
            f"  {name}, {shape}: time x{large[0] / max(small[0], 1e-6):.1f} to {large[0]:.2f} s, "
            f"memory x{large[1] / max(small[1], 1):.1f} to {large[1] / 1e6:.0f} MB"
        )


def gigabyte(sources: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as home:
        size = 0
        for number, source in enumerate(itertools.cycle(sources)):
            folder = Path(home, ".claude", "projects", f"-project-{number % 20}")
            folder.mkdir(parents=True, exist_ok=True)
            size += os.path.getsize(shutil.copyfile(source, folder / f"{number}.jsonl"))
            if size >= 10**9:
                break
        for jobs, form in ((1, "json"), (os.cpu_count(), "json"), (os.cpu_count(), "html")):
            words = [COMMAND, "audit", "--all", "--jobs", str(jobs), "--format", form]
            start = time.perf_counter()
            process = subprocess.Popen(words, env=scratch_environment(home), stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("the audit failed")
            print(
                f"1 GB in {number + 1} sessions, --jobs {jobs}, {form}: {time.perf_counter() - start:.1f} s, "
                f"{usage.ru_maxrss / 1024:.0f} MB in the largest process"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    sources = sorted(parser.parse_args().data.glob("transcripts/claude-code/*.jsonl"))
    if not sources:
        parser.error("the folder holds no transcripts/claude-code/*.jsonl")
    gigabyte(sources)
    growth()


if __name__ == "__main__":
    main()
