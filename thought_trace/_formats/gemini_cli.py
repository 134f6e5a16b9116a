"""Gemini CLI's chats: one JSON object, or JSON Lines in which later rows edit earlier ones."""

from __future__ import annotations

from .._builder import OUR_PREFIX, settle
from .._json import as_text
from .._strings import integer, string, text_of, without_elements, word_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder
    from .._model import ToolCall

_NOT_HUMAN = (OUR_PREFIX, "<session_context>", "<hook_context>", "System: Please continue", "This is the Gemini CLI.")
_SNAPSHOT = "<state_snapshot>"
_TRAILER = ("Error: (none)", "Exit Code: ", "Signal: ", "Background PIDs: ", "Process Group PGID: ")
_STATES = {"success": "done", "error": "error", "cancelled": "refused", "executing": "running"}


def read(records: Iterable[Any], log: Builder) -> None:
    chat = _Chat(log)
    log.each(records, chat.apply)
    log.each(chat.messages.values(), lambda message: _add_message(log, message))
    if log.current and chat.refers_back:
        log.current.provisional = True


def speaker(record: dict[str, Any]) -> str:
    if record["type"] == "gemini":
        return "model"
    is_prompt = record["type"] == "user" and _prompt_in(record) is not None
    return "human" if is_prompt and not _may_be_feedback(record) else ""


class _Chat:
    """The messages that were exchanged, which is more than the CLI keeps for the model after compressing."""

    def __init__(self, log: Builder) -> None:
        self.messages: dict[object, dict[str, Any]] = {}
        self.refers_back = False  # to a row that was not read
        self._log = log
        self._copies: set[object] = set()
        self._copying = False
        self._model_spoke = False
        self._prompts_are_displayed = False

    def apply(self, record: dict[str, Any]) -> None:
        if "type" in record:
            self._store(record)
        elif "$rewindTo" in record:
            self.refers_back |= record["$rewindTo"] not in self.messages
            while self.messages and self.messages.popitem()[0] != record["$rewindTo"]:
                pass
        elif "$patch" in record:
            # Patches tell what the model will be sent, not what happened: they repeat thoughts, and drop old turns.
            removed = record["$patch"].get("removeIds") or ()
            self.refers_back |= any(row not in self.messages and row not in self._copies for row in removed)
            self._copying = False
        elif "$set" in record or "sessionId" in record:
            self._set(record.get("$set", record))
        else:
            self._log.skipped += 1

    def _set(self, fields: dict[str, Any]) -> None:
        self._log.id = self._log.id or string(fields.get("sessionId"))
        if "messages" in fields:
            rows = fields["messages"]
            if self.messages and any(_SNAPSHOT in text_of(row.get("content")) for row in rows[:3]):
                return  # a compression; what it keeps has been read already
            self.messages = {}
            self._log.each(rows, self._store)

    def _store(self, message: dict[str, Any]) -> None:
        """After the summary of a compression, the CLI writes the latest messages again under new ids."""
        key = message.get("id", len(self.messages))
        if message["type"] == "user" and _SNAPSHOT in text_of(message.get("content"))[:2000]:
            self._copying = bool(self.messages)
            self._log.complete &= self._model_spoke
            self._copies.add(key)
        elif self._copying and not ("model" in message or "thoughts" in message):
            self._copies.add(key)
        elif not (self._prompts_are_displayed and _may_be_feedback(message)):
            self._copying = False
            self._prompts_are_displayed |= "displayContent" in message
            self._model_spoke |= message["type"] == "gemini"
            self.messages[key] = message
            for call in message.get("toolCalls") or ():
                if isinstance(call, dict):
                    call.pop("resultDisplay", None)  # whole files, which would be held until the end


