"""Claude Code's session logs, and the JSON that `claude -p` prints."""

from __future__ import annotations

from .._builder import OUR_PREFIX, Builder
from .._strings import element, string, text_of
from .claude_results import add_notification, add_result
from .prompts import typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Draft
    from .._model import ToolCall

    Place = tuple[Draft | None, object]  # a record's turn, and the nearest message at or above it in the tree

_BOOKKEEPING = ("system", "progress", "summary", "file-history-snapshot", "stream_event", "rate_limit_event")
_SUMMARY = "This session is being continued from a previous conversation"
_AFTER_PLAN = "If you need specific details from before exiting plan mode"  # follows a plan that the user approved
_FEEDBACK = ("Stop hook feedback", "SubagentStop hook feedback", OUR_PREFIX)
_NOTICES = ("<task-notification>", "<teammate-message")
_NOT_HUMAN = (
    *("<local-command-", "<bash-input>", "<bash-stdout>", "<bash-stderr>", "<user-memory-input>"),
    *("<task-notification>", "<user-prompt-submit-hook>", "[Request interrupted by user", "Operation stopped by hook"),
    *("Caveat: The messages below", _SUMMARY, *_FEEDBACK),
)


def read(records: Iterable[Any], log: Builder) -> None:
    main = _Thread(log)
    sidechains: dict[object, _Thread] = {}  # by record; before 2.0, sub-agents wrote into the parent's file

    def add(record: dict[str, Any]) -> None:
        if main.is_main and (record.get("isSidechain") or record.get("parent_tool_use_id")):
            key = record.get("parent_tool_use_id")
            thread = sidechains.get(key or record.get("parentUuid")) or _Thread(Builder())
            sidechains[key or record.get("uuid")] = thread
            thread.add(record)
        else:
            main.add(record)

    log.each(records, add)
    main.withdraw_command()
    calls = [call for draft in log.drafts() for call in draft.calls if call.kind == "delegation"]
    named = set(map(id, log.subagents.values()))
    log.subagents.update((f"?{id(call)}", call) for call in calls if id(call) not in named)  # to be found by task
    if sidechains:
        _link_sidechains(calls, [thread.log for thread in dict.fromkeys(sidechains.values())])


def speaker(record: dict[str, Any]) -> str:
    if record["type"] == "assistant":
        return "model"
    return "human" if record["type"] == "user" and _prompt_in(record) is not None else ""


