"""A mark as versioned JSON. Every release reads every earlier version."""

from __future__ import annotations

import json

from thought_trace import InputError, decode

from ._contents import BASES, KINDS, SOURCES, Contents, Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = "thought-cycle-mark"
VERSION = 2
_YEAR_3000 = 32_503_680_000


class MarkError(InputError):
    """A file that is not a mark, is damaged, or was written by a later release."""


class NewerMarkError(MarkError):
    """The file may be sound, so it must stay where it is."""


class _Damage(Exception):
    pass


def dump(mark: Contents) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        **mark._asdict(),
        "follows": [{"conversation_id": name, "created": created} for name, created in mark.follows],
        "entries": [entry._asdict() for entry in mark.entries],
    }
    return json.dumps(document, indent=2) + "\n"


def parse(content: bytes, name: str) -> Contents:
    """Keys that this release does not know are ignored, so adding one needs no new version."""
    try:
        document = json.loads(decode(content))
    except (ValueError, RecursionError):
        raise MarkError(f"{name}: damaged, or not a mark: it is not valid JSON") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise MarkError(f'{name}: not a mark: it lacks "format": "{FORMAT}"')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise MarkError(f'{name}: damaged mark: "version" must be a whole number from 1')
    if version > VERSION:
        raise NewerMarkError(
            f"{name}: a newer mark (version {version}; this release reads {VERSION}): upgrade thought-cycle"
        )
    try:
        return _contents(_upgraded(document) if version == 1 else document)
    except _Damage as damage:
        raise MarkError(f"{name}: damaged mark: {damage}") from None


def _upgraded(document: dict[str, Any]) -> dict[str, Any]:
    """A document of version 1 with the keys that version 2 added. Its next steps lasted one turn."""
    entries = [
        {**item, "branch": "", "subject": "", "age": 0, "lifetime": int(item.get("kind") == "next-step")}
        for item in _objects(document, "entries")
    ]
    return {**document, "first_prompt": "", "branch": "", "entries": entries}


def _contents(document: dict[str, Any]) -> Contents:
    return Contents(
        conversation_id=_text(document, "conversation_id"),
        created=_time(document),
        context_summary=_text(document, "context_summary"),
        basis=_one_of(document, "basis", BASES),
        last_prompt=_text(document, "last_prompt"),
        last_turn=_text(document, "last_turn"),
        follows=tuple((_text(item, "conversation_id"), _time(item)) for item in _objects(document, "follows")),
        entries=tuple(
            Entry(
                kind=_one_of(item, "kind", KINDS),
                text=_text(item, "text"),
                detail=_text(item, "detail"),
                source=_one_of(item, "source", SOURCES),
                conversation_id=_text(item, "conversation_id"),
                branch=_text(item, "branch"),
                subject=_text(item, "subject"),
                lifetime=_count(item, "lifetime"),
                age=_count(item, "age"),
            )
            for item in _objects(document, "entries")
        ),
        first_prompt=_text(document, "first_prompt"),
        branch=_text(document, "branch"),
    )


def _text(holder: dict[str, Any], key: str) -> str:
    value = holder.get(key)
    if not isinstance(value, str):
        raise _Damage(f'"{key}" must be a string')
    return value


def _count(holder: dict[str, Any], key: str) -> int:
    value = holder.get(key)
    if type(value) is not int or value < 0:
        raise _Damage(f'"{key}" must be a whole number from 0')
    return value


def _one_of(holder: dict[str, Any], key: str, allowed: tuple[str, ...]) -> str:
    value = _text(holder, key)
    if value not in allowed:
        raise _Damage(f'"{key}" must be one of {", ".join(allowed)}')
    return value


def _time(holder: dict[str, Any]) -> float:
    value = holder.get("created", "")
    if type(value) not in (int, float) or not 0 <= value < _YEAR_3000:
        raise _Damage('"created" must be seconds since 1970')
    return float(value)


def _objects(holder: dict[str, Any], key: str) -> list[dict[str, Any]]:
    value = holder.get(key)
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise _Damage(f'"{key}" must be a list of objects')
    return value
