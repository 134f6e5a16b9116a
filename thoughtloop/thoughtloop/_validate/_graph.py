"""Rules for the graph of stages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from thought_trace import InputError

from .._layout import ORCHESTRATOR
from ._problem import Problem, read_object, read_text
from ._skills import skill_names

_GRAPH = f"skills/{ORCHESTRATOR}/references/graph.json"
_CONTRACTS = f"skills/{ORCHESTRATOR}/references/contracts.md"


def check_graph(pack: Path) -> Iterator[Problem]:
    try:
        graph = read_object(pack / _GRAPH)
        _require_shape(graph)
    except InputError as error:
        yield Problem(_GRAPH, "graph", str(error))
        return
    yield from _check_skill_nodes(graph["nodes"], set(skill_names(pack)) - {ORCHESTRATOR})
    yield from _check_routes(graph)
    yield from _check_contracts(graph["nodes"], pack)


def _require_shape(graph: dict[str, Any]) -> None:
    nodes = graph.get("nodes")
    if graph.get("version") != 1 or not isinstance(nodes, dict):
        raise InputError('needs "version": 1 and a "nodes" object')
    for role in ("start", "judgment", "end"):
        if not isinstance(graph.get(role), str) or graph[role] not in nodes:
            raise InputError(f'"{role}" must be the name of a node')
    for name, node in nodes.items():
        if not isinstance(node, dict) or node.get("kind") not in ("skill", "operation"):
            raise InputError(f'"kind" of {name} must be "skill" or "operation"')
        for key in ("consumes", "produces"):
            if not isinstance(node.get(key), list) or not all(isinstance(item, str) for item in node[key]):
                raise InputError(f'"{key}" of {name} must be a list of section names from contracts.md')
        if not isinstance(node.get("next"), dict):
            raise InputError(f'"next" of {name} must be an object that maps each next node to its condition')
        for successor in node["next"]:
            if successor not in nodes:
                raise InputError(f"{name} leads to {successor}, which is not a node")


def _check_skill_nodes(nodes: dict[str, Any], skills: set[str]) -> Iterator[Problem]:
    in_graph = {name for name, node in nodes.items() if node["kind"] == "skill"}
    for name in sorted(in_graph - skills):
        yield Problem(_GRAPH, "graph", f"the node {name} has no skill folder")
    for name in sorted(skills - in_graph):
        yield Problem(_GRAPH, "graph", f'the folder {name} has no node whose "kind" is "skill"')


def _check_routes(graph: dict[str, Any]) -> Iterator[Problem]:
    start, judgment, end = graph["start"], graph["judgment"], graph["end"]
    onward = _successors(graph["nodes"])
    back: dict[str, list[str]] = {name: [] for name in onward}
    for name, successors in onward.items():
        for successor in successors:
            back[successor].append(name)
    for name in sorted(onward.keys() - _reachable(onward, [start])):
        yield Problem(_GRAPH, "unreachable", f"no route leads from {start} to {name}")
    for name in sorted(onward.keys() - _reachable(back, [end])):
        yield Problem(_GRAPH, "unjudged-route", f"no route leads from {name} to {end}")
    if end in _reachable({**onward, judgment: []}, [start]):
        yield Problem(_GRAPH, "unjudged-route", f"a route leads from {start} to {end} without passing {judgment}")


def _check_contracts(nodes: dict[str, Any], pack: Path) -> Iterator[Problem]:
    onward = _successors(nodes)
    used = {contract for node in nodes.values() for contract in (*node["consumes"], *node["produces"])}
    for contract in sorted(used):
        producers = [name for name, node in nodes.items() if contract in node["produces"]]
        consumers = {name for name, node in nodes.items() if contract in node["consumes"]}
        if not consumers:
            yield Problem(_GRAPH, "contract", f"no node consumes {contract}")
        for name in sorted(consumers - _reachable(onward, producers)):
            yield Problem(_GRAPH, "contract", f"{name} consumes {contract}, which no node before it produces")
    try:
        headings = re.findall(r"^## (.+)", read_text(pack / _CONTRACTS), re.MULTILINE)
    except InputError as error:
        yield Problem(_CONTRACTS, "contract", str(error))
        return
    described = {heading.strip().lower() for heading in headings}
    for contract in sorted(used - described):
        yield Problem(_CONTRACTS, "contract", f"{contract} has no section here, but graph.json uses it")
    for contract in sorted(described - used):
        yield Problem(_CONTRACTS, "contract", f"no node produces or consumes {contract}")


def _successors(nodes: dict[str, Any]) -> dict[str, list[str]]:
    return {name: list(node["next"]) for name, node in nodes.items()}


def _reachable(edges: Mapping[str, list[str]], starts: Iterable[str]) -> set[str]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        found = set(edges[waiting.pop()]) - reached
        reached |= found
        waiting.extend(found)
    return reached
