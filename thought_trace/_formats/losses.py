"""A check on every reader of messages: text or thinking that it left out is named in the session's warnings."""

from __future__ import annotations

from .._strings import string, text_of
from .._untrusted import quote
from .framework_signs import langchain_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from .._builder import Builder

_NOT_THE_MODEL = ("", "user", "human", "system", "developer", "tool", "function", "request")
_NOT_WORDS = ("tool", "call", "result", "image", "audio", "video", "blob", "file", "document", "compaction", "redacted")
_THINKING = ("reasoning", "think", "thought")
_TEXT_KEYS = ("text", "content", "value", "transcript", "thinking", "reasoning")


def add_checked(log: Builder, message: dict[str, Any], add: Callable[[Builder, dict[str, Any]], None]) -> None:
    before = log.current
    steps, notes = (len(before.steps), len(before.notes)) if before else (0, 0)
    try:
        add(log, message)
    finally:
        if log.current is not before:
            steps = notes = 0
        if draft := log.current:
            warn_of_losses(log, message, draft.steps[steps:], [*draft.notes[notes:], *draft.reply])
        else:
            warn_of_losses(log, message)


def warn_of_losses(
    log: Builder, message: dict[str, Any], thought: Sequence[str] = (), said: Sequence[str] = ()
) -> None:
    """`thought` and `said` are what was read from the message."""
    for place, text in _texts(message):
        is_thinking = any(word in place for word in _THINKING)
        # Thinking often comes twice, in full and in summary, and one of the two is enough.
        if not (thought if is_thinking else any(piece in text or text in piece for piece in (*said, *thought))):
            warning = f"a model's {'thinking' if is_thinking else 'text'} under {quote(place, 60)} could not be read"
            if warning not in log.warnings:
                log.warnings.append(warning)


def _texts(item: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Whatever looks like the model's words in a message, each with the name under which it stands."""
    message = langchain_fields(item)
    speaker = string(message.get("role") or message.get("type") or message.get("kind"))
    if speaker in _NOT_THE_MODEL or any(word in speaker for word in _NOT_WORDS):
        return
    for key, value in {**message, **(message.get("additional_kwargs") or {})}.items():
        # A signature or a setting has no spaces.
        if str(key).startswith(_THINKING) and (" " in (text := text_of(value).strip()) or not text.isascii()):
            yield key, text
    content = message.get("parts") or message.get("content") or []
    for part in content if isinstance(content, list) else [content]:
        fields = part if isinstance(part, dict) else {"text": part}
        place = string(fields.get("part_kind") or fields.get("type")) or speaker
        if not (fields.get("redacted") or any(word in place for word in _NOT_WORDS)):
            text = next(filter(None, (text_of(fields.get(key)).strip() for key in (*_TEXT_KEYS, place))), "")
            if text and not text.startswith("<"):  # markup may hold no words
                yield place, text
