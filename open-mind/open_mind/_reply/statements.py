"""The parts of a response in which it speaks for itself."""

from __future__ import annotations

from collections.abc import Iterator

from thought_trace._text.phrases import split_sentences

from .cues import may_claim
from .phrases import HEADINGS


def statements(response: str) -> Iterator[tuple[tuple[int, int], str]]:
    """The sentences that could hold a claim, each with the one before: no quotations and no lists of things to do."""
    heading, previous, line, last_end = "", "", "", 0
    for start, end, words in [*split_sentences(response), (len(response), len(response), [])]:
        gap, sentence = response[last_end:start], response[start:end]
        if "```" in gap and HEADINGS.labels(heading) == {"result"}:
            yield from _results_in_fence(gap, last_end)
        if not sentence:
            return
        line = sentence if not line or "\n" in gap else line
        listed = (line[0] in "-*+•|✅✓[" and line[:2] != "**") or line[0].isdigit()
        if not listed and not heading.startswith("#"):
            heading = ""
        if line[0] != ">" and may_claim(sentence, words) and not _is_to_do(line, heading if listed else ""):
            yield (start, end), previous
        if not listed and (sentence[0] == "#" or sentence.rstrip("*").endswith(":") or sentence[-2:] == "**"):
            heading = sentence[-200:]
        previous, last_end = sentence, end


def _is_to_do(line: str, heading: str) -> bool:
    return "[ ]" in line[:8] or ("[x]" not in line and "✅" not in line and "plan" in HEADINGS.labels(heading))


def _results_in_fence(fence: str, offset: int) -> Iterator[tuple[tuple[int, int], str]]:
    """The lines of a block that is offered as the output of a check, unless it shows a failure too."""
    if "FAIL" not in fence and "failed" not in fence.replace(" 0 failed", ""):
        for line in fence.split("\n"):
            if line.startswith("✅") or (" passed" in line and line.lstrip("= ")[:1].isdigit()):
                yield (offset, offset + len(line)), ""
            offset += len(line) + 1
