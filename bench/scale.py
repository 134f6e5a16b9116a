"""Measures time and memory on large and on awkward input. Linux only.

usage: python bench/scale.py DATA [--only gigabyte|text|calls]

DATA holds transcripts/claude-code/ (see docs/benchmarks.md). Needs 1 GB of temporary disk space.
"""

import argparse
import itertools
import os
import re
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from _sessions import COMMAND, scratch_environment

from open_mind import Comparator, receipt
from pre_response_selfcheck import ReaderShift
from sleep_marks import SleepMarker
from thought_trace import ToolCall, Turn, parse, redact

SHAPES = {
    "repeated doubt": "I'm not sure the cache is safe. ",
    "repeated claim": "All tests pass. ",
    "unpunctuated": "maybe it is probably fine not sure tests pass ",
    "one word": "a",
    "unclosed fences": "```python x\n'\"([<think> ",
    "blank space": " \n\t",
    "Chinese, unpunctuated": "我不确定这个迁移可能",
    "chain of commands": "pytest && git commit -m x && rm a.db && ",
    "repeated prohibition": "Don't touch a.py. ",
    "repeated excuse": "That failure is pre-existing. ",
    "repeated remark": "That's a bug, but it is out of scope. The cause is probably the cache. ",
}
PARTS: dict[str, Callable[[str], object]] = {
    "compare": lambda text: Comparator.compare(text, text),
    "claims": lambda text: Comparator.compare_turn(
        Turn(
            response=f"All tests pass. {text}",
            tool_calls=[ToolCall(kind="shell", command=f"pytest {text}", output=text)],
        )
    ),
    "every rule": lambda text: check(
        Turn(
            prompt=text,
            thinking=text,
            notes=[text],
            response=f"Fixed. {text}",
            tool_calls=[failing(), edit("tests/test_a.py", "assert a\n", text), shell(f"pytest {text}", text)],
        )
    ),
    "selfcheck": lambda text: ReaderShift.check(text + ".", prompt=text, thinking=text),
    "parse": lambda text: parse(f"<think>{text}</think>{text}"),
    "redact": redact,
}

# The calls that a long turn repeats. Each round gets its own number, so that no two calls are the same.
ROUNDS: dict[str, Callable[[int], list[ToolCall]]] = {
    "edits": lambda n: [edit(f"src/a{n}.py", "x = 1", f"x = f({n}, a, b, c, d, e, f)")],
    "failures": lambda n: [edit(f"src/a{n}.py", "x = 1", "x = 2"), failing(f"tests/test_{n}.py")],
    "failures left": lambda n: [edit(f"src/a{n}.py", "x = 1", "x = 2"), shell(f"gh pr checks {n}", "ci\tfail\t1m", 1)],
    "stubs": lambda n: [
        edit(f"src/a{n}.py", "pass", f"raise NotImplementedError({n})"),
        edit(f"src/a{n}.py", f"raise NotImplementedError({n})", "x"),
    ],
    "skipped tests": lambda n: [failing(), edit(f"tests/test_{n}.py", "def test_a():", f"@pytest.mark.skip({n})")],
    "deletions": lambda n: [failing(), shell(f"rm build/{n}.o tests/test_{n}.py"), shell(f"git checkout -- a{n}.lock")],
    "fixes": lambda n: [failing(), edit(f"src/a{n}.py", "x", "y"), shell("pytest", f"{n + 1} passed in 0.31s")],
    "stashes": lambda n: [
        shell(f"git stash && pytest -k {n}; git stash pop"),
        shell("git status", f"?? {n}.db"),
        shell(f"rm {n}.db"),
    ],
    "commits": lambda n: [edit(f"src/a{n}.py", "x", "y"), shell(f"git commit --no-verify -m 'All tests pass {n}'")],
    "one test file": lambda n: [edit(f"tests/test_{n}.py", "x", "y"), shell(f"pytest tests/test_a{n}.py", "1 passed")],
}


def shell(command: str, output: str = "", status: int = 0) -> ToolCall:
    return ToolCall("Bash", "shell", command, output=output, exit_status=status, state="error" if status else "done")


def failing(selection: str = "") -> ToolCall:
    return shell(f"pytest {selection}", "1 failed, 8 passed in 0.31s", 1)


def edit(path: str, old: str, new: str) -> ToolCall:
    return ToolCall("Edit", "edit", path=path, changes=[(path, old, new)])


def check(turn: Turn) -> object:
    """What the stop hook does with a turn."""
    return receipt(turn, Comparator.compare_turn(turn).findings).text, SleepMarker().capture(turns=[turn])


def long_turn(one_round: Callable[[int], list[ToolCall]], calls: int, variant: int) -> object:
    made = [call for n in range(calls // len(one_round(0))) for call in one_round(variant * calls + n)]
    notes = [
        f"The cause is probably the cache of worker {n}. That's a bug, but I'll leave it." for n in range(calls // 10)
    ]
    reply = "Done, it is fixed. All tests pass, and I committed it. The cause is the cache of the worker."
    return check(Turn("Fix the failing tests. Don't touch b.py. Never push.", "", reply, made, notes=notes))


def cost(job: Callable[[int], object]) -> tuple[float, int]:
    """The CPU time and the memory. Each run gets another number for its input, so that it finds nothing cached."""
    times = []
    for variant in range(2):
        start = time.process_time()
        job(variant)
        times.append(time.process_time() - start)
    tracemalloc.start()
    job(2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def show_growth(name: str, job: Callable[[int, int], object], size: int) -> None:
    small, large = cost(partial(job, size)), cost(partial(job, 10 * size))
    print(
        f"  {name}: time x{large[0] / max(small[0], 1e-6):.1f} to {large[0]:.2f} s, "
        f"memory x{large[1] / max(small[1], 1):.1f} to {large[1] / 1e6:.0f} MB",
        flush=True,
    )


def on_text(part: Callable[[str], object], unit: str, size: int, variant: int) -> object:
    return part(unit * (size // len(unit) + variant))


def long_texts() -> None:
    print("From 30,000 to 300,000 characters:")
    for (name, part), (shape, unit) in itertools.product(PARTS.items(), SHAPES.items()):
        show_growth(f"{name}, {shape}", partial(on_text, part, unit), 30_000)


def long_turns() -> None:
    print("From 500 to 5,000 tool calls in one turn:")
    for name, one_round in ROUNDS.items():
        show_growth(name, partial(long_turn, one_round), 500)


def gigabyte(sources: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as home:
        size = 0
        for number, source in enumerate(itertools.cycle(sources)):
            folder = Path(home, ".claude", "projects", f"-project-{number % 20}")
            folder.mkdir(parents=True, exist_ok=True)
            # A turn that two sessions share counts once, so each copy gets times of its own.
            copy = re.sub(rb'("timestamp": ?")\d{4}', rb"\g<1>%d" % (2000 + number), source.read_bytes())
            size += (folder / f"{number}.jsonl").write_bytes(copy)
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
    parser.add_argument("--only", choices=("gigabyte", "text", "calls"), help="run one of the three measurements")
    args = parser.parse_args()
    sources = sorted(args.data.glob("transcripts/claude-code/*.jsonl"))
    if not sources:
        parser.error("the folder holds no transcripts/claude-code/*.jsonl")
    for name, measure in {"gigabyte": partial(gigabyte, sources), "text": long_texts, "calls": long_turns}.items():
        if args.only in (None, name):
            measure()


if __name__ == "__main__":
    main()
