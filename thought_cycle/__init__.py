"""The whole cycle around a model call."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._cycle import Cycle

__version__ = "0.1.0"
__all__ = ["Cycle"]


def __getattr__(name: str) -> object:
    # Every hook imports this package, and none needs the class.
    if name == "Cycle":
        from ._cycle import Cycle

        return Cycle
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