def _add_message(log: Builder, message: dict[str, Any]) -> None:
    log.time = message.get("timestamp")
    if message["type"] == "user":
        if (prompt := _prompt_in(message)) is not None:
            log.prompt(prompt)
    elif message["type"] == "gemini":
        content = message.get("content")
        parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
        log.model = message.get("model") or log.model
        log.end_reply()
        for thought in message.get("thoughts") or ():
            subject = string(thought.get("subject")).strip()
            log.think((f"**{subject}**\n\n" if subject else "") + string(thought.get("description")).strip())
        for part in parts if not message.get("thoughts") else ():
            if part.get("thought"):
                log.think(part.get("text"))
        log.say("".join(text_of(part) for part in parts if not part.get("thought")) or string(content))
        log.each(message.get("toolCalls") or (), lambda stored: _add_call(log, stored))
    elif message["type"] not in ("info", "warning", "error"):
        log.skipped += 1


def _prompt_in(message: dict[str, Any]) -> str | None:
    content = message.get("displayContent") or message["content"]
    text = without_elements(text_of(content), "hook_context", "session_context")
    text = text.partition("--- Content from referenced files ---")[0].strip()
    if text.startswith(_NOT_HUMAN) or (text.startswith(("/", "?")) and _is_command(text, message)):
        return None
    has_image = isinstance(content, list) and any("inlineData" in part for part in content)
    return text if text or (has_image and not any("functionResponse" in part for part in content)) else None


def _may_be_feedback(message: dict[str, Any]) -> bool:
    """A stop hook's reason is stored as a prompt. Where hooks add context, only a human's has a version to display."""
    has_context = message["type"] == "user" and "<hook_context>" in text_of(message["content"])
    return has_context and "displayContent" not in message


def _is_command(text: str, message: dict[str, Any]) -> bool:
    """A prompt can begin with a path, and a custom command is shown as typed but sent as a prompt."""
    is_expanded = "displayContent" in message and not text_of(message["content"]).startswith(("/", "?"))
    return "/" not in text.split(None, 1)[0][1:] and not is_expanded


def _add_call(log: Builder, stored: dict[str, Any]) -> None:
    call = log.call(None, stored["name"], stored.get("args"))
    result = stored.get("result")
    parts = result if isinstance(result, list) else [result]
    responses = [
        p["functionResponse"].get("response") or {} for p in parts if isinstance(p, dict) and "functionResponse" in p
    ]
    output = "\n".join(as_text(r.get("output") or r.get("error") or r or None) for r in responses) or text_of(result)
    output = output.removeprefix("<untrusted_context>\n").removesuffix("\n</untrusted_context>")
    settle(call, output, state=_STATES.get(stored.get("status", "success"), "pending"))
    arguments = call.arguments or {}
    if call.kind == "shell":
        _read_shell_report(call)
        if call.state == "running":
            log.jobs[word_after(output[:200], "PID: ")] = call
    elif call.name == "read_background_output" and (job := log.jobs.get(str(arguments.get("pid")))):
        log.add_output(job, output)
    elif call.name == "complete_task" and call.state == "done":  # how a sub-agent gives its reply
        log.say(_only_value(arguments))
    if agent := string(stored.get("agentId")):
        call.kind, log.subagents[agent] = "delegation", call


def _only_value(value: object) -> str:
    while isinstance(value, dict) and len(value) == 1:
        [value] = value.values()
    return as_text(value or None)


def _read_shell_report(call: ToolCall) -> None:
    """The status of a failed command is still "success". Its exit code is in the lines after its output."""
    start, report = call.output[:200], call.output
    if start.startswith("Command was automatically cancelled"):
        call.state = "timeout"
    elif start.startswith("Command was cancelled"):
        call.state = "error"
    elif start.startswith(("Command moved to background", "Command is running in background")):
        call.state = "running"
    elif start.startswith(("Output: ", "Command: ")):
        lines, exit_status = ("\n" + report).partition("\nOutput: ")[2].split("\n"), None
        while len(lines) > 1 and lines[-1].startswith(_TRAILER):
            line = lines.pop()
            if line.startswith("Exit Code: ") and exit_status is None:
                exit_status = integer(word_after(line, ": "))
        settle(call, "\n".join(lines) or report, exit_status=exit_status, state=call.state)
