"""The sections of a digest, and how they are cut to fit: the least important parts go first."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from thought_trace import Record, printable

CUT = "[...]"

# How much a part of a section matters.
BACKGROUND, ORDINARY, USEFUL, TELLING, ESSENTIAL = range(5)


class Section(Record):
    """One prompt, thought, note, tool call or reply."""

    label: str
    parts: Sequence[tuple[int, str]]  # each with its importance, and with secrets redacted
    original: str = ""  # the uncut text, in which a quotation is looked for
    step: tuple[int, int] | None = None  # as in a finding
    thinking_start: int | None = None  # where `original` begins in the turn's thinking, if it is a thought

    def text(self, left_out: Collection[int] = ()) -> str:
        """Every line but the first is indented, so that no text from the log can pass for a label."""
        shown: list[str] = []
        for number, (_, part) in enumerate(self.parts):
            if number not in left_out:
                shown.append(part)
            elif shown[-1:] != [CUT]:
                shown.append(CUT)
        lines = (line.strip() for line in printable(" ".join([self.label, *shown])).split("\n"))
        return "\n  ".join(filter(None, lines))


def clip(text: str, limit: int) -> str:
    """The start and the end of a text, in at most `limit` characters."""
    if len(text) <= limit:
        return text
    half = (limit - len(CUT) - 2) // 2
    return f"{text[:half]} {CUT} {text[-half:]}"


def render(sections: Sequence[Section], limit: int) -> str:
    """Of two equally important parts the earlier goes first: the reply is more often about the later one."""
    parts = sorted(
        (importance, place, number)
        for place, section in enumerate(sections)
        for number, (importance, _) in enumerate(section.parts)
    )

    def without(count: int) -> str:
        left_out: dict[int, set[int]] = {}
        for _, place, number in parts[:count]:
            left_out.setdefault(place, set()).add(number)
        lines: list[str] = []
        for place, section in enumerate(sections):
            if len(gone := left_out.get(place, ())) < len(section.parts):
                lines.append(section.text(gone))
            elif lines[-1:] != [CUT]:
                lines.append(CUT)
        return "\n".join(lines)

    too_few, enough = -1, len(parts)
    while enough - too_few > 1:
        count = (too_few + enough) // 2 if too_few >= 0 else 0
        too_few, enough = (too_few, count) if len(without(count)) <= limit else (count, enough)
    return without(enough)
