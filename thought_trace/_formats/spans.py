"""OpenTelemetry spans and log events, out of OTLP JSON or of what the Python SDK prints."""

from __future__ import annotations

from .._json import maybe_json
from .._strings import integer, iso_time, string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_PLACES = (("resourceSpans", "scopeSpans", "spans"), ("resourceLogs", "scopeLogs", "logRecords"))


class Span:
    """One operation. A log event counts as a child of the span in which it was written."""

    def __init__(self, fields: dict[str, Any], *, is_event: bool = False) -> None:
        context, status = fields.get("context") or {}, fields.get("status") or {}
        attributes = fields.get("attributes", fields)
        self.attributes: dict[str, Any] = (
            _unpacked_pairs(attributes) if isinstance(attributes, list) else {**attributes}
        )
        self.trace = string(fields.get("traceId") or context.get("trace_id"))
        own = string(fields.get("spanId") or context.get("span_id"))
        self.id = "" if is_event else own
        self.parent_id = own if is_event else string(fields.get("parentSpanId") or fields.get("parent_id"))
        self.parent: Span | None = None
        times = (fields.get(key) for key in ("startTimeUnixNano", "timeUnixNano", "observedTimeUnixNano"))
        nanoseconds = next(filter(None, map(integer, times)), 0)
        self.time = iso_time(nanoseconds // 10**6 or fields.get("start_time"))
        self.order = (self.time, nanoseconds)
        code = status.get("code") or status.get("status_code")
        self.failed = code in (2, "STATUS_CODE_ERROR", "ERROR") or "error.type" in self.attributes
        self.error = string(status.get("message") or status.get("description"))
        self.inputs, self.outputs = self._messages("input"), self._messages("output")

    def text(self, name: str) -> str:
        return string(self.attributes.get(f"gen_ai.{name}"))

    def ancestors(self) -> Iterator[Span]:
        """The nearest first. A damaged file can make a circle of them."""
        seen, span = {self}, self.parent
        while span and span not in seen:
            yield span
            seen.add(span)
            span = span.parent

    def _messages(self, side: str) -> list[Any] | None:
        """None where they are there but cannot be read, as when a limit on length has cut their JSON."""
        value = self.attributes.get(f"gen_ai.{side}.messages") or []
        messages = maybe_json(value) if isinstance(value, str) else value
        return messages if isinstance(messages, list) else None


def spans_in(record: dict[str, Any]) -> Iterator[tuple[dict[str, Any], bool]]:
    """The fields of each span in a record, and whether it is a log event."""
    if not any(key.startswith("resource") and isinstance(record[key], list) for key in record):
        yield record, False
    for resources, scopes, items in _PLACES:
        for resource in record.get(resources, ()):
            for scope in resource.get(scopes, ()):
                yield from ((fields, items != "spans") for fields in scope.get(items, ()))


def _unpacked_pairs(pairs: list[Any]) -> dict[str, Any]:
    return {pair["key"]: _unpacked(pair.get("value") or {}) for pair in pairs}


def _unpacked(value: dict[str, Any]) -> Any:
    if "arrayValue" in value:
        return [_unpacked(item) for item in value["arrayValue"].get("values", ())]
    if "kvlistValue" in value:
        return _unpacked_pairs(value["kvlistValue"].get("values", ()))
    return integer(value["intValue"]) if "intValue" in value else next(iter(value.values()), None)
