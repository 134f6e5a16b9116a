"""Plain records of `thinking` and `response`, each of which stands alone."""

from __future__ import annotations

from .._strings import string, text_of
from .think_tags import add_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder


def read(records: Iterable[Any], log: Builder) -> None:
    def add(record: dict[str, Any]) -> None:
        thinking = text_of(record.get("thinking") or record.get("reasoning"))
        if not (thinking or isinstance(record["response"], str)):
            raise TypeError
        log.begin_conversation()
        log.model, log.time = record.get("model"), record.get("timestamp")
        log.prompt(string(record.get("prompt") or record.get("question"))).model = log.model
        if thinking.strip():
            log.think(thinking)
            log.say(text_of(record.get("response")))
        else:
            add_text(log, text_of(record.get("response")))

    log.complete = False  # a record does not say which tools ran
    log.each(records, add)
