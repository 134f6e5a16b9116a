"""The Claude Agent SDK's messages. They are Claude Code's records less the `type` fields, which are put back here."""

from __future__ import annotations

from . import claude_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .._builder import Builder

_BLOCKS = {"thinking": "thinking", "text": "text", "tool_use_id": "tool_result", "input": "tool_use"}  # by a field


def read(messages: Iterable[Any], log: Builder) -> None:
    records: list[Any] = []
    log.each(messages, lambda message: records.extend(_records(message)))
    contents = (record["message"]["content"] for record in records if record["type"] == "assistant")
    if any(not block["type"] for content in contents for block in content):
        log.warnings.append("a block of a kind that is new in the Claude Agent SDK could not be read")
    claude_code.read(_one_turn_for_each_result(records, log), log)


def _records(message: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "subtype" in message:
        yield {**message, "type": "result"} if "num_turns" in message else {**message["data"], "type": "system"}
    elif not message.keys() & {"event", "rate_limit_info"} and message.get("role") != "system":
        content = message["content"]
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else [*map(_typed, content)]
        record = {**message, "toolUseResult": message.get("tool_use_result"), "isApiErrorMessage": message.get("error")}
        if "model" in message or message.get("role") == "assistant":
            body = {"id": message.get("message_id"), "model": message.get("model"), "content": blocks}
            yield {**record, "type": "assistant", "message": body}
            # The result of a tool that the API ran is in the model's own message.
            if results := [block for block in blocks if block["type"] == "tool_result"]:
                yield {**record, "type": "user", "uuid": None, "message": {"content": results}}
        else:
            yield {**record, "type": "user", "message": {"content": blocks}}


def _typed(block: dict[str, Any]) -> dict[str, Any]:
    return {"type": next((kind for field, kind in _BLOCKS.items() if field in block), ""), **block}


def _one_turn_for_each_result(records: list[Any], log: Builder) -> Iterator[Any]:
    """The SDK does not repeat the prompts that it was given, so a result may be all that parts two turns."""
    ended = None
    for record in records:
        if ended and ended is log.current and record["type"] == "assistant" and not record.get("parent_tool_use_id"):
            log.prompt(None)
        yield record
        if record["type"] == "result":
            ended = log.current
