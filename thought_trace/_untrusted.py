"""Making transcript text harmless in a terminal and in a model's context."""

from __future__ import annotations

# Control characters, marks that reorder the text around them, line separators, lone surrogates, and the invisible
# tags and selectors that can spell out words for a model which the user never sees.
_UNSAFE = (
    *range(0x09),
    *range(0x0B, 0x20),
    *range(0x7F, 0xA0),
    *range(0x2028, 0x202F),
    *range(0x2066, 0x206A),
    *range(0xD800, 0xE000),
    *range(0xE0000, 0xE01F0),
)
_REPLACEMENTS = dict.fromkeys(_UNSAFE, "\ufffd")


def printable(text: str) -> str:
    """The text with its lines and tabs, but nothing that moves a cursor, hides words or cannot be encoded."""
    return text if text.isascii() and text.isprintable() else text.replace("\r\n", "\n").translate(_REPLACEMENTS)


def quote(text: str, limit: int = 300) -> str:
    """One line in double quotes that the text cannot close, with at most `limit` of its characters.

    A `<` that would begin a tag is escaped too, since hosts wrap injected context in tags.
    """
    line = " ".join(text.split())
    if len(line) > limit:
        line = line[: max(limit - 1, 0)].rstrip() + "…"
    first, *rest = printable(line).replace("\\", "\\\\").replace('"', '\\"').split("<")
    escaped = (("&lt;" if piece[:1].isalpha() or piece[:1] in ("/", "|", "!") else "<") + piece for piece in rest)
    return f'"{first}{"".join(escaped)}"'