class _Thread:
    """One agent's records. File order makes the turns; the tree only tells which of them were abandoned."""

    def __init__(self, log: Builder) -> None:
        self.log = log
        self.is_main = False
        self._places: dict[object, Place] = {}
        self._last: Place = (None, None)
        self._prompted: dict[object, Draft | None] = {}  # messages that have a prompt under them, and their turns
        self._rewound = False
        self._command: Draft | None = None  # opened by a slash command, which may never reach the model
        self._message_id: object = None
        self._handed_back = False  # a sub-agent has made its report, and what it says afterwards reaches nobody

    def add(self, record: dict[str, Any]) -> None:
        kind, uuid = record["type"], record.get("uuid")
        if kind == "assistant" or kind == "user":
            if uuid in self._places and uuid != "REDACTED":
                return
            if kind == "assistant":
                self._assistant(record)
            else:
                self._user(record)
            self._last = (self.log.current, uuid)
        elif kind == "result":
            self._result(record)
        elif kind == "attachment":
            self._attachment(record["attachment"])
        elif kind not in _BOOKKEEPING and (uuid is not None or "sessionId" not in record):
            self.log.skipped += 1  # unknown, and not one of the many notes about the session as a whole
        if uuid is not None:
            is_message = kind == "assistant" or kind == "user"
            self._places[uuid] = self._last if is_message else self._place_above(record)

    def _place_above(self, record: dict[str, Any]) -> Place:
        parent = record.get("parentUuid")
        return self._places.get(parent) or (self._last if parent is None else (self.log.current, parent))

    def _assistant(self, record: dict[str, Any]) -> None:
        log, message = self.log, record["message"]
        if message.get("model") == "<synthetic>" or record.get("isApiErrorMessage"):
            return
        if log.current is None:
            self._note_session(record)
        if message.get("id") != self._message_id:
            self._message_id = message.get("id")
            log.end_reply()
            if self.is_main:
                self._note_origin(record)
        log.model, self._command = message.get("model"), None
        content = message["content"]
        blocks: list[Any] = [{"type": "text", "text": content}] if isinstance(content, str) else content
        for block in blocks:
            kind = block["type"]
            if kind == "tool_use" and block["name"] == "SubagentHandback":
                log.demote_reply()
                log.say(block["input"].get("message"))
                self._handed_back = True
            elif kind == "tool_use":
                log.call(block.get("id"), block["name"], block.get("input"))
            elif kind == "text" and not (self._handed_back and log.current and log.current.reply):
                log.say(block["text"])
            elif kind == "thinking" or kind == "redacted_thinking":
                log.think(block.get("thinking"))

    def _user(self, record: dict[str, Any]) -> None:
        log, content = self.log, record["message"]["content"]
        if isinstance(content, list):
            results = [block for block in content if block["type"] == "tool_result"]
            for block in results:
                add_result(log, block, record.get("toolUseResult"))
            if results:
                log.complete = log.complete and log.current is not None
                return
        self._handed_back = False
        if (prompt := _prompt_in(record)) is not None:
            self._open_turn(record, prompt)
            if prompt.startswith("/") and "<command-name>" in text_of(content):
                self._command = log.current
            return
        text = text_of(content).lstrip()
        if text.startswith(_NOTICES) or _is_from_host(record):
            log.notice()
            add_notification(log, text)
        elif text.startswith(_FEEDBACK):
            log.reject_reply()
        elif text.startswith("<local-command-std"):
            self.withdraw_command()
        elif log.current is None and (record.get("isCompactSummary") or text.startswith(_SUMMARY)):
            log.complete = False
        log.end_reply()

    def _open_turn(self, record: dict[str, Any], prompt: str) -> None:
        log, parent = self.log, record.get("parentUuid")
        self.withdraw_command()
        self._note_session(record)
        turn, message = self._place_above(record)
        if parent is not None:
            # A rewind leaves two prompts under one message. After one, the user may return to either branch.
            if message in self._prompted:
                self._rewound, log.current = True, self._prompted[message]
            elif self._rewound and turn is not None and turn.answered:
                log.current = turn
            self._prompted[message] = log.current
        draft = log.prompt(prompt)
        draft.provisional = parent is not None and parent not in self._places and draft.before is not None

    def withdraw_command(self) -> None:
        """A command that the client handled itself, such as /clear, is no turn."""
        if self._command and self._command is self.log.current:
            self.log.current = self._command.before
        self._command = None

    def _note_session(self, record: dict[str, Any]) -> None:
        """A resumed session can begin with a copy of the old one's records; the last id is its own."""
        log = self.log
        branch = record.get("gitBranch") or log.branch  # "HEAD" outside a repository, or when no branch is checked out
        log.time, log.branch = record.get("timestamp"), "" if branch == "HEAD" else branch
        log.cwd = log.cwd or string(record.get("cwd"))
        if record.get("isSidechain"):
            log.id = string(record.get("agentId")) or string(record.get("sessionId"))
            return
        self.is_main = True
        session_id = string(record.get("sessionId") or record.get("session_id"))
        if log.id and session_id and session_id != log.id:
            log.forked_from = log.id
        log.id = session_id or log.id

    def _note_origin(self, record: dict[str, Any]) -> None:
        """A fork's copies carry its own id, and name the session that they came from. The last named is its parent."""
        fork = record.get("forkedFrom")
        origin = string(fork.get("sessionId") if isinstance(fork, dict) else record.get("requestSessionId"))
        if origin and origin != self.log.id:
            self.log.forked_from = origin

    def _attachment(self, attachment: dict[str, Any]) -> None:
        if attachment.get("type") == "queued_command":
            text = typed(text_of(attachment.get("prompt")))
            if text.startswith(_NOTICES):
                self.log.notice()
                add_notification(self.log, text)
            elif text and self.log.current and self.log.current.prompts and not text.startswith(_NOT_HUMAN):
                self.log.current.prompts.append(text)

    def _result(self, record: dict[str, Any]) -> None:
        if not (self.log.current and self.log.current.reply):
            self._note_session(record)
            self.log.say(record.get("result"))


def _prompt_in(record: dict[str, Any]) -> str | None:
    """What the human wrote in a user record: empty for an image alone, None if the record is the host's."""
    if record.get("isMeta") or record.get("isCompactSummary") or _is_from_host(record):
        return None
    content = record["message"]["content"]
    kinds = {block["type"] for block in content} if isinstance(content, list) else ()
    if "tool_result" in kinds:
        return None
    if kinds:  # the notice can share a record with what the user typed next
        content = [block for block in content if not text_of(block).startswith("[Request interrupted by user")]
    text = typed(text_of(content))
    if text.startswith(("<command-name>", "<command-message>")):
        name = element(text, "command-name") or element(text, "command-message")
        return f"/{name.lstrip('/')} {element(text, 'command-args')}".strip()
    if text.startswith(_NOT_HUMAN) or (text.startswith("<teammate-message") and not record.get("isSidechain")):
        return None
    if text.startswith("Implement the following plan:"):
        return text.partition(_AFTER_PLAN)[0]
    return text if text or "image" in kinds or "document" in kinds else None


def _is_from_host(record: dict[str, Any]) -> bool:
    origin = record.get("origin")
    return isinstance(origin, dict) and origin.get("kind") == "task-notification"


def _link_sidechains(calls: list[ToolCall], sidechains: list[Builder]) -> None:
    by_task = {call.command.strip(): call for call in calls}
    for sidechain in sidechains:
        sidechain.format = "claude-code"
        session = sidechain.finish()
        if session.turns and (call := by_task.get(session.turns[0].prompt)):
            call.subagent = session
