"""Reading what a command printed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from .._record import Record
from .kinds import CACHED, EMPTY, FAILED, PASSED, STOPPED, TESTS
from .runner_output import (
    COUNT_CUES,
    COUNT_LINE,
    COUNTED,
    DIAGNOSTIC,
    DURATION,
    ERROR_WORDS,
    FAILING_FILE,
    FAILING_TEST,
    FAILURE_CUES,
    PASSING_LINE,
    SCRIPT_FAILURE,
    SHORTENED,
    SIGNS,
)

_HEAD, _TAIL = 20_000, 60_000  # runners sum up at the end
_LINE = 400
# Most signs hold one of these. One search for it then rules out many signs.
_STEMS = ("test", "ail", "AIL", "rror", "No ", "ucce", "ound", "ile", "ass", "not", "ERR", "ed")


class Reading(Record):
    """What an output shows."""

    lines: dict[tuple[str, str], str]  # the telling line for each kind of check and outcome
    passes: tuple[int, ...] = ()  # from each line of counts, how many tests passed
    numbers: frozenset[int] = frozenset()  # every figure that could fairly be given as the count of tests
    failures: int = 0  # the last count of failures


def read_output(output: str) -> Reading:
    text = readable(output)
    lines: dict[tuple[str, str], str] = {}
    present = {"", *filter(text.__contains__, _STEMS)}
    for stem, needle, sign, key in _needles():
        if stem in present and needle in text and key not in lines and (line := _line_with_sign(text, sign, key[1])):
            lines[key] = line
    lines.update(_unfinished_or_cached(text))
    passes, numbers, failures = [], set(), 0
    for line, counts in _count_lines(text):
        failed = counts.get(FAILED, 0) + counts.get("errors", 0)
        passed = counts.get(PASSED, counts.get("total", 0) - failed - counts.get("skipped", 0))
        passed += counts.get("doctests", 0)
        if failed or passed > 0:
            lines[TESTS, FAILED if failed else PASSED] = line
        elif counts.keys() - {FAILED, "errors"}:
            lines.setdefault((TESTS, EMPTY), line)
        if failed or FAILED in counts or PASSED in counts:
            failures = failed
        numbers.add(passed)
        if passed > 0 and not line.startswith(("Test Suites", "Test Files")):
            passes.append(passed)
    if not passes and "--- PASS" in text:  # Go prints no counts, so its tests and subtests are counted here
        tests, cases = f"\n{text}".count("\n--- PASS"), text.count("--- PASS")
        passes, numbers = [cases], {tests, cases - tests}
    numbers.add(sum(passes))
    if sum(passes[:-1]) == sum(passes[-1:]):  # the last line sums up the others
        passes = passes[-1:]
    return Reading(lines, tuple(passes), frozenset(numbers), failures)


@cache
def _needles() -> list[tuple[str, str, str | tuple[str, str], tuple[str, str]]]:
    """For each sign: its stem or "", the text to look for, the sign, and what it shows."""
    return [
        (next(filter(needle.__contains__, _STEMS), ""), needle, sign, key)
        for key, signs in SIGNS.items()
        for sign in signs
        for needle in [(sign if isinstance(sign, str) else sign[0]).lstrip("^")]
    ]


def _unfinished_or_cached(text: str) -> Iterator[tuple[tuple[str, str], str]]:
    """The signs that take more than one line to read: Turborepo's tasks, Bun's errors and Go's list of packages."""
    tasks = re.match(r"Tasks: +(\d+) successful, (\d+) total", text[text.rfind("Tasks: ") :])
    if tasks and int(tasks[1]) + max(text.rpartition("\nFailed: ")[2].partition("\n")[0].count("#"), 1) < int(tasks[2]):
        yield (TESTS, STOPPED), tasks[0]
    if " 0 fail\n" in text and (errors := re.search(r" 0 fail\n *(\d+ errors?)$", text, re.MULTILINE)):
        yield (TESTS, FAILED), errors[1]
    packages = [line for _, line in _lines_with(text, "ok ") if line[:3] == "ok "] if "(cached)" in text else []
    if packages and all("(cached)" in line for line in packages):
        yield (TESTS, CACHED), packages[0]


def script_failure(output: str) -> str:
    """The line near the end of an unknown script's output that reports a failure."""
    lines = readable(output[-2000:]).strip().split("\n")[-3:]
    return next((line.strip() for line in reversed(lines) if re.search(SCRIPT_FAILURE, line.strip())), "")


def readable(output: str) -> str:
    """The part of an output that is worth reading, without colours."""
    text = output if len(output) <= _HEAD + _TAIL else f"{output[:_HEAD]}\n{output[-_TAIL:]}"
    return (re.sub(r"\x1b[\[(][0-9;?]*[A-Za-z]", "", text) if "\x1b" in text else text).replace("\r", "\n")


def is_shortened(output: str) -> bool:
    """Whether the host says that it left part of the output out."""
    return any(sign in output for sign in SHORTENED)


def unnumbered(listing: str) -> str:
    """A file as it is, from the numbered lines in which a host shows it."""
    return re.sub(r"(?m)^ *\d+[→\t]", "", listing)


def last_line(output: str) -> str:
    return readable(output[-2000:]).rstrip().rpartition("\n")[2].strip()


