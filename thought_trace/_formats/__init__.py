"""The table of formats, and how each is told by its content.

A format's reader is the module of its name, imported on first use. It has `read(records, log)`. The reader of a log
also has `speaker(record)`, which says "human", "model" or "" and lets the log be read from its end.
"""

from __future__ import annotations

from itertools import chain, islice

from .._errors import InputError
from .._sources import check_text_size
from .framework_signs import first_fit, framework_of, state_messages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from .._builder import Builder

PROBE = 200  # records at the start of a file, one of which must be of a known format

_CODEX_LINES = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")


def _is_claude_code(record: dict[str, Any]) -> bool:
    kind = record.get("type")
    if kind in ("user", "assistant"):
        return "message" in record
    if kind == "summary":
        return "leafUuid" in record
    if kind == "result":
        return "session_id" in record or "result" in record
    return kind == "file-history-snapshot" or (bool(kind) and ("parentUuid" in record or "sessionId" in record))


def _is_gemini_cli(record: dict[str, Any]) -> bool:
    if "sessionId" in record:
        return "projectHash" in record or ("messages" in record and "startTime" in record)
    return "$set" in record or ("content" in record and record.get("type") in ("user", "gemini") and "id" in record)


def _is_pi(record: dict[str, Any]) -> bool:
    kind = record.get("type")
    return (kind == "session" and "id" in record) or (kind == "message" and "role" in record.get("message", ()))


def _is_codex(record: dict[str, Any]) -> bool:
    if "payload" in record:
        return record.get("type") in _CODEX_LINES
    return "record_type" in record or record.keys() - {"git", "instructions"} == {"id", "timestamp"}  # before 0.32


def _is_plain_record(record: dict[str, Any]) -> bool:
    """A data set's record may have any other fields, such as `choices` or `steps`, so this is asked early."""
    if "done" in record:  # Ollama's
        return False
    if "response" in record:
        return "thinking" in record or isinstance(record["response"], str)
    return isinstance(record.get("thinking"), str) and not record.keys() & {"type", "role"}


def _is_span(record: dict[str, Any]) -> bool:
    if record.keys() & {"resourceSpans", "resourceLogs", "gen_ai.output.messages"}:
        return True
    return "attributes" in record and "span_id" in record["context"]


def _has(*keys: str) -> Callable[[dict[str, Any]], bool]:
    return lambda record: all(key in record for key in keys)


# Tried in order.
_SIGNS: dict[str, Callable[[dict[str, Any]], bool]] = {
    "inspect": lambda r: ("eval" in r and "task" in r["eval"]) or ("epoch" in r and "target" in r and "messages" in r),
    "otlp": _is_span,
    "frameworks": lambda r: "thinking" not in r and bool(("role" not in r and framework_of(r)) or state_messages(r)),
    "records": _is_plain_record,
    "claude-code": _is_claude_code,
    "codex": _is_codex,
    "codex-exec": lambda r: r.get("type") in ("thread.started", "turn.started", "item.completed"),
    "gemini-cli": _is_gemini_cli,
    "pi": _is_pi,
    "copilot-cli": lambda r: "parentId" in r and "data" in r and "." in r["type"],
    "antigravity": _has("step_index", "type"),
    "opencode": lambda r: ("info" in r and ("messages" in r or "parts" in r)) or "info" in r["messages"][0],
    "atif": lambda r: "steps" in r and ("ATIF" in r.get("schema_version", "") or "source" in r["steps"][0]),
    "chat-completions": lambda r: "choices" in r and "delta" not in r["choices"][0],
    "gemini-api": _has("candidates"),
    "bedrock": lambda r: isinstance(r.get("output"), dict) and "message" in r["output"],
    "openai-responses": lambda r: "output" in r and (r.get("object") == "response" or "type" in r["output"][0]),
    "ollama": lambda r: ("done" in r and ("message" in r or "response" in r)) or "role" in r.get("message", ()),
    "anthropic": lambda r: r.get("type") == "message" and ("stop_reason" in r or "usage" in r or "model" in r),
    "messages": lambda r: (
        "role" in r
        or r.get("type") in ("reasoning", "function_call", "function_call_output")
        or any(isinstance(r.get(key), list) and "role" in r[key][0] for key in ("messages", "contents", "input"))
    ),
}

# The logs, each with the test for a first line that says what its other lines do not.
LOGS: dict[str, Callable[[Any], bool]] = {
    "claude-code": lambda first: False,
    "codex": lambda first: isinstance(first, dict) and first.get("type") == "session_meta",
    "gemini-cli": lambda first: isinstance(first, dict) and "projectHash" in first and "messages" not in first,
    "pi": lambda first: isinstance(first, dict) and first.get("type") == "session",
    "copilot-cli": lambda first: isinstance(first, dict) and first.get("type") == "session.start",
    "opencode": lambda first: isinstance(first, dict) and first.get("messages") == [],
    "antigravity": lambda first: False,
}


def identify(record: object) -> str:
    """The format that has records like this one, or the empty string."""
    name = first_fit(_SIGNS, record)
    return "messages" if name == "frameworks" else name


def reader(name: str) -> Any:
    return __import__(f"{__name__}.{name.replace('-', '_')}", fromlist=["read"])


def read_values(values: list[Any], log: Builder) -> None:
    """Read JSON documents, each of them a record or a list of records."""
    if len(values) > 1 and all(
        isinstance(value, list) and value and identify(value[0]) == "messages" for value in values
    ):
        values = [{"messages": value} for value in values]
    read_records(chain.from_iterable(value if isinstance(value, list) else [value] for value in values), log)


def read_records(records: Iterable[Any], log: Builder) -> None:
    """The first record that is known decides the format of all."""
    records, head = iter(records), []
    for record in islice(records, PROBE):
        head.append(record)
        if name := identify(record):
            log.format = name
            reader(name).read(chain(head, records), log)
            if log.current is None and name not in LOGS:
                raise InputError(f"it looks like {log.format}, but holds no message that can be read")
            return
    raise InputError(why_unknown(head))


def read_text(text: str, log: Builder, any_text: bool) -> bool:
    """Read a model's raw output. Without `any_text`, False for text that has no tags."""
    check_text_size(len(text))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "<|message|>" in text and text.lstrip().startswith("<|"):
        log.format = "harmony"
    elif "Thinking..." in text and reader("ollama-run").recognises(text):
        log.format = "ollama-run"
    elif any_text or reader("think-tags").split(text)[0]:
        log.format = "think-tags"
    else:
        return False
    reader(log.format).read([text], log)
    return True


def why_unknown(records: list[Any]) -> str:
    first = records[0] if records and isinstance(records[0], dict) else {}
    if "chat_messages" in first or "mapping" in first:
        return "a web export of claude.ai or ChatGPT, which is not read"
    if "choices" in first or first.get("type") in ("message_start", "response.created"):
        return "a piece of a streamed reply; pass the finished reply"
    if "error" in first:
        return "an error from an API, not a reply"
    return "not a transcript: JSON of no known format"
