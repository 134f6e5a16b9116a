"""What `ollama run` prints: thinking between the lines `Thinking...` and `...done thinking.`, then the reply."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .._builder import Builder

_ESCAPE = r"\x1b\[[0-9;?]*[A-Za-z]|[\u2800-\u28ff] ?(?=\x1b)"  # colours, cursor moves and the spinner
# At the end of a line it erases the word that it has begun, and prints that word again on the next line.
_WRAP = r"\S{0,100}\x1b\[\d+D\x1b\[K\n|\x1b\[K\n"
_EXCHANGE = r"(?s)\s*(?:>>> (.*?)\n)?Thinking\.\.\.\n(.*?)(?:\n\.\.\.done thinking\.(.*))?"


def recognises(text: str) -> bool:
    return re.match(r"\s*(>>> .*\n(\.\.\. .*\n)*)?Thinking\.\.\.\n", _plain(text[:20_000])) is not None


def read(texts: Iterable[str], log: Builder) -> None:
    for text in map(_plain, texts):
        is_interactive = text.lstrip().startswith(">>> ")
        exchanges = re.split(r"(?m)^(?=>>> .*\n(?:\.\.\. .*\n)*Thinking\.\.\.$)", text) if is_interactive else [text]
        for exchange in exchanges:
            if parts := re.fullmatch(_EXCHANGE, exchange):
                if parts[1]:
                    log.prompt(parts[1].replace("\n... ", "\n"))
                log.think(parts[2])
                log.say(re.sub(r"\n>>> (/.*|Send a message.*)?\s*$", "", parts[3] or ""))


def _plain(text: str) -> str:
    return re.sub(_ESCAPE, "", re.sub(_WRAP, "", text)) if "\x1b" in text else text
