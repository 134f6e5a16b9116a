"""Codex's rollouts."""

from __future__ import annotations

from .._builder import OUR_PREFIX
from .._strings import integer, string, text_of
from .codex_results import add_agent_message, add_notification, add_output
from .prompts import typed
from .response_items import add_call, add_reasoning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder
    from .codex_scripts import Scripts

_BOOKKEEPING = ("world_state", "token_usage_record", "session_state", "inter_agent_communication_metadata")
_SILENT_ITEMS = ("additional_tools", "ghost_snapshot", "compaction", "compaction_summary", "context_compaction")
_HARNESS_TEXT = (
    *("# AGENTS.md instructions", "<environment_context>", "<user_instructions>", "<hook_prompt", "<skill>"),
    *("<turn_aborted>", "<subagent_notification>", "<image", "</image>", "Warning: apply_patch was requested"),
    *("Warning: The maximum number of unified exec", "Another language model started to solve", OUR_PREFIX),
)
_IDE_REQUEST = "## My request for Codex:"


def read(records: Iterable[Any], log: Builder) -> None:
    rollout = _Rollout(log)
    log.each(records, rollout.add)
    rollout.flush()


def speaker(record: dict[str, Any]) -> str:
    item = record.get("payload", record)
    if item.get("role") == "assistant" or item["type"] == "reasoning" or item["type"].endswith("_call"):
        return "model"
    if item["type"] == "agent_message":
        return "" if _task_in(item) is None else "human"
    return "human" if item.get("role") == "user" and _prompt_in(item) is not None else ""


