"""Reading JSON Lines, or the same records as an array, so that every complaint names a line and a field."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from thought_trace import InputError, quote

# A comma stands between the records of an array, and a byte order mark between files that were joined.
_BETWEEN_RECORDS = re.compile(r"[\s\ufeff]*(?:,\s*)?")
_LARGEST = 2**53


class Kind(NamedTuple):
    """What a field may hold."""

    name: str
    accepts: Callable[[Any], bool]


def _is_amount(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= _LARGEST


def one_of(*words: str) -> Kind:
    return Kind(f"one of {', '.join(words)}", lambda value: isinstance(value, str) and value.upper() in words)


def list_of(name: str, accepts: Callable[[Any], bool]) -> Kind:
    return Kind(f"a list of {name}", lambda value: isinstance(value, list) and all(map(accepts, value)))


FLAG = Kind("true or false", lambda value: isinstance(value, bool))
AMOUNT = Kind("a number from 0 to 2^53", _is_amount)
COUNT = Kind("a whole number from 0 to 2^53", lambda value: _is_amount(value) and value == int(value))
TEXT = Kind("some text", lambda value: isinstance(value, str) and bool(value.strip()))


def read_records(text: str, name: str, fields: Mapping[str, Kind]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object, less its nulls, with its place for use in a message. Fields not listed pass unchecked."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("[") and text.rstrip().endswith("]"):
        text = text.rstrip()[:-1].replace("[", "", 1)
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    line, counted = 1, 0
    start = _skip_to_record(text, 0)
    while start < len(text):
        line += text.count("\n", counted, start)
        counted, place = start, f"{name}, line {line}"
        try:
            record, end = decoder.raw_decode(text, start)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        except json.JSONDecodeError as error:
            raise InputError(f"{place}: not valid JSON ({error.msg.removesuffix(' at').lower()})") from None
        except (ValueError, RecursionError):
            raise InputError(f"{place}: a value is too long or too deeply nested") from None
        if not isinstance(record, dict):
            raise InputError(f"{place}: expected a JSON object, not {_shown(record)}")
        record = {key: value for key, value in record.items() if value is not None}
        for key, value in record.items():
            if key in fields and not fields[key].accepts(value):
                raise InputError(f"{place}: {key} must be {fields[key].name}, not {_shown(value)}")
        yield place, record
        start = _skip_to_record(text, end)


def _skip_to_record(text: str, position: int) -> int:
    between = _BETWEEN_RECORDS.match(text, position)
    return between.end() if between else position


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if key in record:
            raise InputError(f"{quote(key, 60)} is given twice")
        record[key] = value
    return record


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:59]}…"
