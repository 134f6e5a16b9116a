"""Conversations out of OpenTelemetry spans.

Each call to a model repeats the history as its input, often without the earlier thinking. So what the model said comes
from the outputs, and an input adds only what follows the last output that it repeats.
"""

from __future__ import annotations

from .._builder import Builder
from .._errors import InputError
from .._strings import string
from .messages import add_conversation
from .parts import kind_of, result_text, text_in
from .results import settle_plainly
from .spans import Span, spans_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .._model import ToolCall

    Thread = list[tuple[Span, list[Any]]]  # one agent's calls to its model, each with the input messages that are new

_CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
_MODEL_CALLS = ("chat", "generate_content", "text_completion")


def read(records: Iterable[Any], log: Builder) -> None:
    spans = _linked_spans(records, log)
    # An agent's span repeats the messages of the calls below it.
    holding = [span for span in spans if _has_content(span)]
    above = {ancestor for span in holding for ancestor in span.ancestors()}
    calls = [span for span in holding if span not in above]
    if not calls:
        raise InputError(
            f"OpenTelemetry data with no readable gen_ai.output.messages; record them by setting {_CAPTURE}"
        )
    if lost := sum(map(_should_have_content, {*spans} - {*holding} - above)):
        log.complete = False
        log.warnings.append(
            f"calls to the model that were left out, as their messages are missing or cut short: {lost}"
        )

    tools = _Tools(spans)
    conversations: dict[str, list[Thread]] = {}
    for thread in _threads(calls, log):
        first = thread[0][0]
        conversations.setdefault(_conversation(first) or first.trace, []).append(thread)
    delegated = []
    for threads in conversations.values():
        log.begin_conversation()
        for thread in threads:
            if tool := next(filter(_is_tool, thread[0][0].ancestors()), None):
                delegated.append((tool, thread))
            else:
                _add_thread(log, thread, tools)
    for tool, thread in delegated:
        _add_delegated(log, tool, thread, tools)
    log.complete = log.complete and not any(tools.unclaimed.values())
    log.format, log.id = "otlp", _conversation(calls[0]) or calls[0].trace


def _linked_spans(records: Iterable[Any], log: Builder) -> list[Span]:
    """Each span once, in the order in which they began."""
    found: list[tuple[dict[str, Any], bool]] = []
    spans: list[Span] = []
    log.each(records, lambda record: found.extend(spans_in(record)))
    log.each(found, lambda item: spans.append(Span(item[0], is_event=item[1])))
    by_id = {(span.trace, span.id): span for span in spans if span.id}
    for span in spans:
        span.parent = by_id.get((span.trace, span.parent_id))
    return sorted((span for span in spans if by_id.get((span.trace, span.id), span) is span), key=lambda s: s.order)


def _has_content(span: Span) -> bool:
    """With content switched off, some libraries still record the type of each part."""
    if span.inputs is None or not span.outputs:
        return False
    return any(part.keys() & {"content", "arguments"} for part in _parts([*span.inputs, *span.outputs]))


def _should_have_content(span: Span) -> bool:
    is_model_call = span.text("operation.name") in _MODEL_CALLS or span.inputs != [] or span.outputs != []
    return is_model_call and not span.failed


def _parts(messages: list[Any]) -> Iterator[dict[str, Any]]:
    for message in messages:
        if isinstance(message, dict) and isinstance(message.get("parts"), list):
            yield from (part for part in message["parts"] if isinstance(part, dict))


def _is_tool(span: Span) -> bool:
    return bool(span.text("tool.name"))


def _conversation(span: Span) -> str:
    return next(filter(None, (each.text("conversation.id") for each in (span, *span.ancestors()))), "")


def _threads(calls: list[Span], log: Builder) -> list[Thread]:
    """Sort the calls into threads. A call goes on the thread whose output its input repeats or answers."""
    threads: list[Thread] = []
    known: dict[tuple[str, object], Thread] = {}  # by a trace or conversation, and an output or a tool call's id

    def add(span: Span) -> None:
        inputs, output = span.inputs or [], (span.outputs or [])[:1]  # further outputs are alternatives
        last = max((at for at, message in enumerate(inputs) if message["role"] == "assistant"), default=-1)
        answered = [part.get("id") for part in _parts(inputs[last + 1 :]) if kind_of(part) == "tool_call_response"]
        signs = [_fingerprint(inputs[: last + 1])] if last >= 0 else answered
        scopes = (span.trace, _conversation(span))
        thread = next(filter(None, (known.get((scope, sign)) for scope in scopes for sign in signs)), None)
        if thread:
            thread.append((span, inputs[last + 1 :]))
        else:
            threads.append(thread := [(span, inputs)])
        for sign in (_fingerprint([*inputs, *output]), *(part["id"] for part in _parts(output) if part.get("id"))):
            known.update({(scope, sign): thread for scope in scopes})

    log.each(calls, add)
    return threads


def _fingerprint(messages: list[Any]) -> object:
    """The last message without its thinking, and the prompt that led to it."""
    prompts = (text_in(message["parts"]) for message in reversed(messages) if message["role"] == "user")
    parts = messages[-1]["parts"]
    called = [(part.get("id"), part.get("name")) for part in parts if kind_of(part) == "tool_call"]
    return next(filter(None, prompts), ""), "".join(text_in(parts).split()), *called


class _Tools:
    """The spans of tools. They tell whether a call failed, which its result in a message does not."""

    def __init__(self, spans: list[Span]) -> None:
        self.calls: dict[Span, ToolCall] = {}
        self.unclaimed: dict[tuple[str, str], list[Span]] = {}
        for span in filter(_is_tool, spans):
            key = span.text("tool.call.id") or span.text("tool.name")
            self.unclaimed.setdefault((span.trace, key), []).append(span)

    def claim(self, trace: str, call_id: object, call: ToolCall) -> Span | None:
        spans = self.unclaimed.get((trace, string(call_id))) or self.unclaimed.get((trace, call.name))
        if not spans:
            return None
        self.calls[spans[0]] = call
        return spans.pop(0)


def _add_thread(log: Builder, thread: Thread, tools: _Tools) -> None:
    claimed = []
    for span, inputs in thread:
        log.time, log.model = span.time, span.text("response.model") or span.text("request.model")
        output = (span.outputs or [])[:1]
        add_conversation(log, [*inputs, *output])
        asked = [part for part in _parts(output) if kind_of(part) == "tool_call"]
        made = log.current.calls if log.current else []
        for part, call in zip(reversed(asked), reversed(made)):
            if tool := tools.claim(span.trace, part.get("id"), call):
                claimed.append((tool, call))
    for tool, call in claimed:
        output_text = call.output or result_text(tool.attributes.get("gen_ai.tool.call.result")) or tool.error
        if tool.failed or call.state == "pending":
            settle_plainly(call, output_text, failed=tool.failed)


def _add_delegated(log: Builder, tool: Span, thread: Thread, tools: _Tools) -> None:
    """A model that a tool called is a sub-agent. Where the call to that tool is unknown, it stands alone."""
    call = tools.calls.get(tool)
    if call is None or call.subagent:
        log.begin_conversation()
        _add_thread(log, thread, tools)
        return
    _add_thread(own := Builder(), thread, tools)
    call.subagent = own.finish()
    log.skipped += own.skipped
    log.warnings += own.warnings
    if call.kind == "other" and call.subagent.turns:
        call.kind, call.command = "delegation", call.subagent.turns[0].prompt
