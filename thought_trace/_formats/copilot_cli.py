"""Copilot CLI's `events.jsonl`. Its sub-agents write into the same file, and mark their events with `agentId`."""

from __future__ import annotations

from .._builder import OUR_PREFIX, Builder, settle
from .._strings import integer, string, word_after
from .prompts import typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._model import ToolCall

_FAMILIES = (
    *("session", "user", "assistant", "tool", "subagent", "system", "hook", "model", "abort", "permission", "skill"),
    *("mcp", "tool_search", "external_tool", "human_response"),
)


def read(records: Iterable[Any], log: Builder) -> None:
    agents = {"": _Agent(log)}
    delegations: dict[str, ToolCall] = {}  # by the id of the agent that each started

    def add(event: dict[str, Any]) -> None:
        kind, data, name = event["type"], event["data"], string(event.get("agentId"))
        log.skipped += kind.partition(".")[0] not in _FAMILIES
        if kind == "subagent.started":
            waiting = (agent.log.waiting_call(data["toolCallId"]) for agent in agents.values())
            if name and (call := next(filter(None, waiting), None)):
                delegations[name] = call
        if name not in agents:
            agents[name] = _Agent(Builder())
        agents[name].add(kind, data, event.get("timestamp"))
        if kind in ("subagent.completed", "subagent.failed") and name in delegations:
            draft = agents[name].log.current
            report = "\n\n".join(draft.reply) if draft else ""
            settle(delegations[name], report, state="done" if kind == "subagent.completed" else "error")

    log.each(records, add)
    for name, call in delegations.items():
        child = agents[name].log
        child.format, child.id, child.cwd = log.format, name, log.cwd
        call.subagent = child.finish()


def speaker(record: dict[str, Any]) -> str:
    if record.get("agentId"):
        return ""
    if record["type"] == "user.message":
        return "human" if _is_prompt(record["data"]) and record["data"].get("delivery") != "steering" else ""
    return "model" if record["type"] == "assistant.message" else ""


class _Agent:
    def __init__(self, log: Builder) -> None:
        self.log = log
        self._feedback = ""  # a stop hook's reason, which comes round again as a user's message

    def add(self, kind: str, data: dict[str, Any], time: object) -> None:
        log = self.log
        log.time = time
        if kind == "user.message":
            self._user(data)
        elif kind == "assistant.message":
            self._assistant(data)
        elif kind == "assistant.reasoning":
            self._think(data["content"])
        elif kind == "tool.execution_complete":
            self._result(data)
        elif kind == "system.notification":
            log.notice()
            if job := log.jobs.get(data["kind"].get("shellId")):
                settle(job, job.output, exit_status=integer(data["kind"].get("exitCode")))
        elif kind == "hook.end" and data.get("hookType") in ("agentStop", "subagentStop"):
            self._feedback = string((data.get("output") or {}).get("reason"))
        elif kind == "session.task_complete":  # how a turn ends in autopilot mode
            log.say(data.get("summary"))
        elif kind in ("session.start", "session.resume", "session.context_changed"):
            context = data.get("context") or data
            log.id, log.cwd = log.id or string(data.get("sessionId")), log.cwd or string(context.get("cwd"))
            log.branch = context.get("branch")

    def _user(self, data: dict[str, Any]) -> None:
        log, text = self.log, typed(data["content"])
        if not _is_prompt(data) or (text and text == self._feedback.strip()):
            log.reject_reply()
        elif data.get("delivery") == "steering" and log.current and log.current.prompts:
            log.current.prompts.append(text)
        else:
            log.prompt(text)

    def _assistant(self, data: dict[str, Any]) -> None:
        log = self.log
        log.model = data.get("model") or log.model
        if not data.get("chunkIndex"):
            log.end_reply()
        if data.get("reasoningText") or data.get("reasoningOpaque") or data.get("encryptedContent"):
            self._think(string(data.get("reasoningText")))
        log.say(data.get("content"), final=data.get("phase") != "commentary")
        for request in data.get("toolRequests") or ():
            log.call(request.get("toolCallId"), request["name"], request.get("arguments"))

    def _think(self, text: str) -> None:
        """Some versions store each thought twice."""
        if not (self.log.current and self.log.current.steps[-1:] == [text.strip()]):
            self.log.think(text)

    def _result(self, data: dict[str, Any]) -> None:
        log = self.log
        if not (call := log.answered_call(data.get("toolCallId"))):
            return
        if not data.get("success"):
            error = data.get("error") or {}
            refused = error.get("code") in ("denied", "rejected")
            settle(call, string(error.get("message")), state="refused" if refused else "error")
            return
        output = string((data.get("result") or {}).get("content"))
        if call.kind == "shell":
            self._command(call, output, data)
        elif call.kind != "delegation" or not output.startswith("Agent started in background"):
            settle(call, output)
        elif call.state == "pending":
            call.state = "running"
        if job := log.jobs.get(string((call.arguments or {}).get("shellId"))):
            if call.name.startswith("read_"):
                self._command(job, output, data)  # each read gives all the output so far
            elif call.name.startswith("stop_") and job.state == "running":
                job.state = "error"

    def _command(self, call: ToolCall, output: str, data: dict[str, Any]) -> None:
        """The output ends in a line such as `<shellId: 0 completed with exit code 1>`."""
        printed, _, last = output.rstrip().rpartition("\n")
        if not (last.startswith("<") and last.endswith(">") and ("shellId" in last or "exit code" in last)):
            printed, last = output, ""
        stored = (data.get("shellExecution") or {}).get("exitCode", word_after(last[:-1], "exit code "))
        status, job = integer(stored), word_after(last[:-1], "shellId: ")
        is_running = bool(job) and status is None
        if is_running:
            self.log.jobs[job] = call
        settle(call, printed, exit_status=status, state="running" if is_running else "done")


def _is_prompt(data: dict[str, Any]) -> bool:
    """Skills and autopilot also write as the user. A sub-agent's task has its parent as its source."""
    source = data.get("source") or "user"
    return (source == "user" or source.startswith("agent-")) and not (
        data.get("isAutopilotContinuation") or data["content"].startswith(OUR_PREFIX)
    )
