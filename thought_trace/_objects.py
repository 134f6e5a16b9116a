"""Plain data out of the objects of model SDKs, without importing any SDK."""

from __future__ import annotations

from ._json import too_deep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def plain(obj: object) -> Any:
    """Dicts, lists and scalars all the way down. Fields that are None are left out."""
    try:
        return _plain(obj)
    except RecursionError:
        raise too_deep() from None


def _plain(obj: Any) -> Any:
    if obj is None or isinstance(obj, (str, bytes, int, float)):
        return obj
    if isinstance(obj, (list, tuple)):
        return [_plain(item) for item in obj]
    if isinstance(obj, dict) or hasattr(obj, "keys"):
        return {key: _plain(obj[key]) for key in obj.keys()}  # noqa: SIM118 (not every mapping iterates over keys)
    if hasattr(obj, "isoformat"):
        return obj.isoformat()
    # Pydantic keeps the fields that its class does not declare, such as `reasoning_content`, apart.
    fields = {**getattr(obj, "__dict__", {}), **(getattr(obj, "__pydantic_extra__", None) or {})}
    if "_value_" in fields:
        return _plain(fields["_value_"])
    return {name: _plain(value) for name, value in fields.items() if value is not None and not name.startswith("_")}
