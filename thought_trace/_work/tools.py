"""Results of tools that people build or connect: JSON from a shell tool, a tool that runs a check, an error."""

from __future__ import annotations

import re
from functools import cache

from .._json import maybe_json
from .._model import ToolCall
from .commands import name_parts
from .kinds import words
from .programs import TASK_WORDS

_RUNS = words("run execute exec")
_NAME_FILLERS = _RUNS | words("tool code project suite file python")
_STATUS_KEYS = ("returncode", "return_code", "exit_code", "exitCode", "exit_status", "exitStatus")
_OUTPUT_KEYS = ("stdout", "output", "stderr")
_BAD_STATES = words("error failed failure declined denied rejected")
_ERROR_TEXT = r"(?i)(?:\w*(?:error|exception)\b(?::| \d| executing| calling)|failed\b|an error occurred|traceback \()"
# Python's way to print a dict, which some frameworks pass on as a tool's result.
_PYTHON_TOKEN = r"""'((?:[^'\\]|\\.)*)'?|"(?:[^"\\]|\\.)*"?|\b(?:True|False|None)\b"""
_JSON_WORDS = {"True": "true", "False": "false", "None": "null"}


def command_of(call: ToolCall) -> str:
    """A shell call's command line, or a name such as `run_tests` that can be read as one. Otherwise ""."""
    if call.kind != "other":
        return call.command if call.kind == "shell" else ""
    name = call.name.rpartition("__")[2]
    parts = _parts(name)
    given = (call.arguments or {}).get("command") or (call.arguments or {}).get("cmd")
    if isinstance(given, str) and not parts.isdisjoint((*_RUNS, "shell", "bash", "terminal", "command", "cmd")):
        return given
    return name if parts - _NAME_FILLERS and all(part in TASK_WORDS for part in parts - _NAME_FILLERS) else ""


@cache
def _parts(name: str) -> frozenset[str]:
    return frozenset(name_parts(name))


def result_of(call: ToolCall) -> tuple[str, int | None]:
    """The output and the exit status, taken out of the JSON in which a tool may have wrapped them."""
    fields = _fields(call.output)
    if not fields:
        return call.output, call.exit_status
    status = next((fields[key] for key in _STATUS_KEYS if type(fields.get(key)) is int), None)
    texts = [text for key in _OUTPUT_KEYS if isinstance(text := fields.get(key), str)]
    is_wrapped = bool(texts) and (status is not None or call.exit_status is None)
    if not is_wrapped and call.kind == "shell":
        return call.output, call.exit_status
    counts = ", ".join(f"{key}: {value}" for key, value in fields.items() if type(value) is int)
    texts = texts or [*(text for text in fields.values() if isinstance(text, str)), counts]
    return "\n".join(filter(None, texts)), status if isinstance(status, int) else call.exit_status


def error_of(call: ToolCall) -> str:
    """What a tool said when it failed, whether the host marked the call as failed or not. "" if it did not fail."""
    text, fields = call.output.strip()[:1000], _fields(call.output)
    if call.state in ("error", "refused", "timeout"):
        return text or call.state
    has_failed = (
        any(fields.get(key) for key in ("error", "errors", "isError", "is_error"))
        or any(fields.get(key) is False for key in ("success", "ok"))
        or str(fields.get("status")).lower() in _BAD_STATES
        or re.match(_ERROR_TEXT, text)
    )
    return text if has_failed else ""


def _fields(output: str) -> dict[str, object]:
    if output[:20].lstrip()[:1] != "{":
        return {}
    parsed = maybe_json(re.sub(_PYTHON_TOKEN, _as_json, output) if output[:2] == "{'" else output)
    return parsed if isinstance(parsed, dict) else {}


def _as_json(token: re.Match[str]) -> str:
    if token[1] is None:
        return _JSON_WORDS.get(token[0], token[0])
    return '"' + token[1].replace("\\'", "'").replace('"', '\\"').replace("\\x", "\\u00") + '"'
