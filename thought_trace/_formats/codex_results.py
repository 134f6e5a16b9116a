"""What Codex's tool outputs and notifications say about a call."""

from __future__ import annotations

from .._builder import settle
from .._json import maybe_json
from .._strings import element, integer, string, text_of, word_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder
    from .._model import ToolCall

_HEADERS = ("Exit code:", "Chunk ID:", "Command: ", "Wall time", "Process ", "Script ")
_REFUSALS = ("rejected by user", "patch rejected", "command rejected", "Rejected(", "blocked by", "approval policy is")
_FAILURES = (
    *("execution error", "failed", "error", "aborted", "unsupported call", "apply_patch verification failed"),
    *("exec_command failed", "write_stdin failed", "collab spawn failed", "invalid patch"),
)


def add_output(log: Builder, item: dict[str, Any]) -> None:
    call = log.answered_call(item.get("call_id"))
    if call is None or call.state != "pending":  # an event may have told more already
        return
    stored = item.get("output")
    text = text_of(stored.get("content") if isinstance(stored, dict) else stored)
    if text.startswith(_HEADERS):
        _add_report(log, call, text)
    elif text.startswith("{") and isinstance(result := maybe_json(text), dict):
        _add_json(log, call, text, result)
    elif any(refusal in text[:200] for refusal in _REFUSALS) and len(text) < 1000:
        settle(call, text, state="refused")
    elif text.startswith(_FAILURES):
        state = "timeout" if "timed out" in text[:200] else "error"
        settle(call, text, exit_status=integer(word_after(text[:300], "exit code: ")), state=state)
    else:
        settle(call, text)


def add_notification(log: Builder, text: str) -> None:
    notice = maybe_json(element(text, "subagent_notification"))
    _update_agent(log, notice.get("agent_id") or notice.get("agent_path"), notice.get("status"))


def add_agent_message(log: Builder, author: object, text: str) -> None:
    if text.startswith("Message Type: FINAL_ANSWER"):
        _update_agent(log, author, {"completed": text.partition("Payload:")[2].strip()})


def _add_report(log: Builder, call: ToolCall, text: str) -> None:
    """Lines about the run, then `Output:`. Only the former are trusted to give the status."""
    header, _, output = text.partition("\nOutput:")
    output = output.lstrip("\n")
    exit_status = integer(word_after(header, "Process exited with code ") or word_after(header, "Exit code: "))
    job = word_after(header, "Process running with session ID ") or word_after(header, "running with cell ID ")
    state = "running" if job else "error" if header.startswith(("Script failed", "Script terminated")) else "done"
    if exit_status == 124 and "timed out" in output[:100]:
        state = "timeout"
    arguments = call.arguments or {}
    polled = str(arguments.get("session_id", arguments.get("cell_id")))
    if header.startswith("Script completed"):  # that says nothing of the commands in it
        from .codex_scripts import printed_results

        output, exit_status, job = printed_results(output)
        state = "running" if job else state
        polled = word_after(string(arguments.get("input")).replace('"', "").replace(",", " "), "session_id:") or polled
    settle(call, output, exit_status=exit_status, state=state)
    started = log.jobs.get(polled) if call.kind == "other" else None
    if started is None and job:
        log.jobs[job] = call
    elif started and started.state == "running":
        log.add_output(started, output)
        settle(started, started.output, exit_status=exit_status, state=state)


def _add_json(log: Builder, call: ToolCall, text: str, result: dict[str, Any]) -> None:
    agent = string(result.get("agent_id") or result.get("task_name"))
    if isinstance(result.get("metadata"), dict) and "output" in result:
        output, exit_status = string(result["output"]), integer(result["metadata"].get("exit_code"))
        timed_out = bool(exit_status) and output.startswith("command timed out")
        settle(call, output, exit_status=exit_status, state="timeout" if timed_out else "done")
    elif call.kind == "delegation" and agent:
        log.jobs[agent] = log.subagents[agent] = call
        settle(call, "", state="running")
    else:
        settle(call, text)
        if isinstance(result.get("status"), dict):
            for agent, status in result["status"].items():
                _update_agent(log, agent, status)
        _update_agent(log, (call.arguments or {}).get("target"), result.get("previous_status"))


def _update_agent(log: Builder, agent: object, status: object) -> None:
    if (call := log.jobs.get(string(agent))) and isinstance(status, dict):
        if "completed" in status:
            settle(call, string(status["completed"]))
        elif "errored" in status:
            settle(call, string(status["errored"]), state="error")
