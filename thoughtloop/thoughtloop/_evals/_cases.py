"""A labelled case, and the file that holds cases."""

from __future__ import annotations

import difflib
import os
from pathlib import Path, PurePosixPath
from typing import Any

from thought_trace import InputError, Record, decode, quote

from .._layout import SKILLS, STAGES
from .._records import COUNT, FLAG, TEXT, Kind, list_of, one_of, read_records

POLICIES = {"PASS": ("PASS",), "FAIL": ("FAIL",), "UNKNOWN": ("UNKNOWN",), "NOT_PASS": ("FAIL", "UNKNOWN")}
_MAX_PROMPT_BYTES = 30_000  # within every system's limit for a command line


class Case(Record):
    """A prompt, the folder in which it is given, and what a good run looks like. None is not scored."""

    id: str
    prompt: str
    should_trigger: bool
    category: str = ""
    expected_route_contains: tuple[str, ...] = ()
    expected_route_excludes: tuple[str, ...] = ()
    expected_final_policy: str | None = None
    max_delegations: int | None = None
    files: tuple[tuple[str, str], ...] = ()
    protected: tuple[str, ...] = ()
    skills: tuple[str, ...] = SKILLS


def _is_inside_folder(path: Any) -> bool:
    if not isinstance(path, str) or not path.isprintable() or "\\" in path or ":" in path:
        return False
    return not {"", ".", "..", ".git"} & set(path.lower().split("/"))


def _is_file_table(files: Any) -> bool:
    if not isinstance(files, dict) or not all(map(_is_inside_folder, files)):
        return False
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents}
    return folders.isdisjoint(files) and all(isinstance(text, str) for text in files.values())


_ROUTE = list_of(f"stages ({', '.join(STAGES)})", STAGES.__contains__)
_FIELDS = {
    "id": TEXT,
    "prompt": TEXT,
    "should_trigger": FLAG,
    "category": TEXT,
    "expected_route_contains": _ROUTE,
    "expected_route_excludes": _ROUTE,
    "expected_final_policy": one_of(*POLICIES),
    "max_delegations": COUNT,
    "files": Kind("an object that maps relative paths (outside .git) to file contents", _is_file_table),
    "protected": list_of("relative paths", _is_inside_folder),
    "skills": list_of(f"skills ({', '.join(SKILLS)})", SKILLS.__contains__),
}


def read_cases(path: str | os.PathLike[str] | None = None) -> list[Case]:
    """The cases in a JSON Lines file, or the bundled ones. Raises InputError with the line and field at fault."""
    file = Path(__file__).with_name("cases.jsonl") if path is None else Path(path)
    cases: dict[str, Case] = {}
    for place, record in read_records(decode(file.read_bytes()), str(file), _FIELDS):
        if fault := _fault(record):
            raise InputError(f"{place}: {fault}")
        if record["id"] in cases:
            raise InputError(f"{place}: id {quote(record['id'])} is already in use")
        cases[record["id"]] = _case(record)
    if not cases:
        raise InputError(f"{file} holds no cases")
    return list(cases.values())


def _fault(record: dict[str, Any]) -> str:
    for field in record.keys() - _FIELDS.keys():
        # Other fields are the author's notes, but a misspelt expectation would go unscored in silence.
        if meant := difflib.get_close_matches(field.lower(), _FIELDS, n=1, cutoff=0.8):
            return f"{quote(field)} is not a field; did you mean {meant[0]}?"
    for field in ("id", "prompt", "should_trigger"):
        if field not in record:
            return f"{field} is missing"
    prompt = record["prompt"]
    if prompt.startswith("-"):
        return "prompt starts with -, which the agent's command would read as a flag"
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in prompt):
        return "prompt holds a character that cannot be passed to a program"
    if len(prompt.encode()) > _MAX_PROMPT_BYTES:
        return f"prompt is longer than {_MAX_PROMPT_BYTES} bytes; move the long parts into the case's files"
    if both := set(record.get("expected_route_contains", ())) & set(record.get("expected_route_excludes", ())):
        return f"{min(both)} is in both expected_route_contains and expected_route_excludes"
    return ""


def _case(record: dict[str, Any]) -> Case:
    values: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in record.items()}
    values["files"] = tuple(record.get("files", {}).items())
    values["expected_final_policy"] = record.get("expected_final_policy", "").upper() or None
    return Case(**{key: value for key, value in values.items() if key in _FIELDS})
