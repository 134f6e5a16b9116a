"""Plain data out of the objects of model SDKs and agent frameworks, without importing any of them."""

from __future__ import annotations

from ._json import maybe_json, too_deep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FRAMEWORKS = ("langchain_core", "pydantic_ai", "inspect_ai")


def plain(obj: object) -> Any:
    """Dicts, lists and scalars all the way down. Fields that are None are left out."""
    try:
        return _plain(_conversation_in(obj))
    except RecursionError:
        raise too_deep() from None


def _conversation_in(obj: Any) -> Any:
    """The messages of a framework's result or state. Its other fields can be anything, such as a database client."""
    for method in ("all_messages", "to_input_list"):  # Pydantic AI and the OpenAI Agents SDK
        if hasattr(type(obj), method):
            return getattr(obj, method)()
    if _package(obj) == "langgraph" and not isinstance(obj, dict):  # a snapshot, or a result with its interrupts
        obj = getattr(obj, "values", None) or getattr(obj, "value", obj)
    messages = obj.get("messages") if isinstance(obj, dict) else getattr(obj, "messages", None)
    is_state = isinstance(messages, list) and any(_package(message) in _FRAMEWORKS for message in messages)
    # The messages of an Inspect sample refer to its attachments.
    return messages if is_state and not hasattr(obj, "attachments") else obj


def _package(obj: object) -> str:
    return type(obj).__module__.partition(".")[0]


def _plain(obj: Any) -> Any:
    if obj is None or isinstance(obj, (str, bytes, int, float)):
        return obj
    if isinstance(obj, (list, tuple, set, frozenset)):
        return [_plain(item) for item in obj]
    if isinstance(obj, dict) or hasattr(obj, "keys"):
        return {key: _plain(obj[key]) for key in obj.keys()}  # noqa: SIM118 (not every mapping iterates over keys)
    if hasattr(obj, "isoformat"):
        return obj.isoformat()
    if _package(obj) == "opentelemetry" and hasattr(obj, "to_json"):
        return maybe_json(obj.to_json())
    slots = {name: getattr(obj, name, None) for name in getattr(obj, "__dataclass_fields__", ())}
    if not (slots or hasattr(obj, "__dict__")):  # such as a Decimal in a tool's result
        return str(obj)
    # Pydantic keeps the fields that its class does not declare, such as `reasoning_content`, apart.
    fields = {**(getattr(obj, "__dict__", None) or slots), **(getattr(obj, "__pydantic_extra__", None) or {})}
    if "_value_" in fields:
        return _plain(fields["_value_"])
    return {name: _plain(value) for name, value in fields.items() if value is not None and not name.startswith("_")}
