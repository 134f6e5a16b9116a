"""Packages that import each of their parts on first use, since a hook or a command needs only some of them."""

from __future__ import annotations

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load_on_use(package: dict[str, Any], names_by_module: dict[str, str]) -> None:
    """Give a package, by its `globals()`, the names that each of its modules defines. Spaces separate the names."""
    homes = {name: module for module, names in names_by_module.items() for name in names.split()}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        package[name] = getattr(import_module(homes[name], package["__name__"]), name)
        return package[name]

    package.update(__getattr__=load, __dir__=lambda: sorted({*package, *homes}))
