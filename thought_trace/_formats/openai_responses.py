"""OpenAI's Responses API."""

from __future__ import annotations

from .._builder import settle
from .._json import as_text
from .._strings import integer, string, text_of
from .messages import add_user_text, read
from .parts import add_outcome
from .response_items import add_call, add_reasoning
from .think_tags import add_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder

__all__ = ["add", "read", "unwrap"]


def unwrap(reply: dict[str, Any]) -> Any:
    return reply["output"]


def add(log: Builder, item: dict[str, Any]) -> None:
    kind = item.get("type", "message")
    if kind == "reasoning":
        add_reasoning(log, item)
    elif kind.endswith("_call"):
        add_call(log, item, after_reply=True)
    elif kind == "shell_call_output":
        _add_shell_output(log, item)
    elif kind.endswith("_output"):
        output = text_of(item.get("output")) or as_text(item.get("output"))
        state = "error" if item.get("status") == "failed" else _state_in(output)
        add_outcome(log, item.get("call_id") or item.get("id"), output, state)
    elif kind != "message":
        log.skipped += 1
    elif item["role"] == "user":
        add_user_text(log, text_of(item["content"]))
    elif item["role"] == "assistant":
        content = item["content"]
        text = text_of(content) or "".join(string(part.get("refusal")) for part in content)
        log.end_reply()
        if item.get("phase") == "commentary":
            log.say(text, final=False)
        else:
            add_text(log, text)


def _state_in(output: str) -> str:
    """The OpenAI Agents SDK marks a tool's failure in no other way than by these words."""
    if output.startswith("An error occurred while running the tool."):
        return "error"
    if output.startswith("Tool '") and "' timed out after " in output[:200]:
        return "timeout"
    return "refused" if output == "Tool execution was not approved." else "done"


def _add_shell_output(log: Builder, item: dict[str, Any]) -> None:
    if call := log.answered_call(item.get("call_id")):
        runs = item["output"]
        statuses = [integer(run["outcome"].get("exit_code")) for run in runs]
        output = "\n".join(string(run.get("stdout")) + string(run.get("stderr")) for run in runs)
        timed_out = any(run["outcome"].get("type") == "timeout" for run in runs)
        exit_status = None if timed_out else next(filter(None, statuses), 0)
        settle(call, output, exit_status=exit_status, state="timeout" if timed_out else "done")
