"""The parts of a framework's message. Frameworks pass on what the provider sent, so one part has many spellings."""

from __future__ import annotations

from .._json import as_text
from .._strings import string, text_of
from .results import add_result
from .think_tags import add_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .._builder import Builder

_TEXT = ("text", "output_text", "input_text", "refusal")
_THINKING = ("thinking", "reasoning", "reasoning_content", "redacted_thinking")


def kind_of(part: Any) -> str:
    return "text" if isinstance(part, str) else string(part.get("part_kind") or part.get("type", "text"))


def text_in(content: Any) -> str:
    """The visible text of a string or a list of parts."""
    return "\n".join(_text(part) for part in _listed(content) if kind_of(part) in _TEXT)


def add_parts(log: Builder, content: Any, add_other: Callable[[Builder, dict[str, Any]], None]) -> None:
    """What a model said and thought in one message. The parts that are neither go to `add_other`."""
    log.end_reply()
    text = ""  # citations split one sentence over several parts
    for part in _listed(content):
        if kind_of(part) in _TEXT:
            more = _text(part)
            text += "\n\n" + more if text[-1:].strip() and more[:1].isupper() else more
            continue
        add_text(log, text)
        text = ""
        if kind_of(part) in _THINKING:
            add_thinking(log, part)
        else:
            add_other(log, part)
    add_text(log, text)


def add_thinking(log: Builder, part: dict[str, Any]) -> None:
    """The full text if it is readable, else the summary. With neither, the thinking was withheld."""
    keys = ("summary",) if part.get("redacted") else (*_THINKING[:3], "text", "content", "summary")
    log.think(next(filter(None, (text_of(part.get(key)) for key in keys)), ""))


def add_outcome(log: Builder, call_id: object, result: object, state: str = "done") -> None:
    """A tool's result, which may be text, parts or any data."""
    call = log.waiting_call(call_id)
    add_result(log, call_id, result_text(result), failed=state != "done")
    if call and state != "done":
        call.state = state


def result_text(result: object) -> str:
    """Data stays whole, as JSON, even if it has a field named `text`."""
    is_parts = isinstance(result, list) and all(isinstance(part, dict) and "type" in part for part in result)
    return (text_of(result) if is_parts else "") or as_text(result)


def _listed(content: Any) -> list[Any]:
    return content if isinstance(content, list) else [content or ""]


def _text(part: Any) -> str:
    return part if isinstance(part, str) else string(part.get("text") or part.get("content") or part.get("refusal"))
