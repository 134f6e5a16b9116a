"""The public names, signatures and flags of the installed packages, as plain data.

At a release, run this file and save what it prints as tests/project/released.json.
"""

import argparse
import importlib
import inspect
import json

from thought_cycle._commands import COMMANDS

PACKAGES = """before_turn open_mind pre_response_selfcheck sleep_marks splitvantage thought_cycle thought_models
    thought_trace thoughtloop""".split()  # noqa: SIM905


def parameters(function):
    """Each parameter as text: `name`, or `name=` if it has a default, with `*` in front if it is keyword-only."""
    stars = {"KEYWORD_ONLY": "* ", "VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}
    return [
        stars.get(one.kind.name, "") + one.name + ("" if one.default is one.empty else "=")
        for one in inspect.signature(function).parameters.values()
    ]


def members(name, cls):
    fields = getattr(cls, "_fields", None) or getattr(cls, "__dataclass_fields__", ())
    yield name, [field + ("" if field in getattr(cls, "_required", ()) else "=") for field in fields]
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    for key in {*fields, *(key for base in ours for key in vars(base))}:
        if not key.startswith("_") or key in ("__call__", "_replace", "_asdict") or (key == "__init__" and not fields):
            value = getattr(cls, key, None)
            yield f"{name}.{key}", parameters(value) if inspect.isfunction(value) or inspect.ismethod(value) else []


def flags(name, parser):
    yield name, []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, inner in action.choices.items():
                yield from flags(f"{name} {word}", inner)
        for flag in action.option_strings:
            yield from ((f"{name} {flag} {choice}".strip(), []) for choice in ("", *(action.choices or ())))


def surface():
    found = {}
    for package in map(importlib.import_module, PACKAGES):
        for key in package.__all__:
            name, value = f"{package.__name__}.{key}", getattr(package, key)
            if inspect.isclass(value):
                found.update(members(name, value))
            else:
                found[name] = parameters(value) if callable(value) else []
    for command in COMMANDS:
        parser = argparse.ArgumentParser()
        importlib.import_module(f"thought_cycle._commands.{command.replace('-', '_')}").add_arguments(parser)
        found.update(flags(f"thought-cycle {command}", parser))
    return found


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in sorted(surface().items())) + "\n}")