class _Rollout:
    """Items are the conversation. Events mostly repeat them, and which events exist depends on the version."""

    def __init__(self, log: Builder) -> None:
        self._log = log
        self._held: dict[str, Any] | None = None  # a message that may turn out to be a compaction's summary
        self._turn_is_open = False
        self._scripts: Scripts | None = None
        self._was_complete = log.complete
        self._prompted_by = ""  # "item" or "event", while the other may still repeat the prompt

    def add(self, record: dict[str, Any]) -> None:
        log, kind, payload = self._log, record.get("type"), record.get("payload", record)
        log.time = record.get("timestamp")
        if kind == "event_msg":
            self._event(payload)
        elif kind == "response_item" or (kind and payload is record):  # early rollouts hold bare items
            self._item(payload)
        elif kind == "session_meta" or (kind is None and "id" in record):
            self._header(payload)
        elif kind == "turn_context":
            log.model = payload.get("model")
        elif kind == "compacted":
            summary = string(payload.get("message"))
            if summary and self._held and (self._turn_is_open or text_of(self._held["content"]).strip() in summary):
                self._held = None
            log.complete = log.complete and log.current is not None
        elif kind not in _BOOKKEEPING and "record_type" not in record:
            log.skipped += 1

    def flush(self) -> None:
        if message := self._held:
            self._held = None
            self._log.end_reply()
            self._log.say(text_of(message["content"]), final=message.get("phase") != "commentary")

    def _header(self, meta: dict[str, Any]) -> None:
        """The lines of a fork's parent follow its header, so only the first header names the session."""
        log = self._log
        if log.id and log.current is not None:
            return
        if not log.id:
            log.id, log.cwd = string(meta["id"]), string(meta.get("cwd"))
            log.branch = git.get("branch") if isinstance(git := meta.get("git"), dict) else ""
            log.forked_from = string(meta.get("forked_from_id"))
        elif meta["id"] != log.id:
            log.forked_from = log.forked_from or string(meta["id"])
        # The history is whole once the header of the file in which it began has come.
        log.complete = self._was_complete and not (meta.get("forked_from_id") or meta.get("history_base"))

    def _item(self, item: dict[str, Any]) -> None:
        log, kind, role = self._log, item["type"], item.get("role")
        self.flush()
        if role == "assistant":
            self._held = {"content": item["content"], "phase": item.get("phase")}
        elif role == "user":
            if (prompt := _prompt_in(item)) is not None:
                self._prompt(prompt, "item")
            elif (text := text_of(item["content"])).startswith("<subagent_notification>"):
                log.notice()
                add_notification(log, text)
            elif text.startswith(("<hook_prompt", OUR_PREFIX)):
                log.reject_reply()
        elif kind == "reasoning":
            add_reasoning(log, item)
        elif kind.endswith("_call"):
            call = add_call(log, item)
            if kind == "custom_tool_call" and call.name == "exec":
                from .codex_scripts import Scripts

                self._scripts = self._scripts or Scripts(log)
                self._scripts.add(call)
        elif kind == "agent_message":
            if (task := _task_in(item)) is not None:
                log.prompt(task)
            add_agent_message(log, item.get("author"), text_of(item["content"]))
        elif kind.endswith("_output"):
            add_output(log, item)
        elif kind != "message" and kind not in _SILENT_ITEMS:
            log.skipped += 1

    def _event(self, event: dict[str, Any]) -> None:
        log, kind = self._log, event["type"]
        if kind == "user_message":
            self._prompt(_request(event["message"]), "event")
        elif kind == "item_completed":
            self._completed(event["item"])
        elif kind == "sub_agent_activity":
            self._link_agent(event.get("event_id"), event)
        elif kind in ("task_started", "task_complete", "turn_aborted", "thread_rolled_back"):
            self.flush()
            self._turn_is_open, self._prompted_by = kind == "task_started", ""
            for _ in range(integer(event.get("num_turns")) or 0):
                if log.current is None:
                    break
                log.current = log.current.before

    def _completed(self, item: dict[str, Any]) -> None:
        if item["type"] == "UserMessage":
            self._prompt(_request(text_of(item["content"])), "event")
        elif item["type"] == "SubAgentActivity":
            self._link_agent(item.get("id"), item)
        elif item["type"] in ("CommandExecution", "FileChange") and self._scripts and item["id"].startswith("exec-"):
            self._scripts.add_event(item)

    def _link_agent(self, call_id: object, activity: dict[str, Any]) -> None:
        """Where agents go by path, as in `/root/reviewer`, only this event gives the id of the child's file."""
        if (call := self._log.waiting_call(call_id)) and call.kind == "delegation":
            self._log.subagents[string(activity.get("agent_thread_id"))] = call

    def _prompt(self, text: str, source: str) -> None:
        self.flush()
        draft = self._log.current
        if draft and not draft.answered and self._prompted_by not in ("", source):
            self._prompted_by = ""
        elif not text.startswith((OUR_PREFIX, "<hook_prompt")):
            self._log.prompt(text)
            self._prompted_by = source


def _prompt_in(message: dict[str, Any]) -> str | None:
    """What the human wrote in a user message: empty for an image alone, None if the message is the host's."""
    content = message["content"]
    parts = content if isinstance(content, list) else [content]
    texts = [text for part in parts if (text := text_of(part).strip()) and not _is_harness(text)]
    has_image = any(isinstance(part, dict) and part.get("type") == "input_image" for part in parts)
    return _request("\n".join(texts)) if texts or has_image else None


def _task_in(message: dict[str, Any]) -> str | None:
    """A sub-agent's prompt is a message from its parent. It is empty where it was stored encrypted."""
    header, _, payload = text_of(message["content"]).partition("Payload:")
    return payload if header.startswith("Message Type: NEW_TASK") else None


def _is_harness(text: str) -> bool:
    """Codex wraps its own text in one element with a snake-case name. Should a human do so, an event tells."""
    name = text[1:80].partition(">")[0].partition(" ")[0]
    return text.startswith(_HARNESS_TEXT) or (text[0] == "<" and "_" in name and text.endswith(f"</{name}>"))


def _request(text: str) -> str:
    text = typed(text)
    return (text.partition(_IDE_REQUEST)[2] if text.startswith("# ") else "").strip() or text
