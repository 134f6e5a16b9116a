"""Raw model output whose thinking stands between tags, as in `<think>...</think>`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .._builder import Builder

_TAGS = (
    *((f"<{name}>", f"</{name}>") for name in ("think", "thinking", "thought", "reasoning", "seed:think")),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
)
_QUOTES = ("``", '""', "''", "“”", "‘’")


def read(texts: Iterable[str], log: Builder) -> None:
    for text in texts:
        add_text(log, text)


def add_text(log: Builder, text: str) -> bool:
    """True if the text had tags."""
    steps, reply = split(text)
    for step in steps:
        if step.strip():
            log.think(step)
    if steps and log.current is None:
        log.prompt(None)
    log.say(reply)
    return bool(steps)


def split(text: str) -> tuple[list[str], str]:
    """The thinking and the reply. The opener is missing if a template supplied it, the closer if output was cut."""
    steps, position = [], 0
    while tags := _opening(text, position):
        opener, closer = tags
        start = text.index(opener, position) + len(opener)
        end = _end_of_thinking(text, start, closer)
        steps.append(text[start:end])
        position = end + len(closer)
    if not steps:
        for opener, closer in _TAGS:
            end = next((at for at in _closers(text, 0, closer) if not _is_mentioned(text, at, closer)), -1)
            if end >= 0 and not _is_fenced(text, end) and not _shows_pair(text[:end], opener):
                return [text[:end]], text[end + len(closer) :]
    return steps, text[position:]


def _opening(text: str, position: int) -> tuple[str, str] | None:
    start = text[position : position + 200].lstrip()
    return next((tags for tags in _TAGS if start.startswith(tags[0])), None)


def _end_of_thinking(text: str, start: int, closer: str) -> int:
    end = len(text)
    for at in _closers(text, start, closer):
        if not _is_mentioned(text, at, closer):
            return at
        end = at
    return end


def _closers(text: str, position: int, closer: str) -> Iterator[int]:
    """Where the closer stands, unless between quotation marks."""
    while (at := text.find(closer, position)) >= 0:
        position = at + len(closer)
        if not _is_quoted(text, at, closer):
            yield at


def _is_quoted(text: str, at: int, tag: str) -> bool:
    return text[at - 1 : at] + text[at + len(tag) : at + len(tag) + 1] in _QUOTES


def _is_mentioned(text: str, at: int, closer: str) -> bool:
    """True inside inline code, or where a sentence runs on around the tag."""
    end = at + len(closer)
    before = text[max(at - 200, 0) : at].rpartition("\n")[2]
    after = text[end : end + 200].partition("\n")[0]
    if before.count("`") % 2 and "`" in after:
        return True
    runs_on = after[:1] in tuple(".,;:)?") or (after[:1] == " " and after[1:2].islower())
    return before[-1:] in (" ", "(") and bool(before.strip()) and runs_on


def _is_fenced(text: str, at: int) -> bool:
    return text.count("```", 0, at) % 2 == 1 and text.count("```", at) % 2 == 1


def _shows_pair(before: str, opener: str) -> bool:
    """True where the closer ends an element that opened in the middle of ordinary text."""
    at = before.rfind(opener)
    return at >= 0 and not _is_quoted(before, at, opener)
