"""Harmony, the token format of the gpt-oss models."""

from __future__ import annotations

import re

from .results import add_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .._builder import Builder

_BOUNDARY = re.compile(r"<\|(?:start|end|return|call)\|>")
_RECIPIENT = re.compile(r"\bto=([^\s<]+)")


def read(texts: Iterable[str], log: Builder) -> None:
    for text in texts:
        for message in _BOUNDARY.split(text):
            header, marker, body = message.partition("<|message|>")
            if marker:
                _add(log, header, body)


def _add(log: Builder, header: str, body: str) -> None:
    recipient = match[1] if (match := _RECIPIENT.search(header)) else ""
    author, _, channel = _RECIPIENT.sub("", header).partition("<|channel|>")
    role = author.partition("<|")[0].strip() or "assistant"  # a completion begins after the role
    if role == "user":
        log.prompt(body)
    elif role in ("system", "developer"):
        pass
    elif role.split()[0] != "assistant":
        add_result(log, role, body)
    elif recipient not in ("", "all"):
        log.call(recipient, recipient.removeprefix("functions."), body)
    elif channel.lstrip().startswith("analysis"):
        log.think(body)
    else:
        log.say(body, final=not channel.lstrip().startswith("commentary"))
