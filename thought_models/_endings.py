"""Whether a model finished its answer, or something stopped it."""

from __future__ import annotations

from typing import Any

from thought_trace import decode

from ._data import dig, from_json, last_line

# Providers keep adding reasons to stop early, so every reason that is not listed here counts as one.
_NORMAL_ENDINGS = frozenset(
    {"stop", "end_turn", "stop_sequence", "completed", "complete", "eos", "eos_token"}
    | {"tool_use", "tool_call", "tool_calls", "function_call"}
)
_PLACES = (
    ("choices", 0, "finish_reason"),
    ("candidates", 0, "finishReason"),
    ("candidates", 0, "finish_reason"),
    ("promptFeedback", "blockReason"),
    ("incomplete_details", "reason"),
    *(
        (*holder, name)
        # At the top, in a LangChain message, in a LangGraph state, and in the result of a Pydantic AI run.
        for holder in ((), ("response_metadata",), ("messages", -1, "response_metadata"), ("response",))
        for name in ("stop_reason", "stopReason", "finish_reason", "done_reason")
    ),
)


def stop_reason(reply: Any) -> str:
    """Why the model stopped, in the provider's word; "" if the reply does not say.

    The reply may be data, an SDK's object or JSON text. Of several messages or records, the last one counts.
    """
    if isinstance(reply, bytes):
        reply = decode(reply)
    if isinstance(reply, str):
        reply = from_json(reply) or from_json(last_line(reply))
    if isinstance(reply, (list, tuple)):
        reply = dig(reply, -1)
    reasons = [dig(reply, *place) for place in _PLACES]
    if dig(reply, "object") == "response":
        reasons.append(dig(reply, "status"))
    return next((str(getattr(reason, "value", reason)) for reason in reasons if reason), "")


def stopped_early(reply: object) -> bool:
    reason = stop_reason(reply)
    return bool(reason) and reason.lower() not in _NORMAL_ENDINGS
