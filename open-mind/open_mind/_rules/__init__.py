"""One file or folder for each rule, named for its code. Each defines `RULE`."""

from __future__ import annotations

import os
from functools import cache
from importlib import import_module

from .._rule import PREVIEW, Rule


@cache
def rules() -> tuple[Rule, ...]:
    """Every rule, each with its `code`, `summary`, `status` and `page`. Those in preview come last."""
    names = sorted(name.removesuffix(".py") for name in os.listdir(__path__[0]))
    found = [import_module(f"{__name__}.{name}").RULE for name in names if name.isidentifier() and name[0] != "_"]
    return tuple(sorted(found, key=lambda rule: rule.status == PREVIEW))
