"""The rules of docs/architecture.md."""

import ast
import graphlib
import importlib
import sys
from pathlib import Path

import pytest

FLOORS = {
    "thought_trace": 1,
    "sleep_marks": 2,
    "thought_models": 2,
    "open_mind": 3,
    "pre_response_selfcheck": 3,
    "before_turn": 4,
    "splitvantage": 4,
    "thoughtloop": 4,
    "thought_cycle": 5,
}
SHARED_INSIDE = (
    "thought_trace._work",
    "thought_trace._text",
    "thought_trace._sources",
    "thought_trace._hosts",
    "thought_trace._lazy",
)
NETWORK = {"http", "socket", "ssl", "urllib.request"}


def folder(package):
    return Path(importlib.import_module(package).__file__).parent


def uses(package):
    """Each (file, module, name) that the package takes from outside itself; the name is None for the module alone."""
    for path in folder(package).rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
        yield from ((path, module, None) for module in imported)
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((path, node.module, alias.name) for alias in node.names)
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in imported:
                yield path, node.value.id, node.attr


@pytest.mark.parametrize("package", FLOORS)
def test_a_package_uses_only_public_names_of_lower_floors(package):
    for path, module, name in uses(package):
        top = module.split(".")[0]
        if top in FLOORS and top != package:
            assert FLOORS[top] < FLOORS[package], f"{path} imports {module}"
            if module.startswith(SHARED_INSIDE):
                continue
            assert module == top, f"{path} reaches into {module}"
            assert name in [None, *importlib.import_module(top).__all__], f"{path} uses {module}.{name}"


@pytest.mark.skipif(sys.version_info < (3, 11), reason="needs the names of today's standard library")
@pytest.mark.parametrize("package", FLOORS)
def test_a_package_needs_only_the_standard_library(package):
    for_the_type_checker = {"typing_extensions", "_typeshed"}
    tops = {module.split(".")[0] for _, module, _ in uses(package)}
    assert tops - sys.stdlib_module_names - set(FLOORS) - for_the_type_checker == set()


def test_only_the_model_clients_use_the_network():
    users = {
        package for package in FLOORS for _, module, _ in uses(package) if {module, module.split(".")[0]} & NETWORK
    }
    assert users == {"thought_models"}


@pytest.mark.parametrize("package", FLOORS)
def test_a_package_is_typed_and_shows_only_its_public_names(package):
    module = importlib.import_module(package)
    assert (folder(package) / "py.typed").exists()
    assert [name for name in module.__all__ if not hasattr(module, name)] == []
    assert set(module.__all__) <= set(dir(module))
    assert [path.name for path in folder(package).glob("[!_]*.py")] == []


def imports_within(package):
    """For each module of the package, the modules of the same package that it imports, wherever in the file."""
    root = folder(package)
    names = {path: ".".join((package, *path.relative_to(root).with_suffix("").parts)) for path in root.rglob("*.py")}
    modules = {name.removesuffix(".__init__") for name in names.values()}
    graph = {}
    for path, name in names.items():
        found = graph[name.removesuffix(".__init__")] = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = ".".join(filter(None, (*name.split(".")[: -node.level], node.module)))
                found.update(f"{base}.{one.name}" if f"{base}.{one.name}" in modules else base for one in node.names)
    return graph


@pytest.mark.parametrize("package", FLOORS)
def test_no_files_import_each_other_in_a_circle(package):
    graph = imports_within(package)
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(graph)