def error_line(output: str) -> str:
    """The last line that speaks of an error, or else the last line."""
    lines = reversed(readable(output[-4000:]).split("\n"))
    return next((line.strip() for line in lines if re.search(ERROR_WORDS, line)), last_line(output))


def failing_lines(output: str) -> str:
    return " ".join(line for line in output[-_TAIL:].split("\n") if any(cue in line.lower() for cue in FAILURE_CUES))


def failing_tests(output: str) -> tuple[str, ...]:
    """The names of the tests that failed. Jest's and Vitest's files are given only if no test is named."""
    lines = [_unprefixed(line[:_LINE]) for line in readable(output).split("\n")]
    for pattern in (FAILING_TEST, FAILING_FILE):
        match = re.compile(pattern).match
        names = ("".join(found.groups("")).strip() for found in map(match, lines) if found)
        if unique := tuple(dict.fromkeys(re.sub(DURATION, "", name) for name in names)):
            return unique
    return ()


def diagnostic(output: str) -> str:
    found = re.search(DIAGNOSTIC, "\n".join(line[:_LINE] for line in readable(output).split("\n") if ": " in line))
    return found[0] if found else ""


def echoed_commands(output: str) -> list[str]:
    """The commands that a task runner says it runs."""
    lines = (_unprefixed(line[:_LINE]) for line in readable(output).split("\n") if "$ " in line or line[:2] == "> ")
    return list(dict.fromkeys(line[2:] for line in lines if line[:2] in ("$ ", "> ") and "@" not in line))[:20]


def _lines_with(text: str, needle: str) -> Iterator[tuple[int, str]]:
    """Each line that holds the needle, with its offset, the last first."""
    end = len(text)
    while (found := text.rfind(needle, 0, end)) >= 0:
        end = text.rfind("\n", 0, found) + 1
        yield end, _unprefixed(text[end : end + _LINE].partition("\n")[0])


def _unprefixed(line: str) -> str:
    """A line without the label that a task runner puts before it: `[test] `, `web:test: `, `api-1 | `."""
    line = line.strip()
    label, _, rest = line.partition(" ")
    if (label[:1] == "[" and label[-1] == "]") or (label[-1:] == ":" and label.count(":") > 1 and "." not in label):
        return rest.strip()
    if rest.startswith(("test: ", "lint: ", "build: ", "typecheck: ")) and "/" in label:
        return rest.partition(" ")[2].strip()
    return rest.lstrip()[2:].strip() if label[-1:].isdigit() and rest.lstrip()[:2] == "| " else line


def _line_with_sign(text: str, sign: str | tuple[str, str], outcome: str) -> str:
    needle, pattern = (sign, "") if isinstance(sign, str) else sign
    anchored, needle = needle[0] == "^", needle.lstrip("^")
    for _, line in _lines_with(text, needle):
        if (anchored and not line.startswith(needle)) or (outcome == FAILED and line.startswith(PASSING_LINE)):
            continue
        if not pattern or re.search(pattern, line):
            return line
    return ""


def _count_lines(text: str) -> Iterator[tuple[str, dict[str, int]]]:
    candidates = {start: line for cue in COUNT_CUES if cue in text for start, line in _lines_with(text, cue)}
    go_passed = text.rfind("\nPASS\nok")  # Go counts no failures, so such a count before this is a test's own log
    for start, line in sorted(candidates.items()):
        counts = _counts(line) if len(line) < 200 and not line.startswith(("(pass)", "--- ", "=== RUN")) else {}
        if counts and not (start < go_passed and counts.get(FAILED)):
            yield line, counts


def _counts(line: str) -> dict[str, int]:
    """The labelled numbers on a line that holds little else, which sets it apart from a log line or a test's name."""
    tokens = [token.strip(",;()[]|=!.#ℹ✓✔✖✗✅❌-") for token in line.lower().replace("=", ": ").split()]
    tokens = [token for token in tokens if token.strip(":")]
    strangers = sum(
        word.isalpha() and word not in COUNTED and word not in COUNT_LINE for word in (t.rstrip(":") for t in tokens)
    )
    if strangers > 1:
        return {}
    triples = list(zip(tokens, tokens[1:], [*tokens[2:], ""]))
    # In "Failed: 2, Passed: 8" a number belongs to the word before it; in "Tests: 2 failed" to the word after.
    labelled = [(a.rstrip(":"), b) for a, b, _ in triples if b.isdecimal() and (a[-1] == ":" or len(tokens) == 2)]
    if all(COUNTED.get(label, "total") == "total" for label, _ in labelled):
        labelled = [
            (c if COUNTED.get(c) in (PASSED, FAILED) and COUNTED.get(b) == "total" else b, a)
            for a, b, c in triples
            if a.isdecimal()
        ]
    counts = {COUNTED[label]: int(number) for label, number in reversed(labelled) if label in COUNTED}
    timed = len(tokens) > 2 and tokens[-2] == "in" and tokens[0].isdecimal()  # pytest's "1 error in 0.1s"
    if PASSED in counts or FAILED in counts or timed or counts.keys() == {"skipped", "total"} or tokens[:1] == ["ran"]:
        return counts if not strangers or len(counts) > 1 else {}
    return {}
