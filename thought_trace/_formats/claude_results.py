"""What Claude Code's tool results and task notifications say about a call."""

from __future__ import annotations

from .._builder import settle
from .._strings import element, integer, string, text_of, without_elements, word_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder
    from .._model import ToolCall

_REFUSALS = (
    *("The user doesn't want to", "User rejected", "Permission to use", "Permission for this", "Claude requested perm"),
    *("This command requires approval", "[Request interrupted by user", "PreToolUse:", "Hook PreToolUse"),
    *("<tool_use_error>Sibling tool call errored", "<tool_use_error>Cancelled", "<tool_use_error>Blocked"),
)
_POLLS = frozenset({"BashOutput", "TaskOutput", "AgentOutputTool"})
_JOB_KEYS = ("task_id", "bash_id", "shell_id", "agentId")
_KILLS = frozenset({"KillShell", "KillBash", "TaskStop"})
_STATES = {"completed": "done", "failed": "error", "killed": "error", "stopped": "error"}


def add_result(log: Builder, block: dict[str, Any], details: Any) -> None:
    """`details` is the record's `toolUseResult`, which trimmed files lack."""
    call = log.answered_call(block.get("tool_use_id"))
    if call is None:
        return
    output = text_of(block.get("content"))
    if not isinstance(details, dict):
        details = {}
    if block.get("is_error"):
        _add_failure(call, output)
    elif call.kind == "shell":
        _add_command(log, call, output, details)
    elif call.kind == "delegation":
        _add_delegation(log, call, output, details)
    else:
        settle(call, output)
        if log.jobs:
            _follow_job(log, call)


def add_notification(log: Builder, text: str) -> None:
    for notice in text.split("<task-notification>")[1:]:
        if job := log.jobs.get(element(notice, "task-id")):
            exit_status = integer(word_after(element(notice, "summary")[-40:], "exit code"))
            _update_job(log, job, element(notice, "status"), exit_status, element(notice, "result"))


def _add_failure(call: ToolCall, output: str) -> None:
    exit_status, state = None, "refused" if output.startswith(_REFUSALS) else "error"
    if call.kind == "shell":
        first_line, _, rest = output.partition("\n")
        if first_line.removeprefix("Error: ").startswith("Exit code "):
            exit_status, output = integer(word_after(first_line, "Exit code ")), rest
        if "Command timed out after" in output[:100] + output[-100:]:
            state = "timeout"
    settle(call, output, exit_status=exit_status, state=state)


def _add_command(log: Builder, call: ToolCall, output: str, details: dict[str, Any]) -> None:
    job = string(details.get("backgroundTaskId"))
    if not job and output.startswith("Command ") and "background" in output[:200]:
        job = word_after(output[:300], "ID: ")
    if job:
        log.jobs[job] = call
        settle(call, output, state="running")
    elif details.get("interrupted"):
        settle(call, output, state="error")
    else:
        # A status that the host explains away, such as grep's 1 for no match, is not stored.
        settle(call, output, exit_status=None if details.get("returnCodeInterpretation") else 0)


def _add_delegation(log: Builder, call: ToolCall, output: str, details: dict[str, Any]) -> None:
    report, label, trailer = output.rpartition("agentId: ")
    agent = string(details.get("agentId")) or (word_after(label + trailer, "agentId: ") if label else "")
    if agent:
        log.subagents[agent] = call
    if output.startswith(("Async agent launched", "Spawned successfully")):
        log.jobs[agent] = call
        settle(call, "", state="running")
    else:
        handed_back = text_of(details.get("handbackReport"))
        settle(call, handed_back or (report.strip() if report.endswith("\n") else output))


def _follow_job(log: Builder, call: ToolCall) -> None:
    """Pass what a poll, a kill or a read of the output file tells on to the call that started the job."""
    arguments, output = call.arguments or {}, call.output
    if call.name == "Read" and call.path.endswith(".output"):
        job = log.jobs.get(call.path.replace("\\", "/").rpartition("/")[2].removesuffix(".output"))
        if job and job.kind == "shell":
            lines = without_elements(output, "system-reminder").split("\n")
            log.add_output(job, "\n".join(line.lstrip().lstrip("0123456789")[1:] for line in lines))
        return
    job = log.jobs.get(next((string(arguments[key]) for key in _JOB_KEYS if key in arguments), ""))
    if job and call.name in _POLLS:
        printed = "\n".join(filter(None, (element(output, name) for name in ("output", "stdout", "stderr"))))
        _update_job(log, job, element(output, "status"), integer(element(output, "exit_code")), printed)
    elif job and call.name in _KILLS and job.state == "running":
        job.state = "error"


def _update_job(log: Builder, job: ToolCall, status: str, exit_status: int | None, output: str) -> None:
    if job.kind == "delegation":
        settle(job, output or job.output, state=_STATES.get(status, job.state))
        return
    log.add_output(job, output)
    if status in _STATES:
        known = job.exit_status if exit_status is None else exit_status
        settle(job, job.output, exit_status=known, state=_STATES[status])
