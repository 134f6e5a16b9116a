"""Text out of bytes, and out of the shapes in which hosts store it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def decode(data: bytes) -> str:
    """The text of a file however an editor saved it: UTF-8, -16, -32 or Windows-1252. Lines end in `\\n`."""
    encoding = encoding_of(data)
    text = decode_utf8(data) if encoding == "utf-8" else data.decode(encoding, "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(start: bytes) -> str:
    """Told by the byte order mark or, without one, by where the first characters have their zero bytes."""
    if start.startswith(b"\xff\xfe"):
        return "utf-32-le" if start[2:4] == b"\0\0" else "utf-16-le"
    if start.startswith(b"\xfe\xff"):
        return "utf-16-be"
    if start.startswith(b"\0\0\xfe\xff"):
        return "utf-32-be"
    zeros = "".join("x" if byte else "0" for byte in start[:4])
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be", "x000": "utf-32-le", "000x": "utf-32-be"}.get(zeros, "utf-8")


def decode_utf8(data: bytes) -> str:
    """Bytes that hold no valid multi-byte character at all are taken for Windows-1252."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252" if data.decode("utf-8", "ignore").isascii() else "utf-8", "replace")


def encodable(text: str) -> str:
    """The text with U+FFFD for each lone surrogate, which JSON allows but no output stream takes."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text


def string(value: object) -> str:
    """The value if it is a string, else the empty one."""
    return value if isinstance(value, str) else ""


def text_of(content: Any) -> str:
    """The text of content that is a string, a part or a list of parts. Images and the like have none."""
    if isinstance(content, list):
        return "\n".join(filter(None, map(text_of, content)))
    return string(content.get("text") if isinstance(content, dict) else content)


def element(text: str, name: str) -> str:
    """What stands in the first `<name>` element of a host's pseudo-XML, or the empty string."""
    return text.partition(f"<{name}>")[2].partition(f"</{name}>")[0].strip()


def without_elements(text: str, *names: str) -> str:
    """The text less the named elements. One that is never closed is ordinary text."""
    for name in names:
        opener, closer, kept, position = f"<{name}>", f"</{name}>", [], 0
        while (start := text.find(opener, position)) >= 0 and (end := text.find(closer, start)) >= 0:
            kept.append(text[position:start])
            position = end + len(closer)
        text = "".join(kept) + text[position:]
    return text.strip()


def word_after(text: str, label: str) -> str:
    """The word that follows the label's first occurrence, or the empty string."""
    start = text.find(label)
    words = text[start + len(label) : start + len(label) + 200].split(None, 1) if start >= 0 else None
    return words[0].rstrip(".,;)}") if words else ""


def integer(value: object) -> int | None:
    """The whole number that the value is or spells, if any."""
    if isinstance(value, str) and len(value) < 20 and value.removeprefix("-").isdecimal():
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def iso_time(value: object) -> str:
    """ISO 8601 for a time that is stored so already, or as seconds or milliseconds since 1970."""
    if isinstance(value, (int, float)) and 0 < value < 1e13:
        import time

        return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(value / 1000 if value > 1e10 else value))
    return string(value)
