"""Harbor's Agent Trajectory Interchange Format."""

from __future__ import annotations

from .._builder import OUR_PREFIX, Builder
from .._strings import string, text_of
from .results import settle_plainly

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._model import ToolCall

_ENDINGS = ("mark_task_complete", "task_complete", "finish", "submit", "attempt_completion")


def read(records: Iterable[Any], log: Builder) -> None:
    log.each(records, lambda trajectory: _add_trajectory(log, trajectory))


def _add_trajectory(log: Builder, trajectory: dict[str, Any]) -> None:
    log.id = log.id or string(trajectory.get("session_id"))
    log.begin_conversation()
    model = (trajectory.get("agent") or {}).get("model_name")

    def add(step: dict[str, Any]) -> None:
        log.time, log.model = step.get("timestamp"), step.get("model_name") or model
        if step.get("is_copied_context"):
            log.complete = False
        elif step["source"] == "agent":
            _add_step(log, step)
        elif step["source"] == "user" and not (text := text_of(step["message"])).startswith(OUR_PREFIX):
            log.prompt(text)
        elif step["source"] not in ("user", "system"):
            log.skipped += 1

    log.each(trajectory["steps"], add)
    for embedded in trajectory.get("subagent_trajectories") or ():
        if call := log.subagents.pop(embedded.get("trajectory_id") or embedded.get("session_id"), None):
            child = Builder()
            child.format = log.format
            _add_trajectory(child, embedded)
            call.subagent = child.finish()
    if sequel := string(trajectory.get("continued_trajectory_ref")):
        log.warnings.append(f"the trajectory goes on in {sequel!r}, which is read as a session of its own")


def _add_step(log: Builder, step: dict[str, Any]) -> None:
    log.end_reply()
    if step.get("reasoning_content"):
        log.think(step["reasoning_content"])
    log.say(text_of(step.get("message")))
    calls: list[tuple[object, ToolCall]] = []
    for stored in step.get("tool_calls") or ():
        name = stored["function_name"]
        call = log.call(None, name, stored.get("arguments"), after_reply=name in _ENDINGS)
        calls.append((stored.get("tool_call_id"), call))
        if name in _ENDINGS and call.arguments:
            log.say(call.arguments.get("message") or call.arguments.get("result"))
    if calls:
        _add_results(log, calls, (step.get("observation") or {}).get("results") or [])


def _add_results(log: Builder, calls: list[tuple[object, ToolCall]], results: list[Any]) -> None:
    """Results need not name their call. A terminal agent gets one screen for all the commands of a step."""
    by_id = dict(calls)
    for position, result in enumerate(results):
        in_order = calls[position if len(results) == len(calls) else -1][1]
        call = by_id.get(result.get("source_call_id") or object(), in_order)
        if call.state == "pending":
            settle_plainly(call, text_of(result.get("content")))
        else:
            log.add_output(call, text_of(result.get("content")))
        for reference in (result.get("subagent_trajectory_ref") or ())[:1]:
            name = reference.get("trajectory_path") or reference.get("trajectory_id") or reference.get("session_id")
            call.kind, log.subagents[string(name)] = "delegation", call
    if results and not any(result.get("source_call_id") for result in results):
        for _, call in calls:
            call.state = "done" if call.state == "pending" else call.state
