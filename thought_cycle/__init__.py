"""The whole cycle around a model call, and audits of stored sessions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._audit import audit
    from ._cycle import Cycle

__version__ = "0.1.0"
__all__ = ["Cycle", "audit"]

if not TYPE_CHECKING:

    def __getattr__(name):
        # Every hook imports this package and needs neither name.
        if name == "Cycle":
            from ._cycle import Cycle

            return Cycle
        if name == "audit":
            from ._audit import audit

            return audit
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
