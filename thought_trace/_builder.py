"""Readers report what happened, in order; the builder makes turns of it."""

from __future__ import annotations

from ._model import Session, ToolCall, Turn
from ._strings import encodable, iso_time, string
from ._tools import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

OUR_PREFIX = "[thought-cycle]"  # begins every text that our own hooks put into a conversation
WRONG_SHAPE = (AttributeError, LookupError, TypeError, RecursionError)


class Draft:
    """A turn that is still being read."""

    def __init__(self, prompt: str | None, time: object, before: Draft | None) -> None:
        self.prompts = [] if prompt is None else [prompt]  # none when the turn began before what was read
        self.time = time
        self.before = before
        self.model: object = ""
        self.branch: object = ""
        self.order: list[str] = []  # "thought", "text" or "call" for each thing that the model did
        self.steps: list[str] = []
        self.thinking_length = 0
        self.withheld = False
        self.notes: list[str] = []
        self.reply: list[str] = []
        self.reply_is_over = False  # whatever the model says next replaces the reply
        self.reply_stands = False  # whatever the model says next is a remark on a notice, and is added to the reply
        self.calls: list[ToolCall] = []
        self.opens_conversation = False
        self.provisional = False  # records before the ones read could change this turn or its history

    @property
    def answered(self) -> bool:
        return bool(self.reply or self.calls or self.steps or self.notes or self.withheld)

    def finish(self, index: int) -> Turn:
        for call in self.calls:
            if not (call.name + call.command + call.path).isascii():
                call.name, call.command, call.path = map(encodable, (call.name, call.command, call.path))
        turn = Turn(
            prompt=encodable("\n\n".join(self.prompts)),
            thinking="\n\n".join(self.steps),
            response="\n\n".join(self.reply),
            tool_calls=tuple(self.calls),
            thinking_steps=tuple(self.steps),
            notes=tuple(self.notes),
            thinking_withheld=self.withheld,
            index=index,
            timestamp=encodable(iso_time(self.time)),
            model=encodable(string(self.model)),
            branch=encodable(string(self.branch)),
        )
        turn._order = self.order
        if self.opens_conversation:
            turn._history = ()
        return turn


class Builder:
    """Drafts form a tree through `before`. The session is the path that ends at `current`."""

    def __init__(self) -> None:
        self.format = ""
        self.id = ""
        self.cwd = ""
        self.model: object = ""  # of what is reported next
        self.time: object = ""  # likewise
        self.branch: object = ""  # likewise
        self.skipped = 0
        self.complete = True
        self.warnings: list[str] = []
        self.current: Draft | None = None
        self.forked_from = ""  # the session whose history this one may repeat
        self.subagents: dict[str, ToolCall] = {}  # by the name under which the host files the sub-agent
        self.jobs: dict[str, ToolCall] = {}  # calls that went on running, by the host's name for the job
        self._waiting: dict[object, list[ToolCall]] = {}
        self._later_output: dict[int, tuple[ToolCall, list[str]]] = {}
        self._unrelated = False

    def each(self, records: Iterable[Any], add: Callable[[Any], object]) -> None:
        """Formats change, so a record of an unexpected shape is counted and the rest is still read."""
        for record in records:
            try:
                add(record)
            except WRONG_SHAPE:
                self.skipped += 1

    def begin_conversation(self) -> None:
        """What follows has nothing to do with what came before."""
        self._unrelated = True
        self._waiting.clear()

    def prompt(self, text: str | None) -> Draft:
        draft = self.current = Draft(text and text.strip(), self.time, self.current)
        draft.opens_conversation, self._unrelated = self._unrelated, False
        return draft

    def think(self, text: object) -> None:
        """Thinking without text was withheld by the host."""
        draft = self._draft()
        if step := encodable(string(text).strip()):
            draft.thinking_length += len(step) + (2 if draft.steps else 0)
            draft.steps.append(step)
            draft.order.append("thought")
        else:
            draft.withheld = True

    def say(self, text: object, *, final: bool = True) -> None:
        """Visible text. It is the reply unless a call or another reply follows."""
        if said := encodable(string(text).strip()):
            draft = self._draft()
            if draft.reply_is_over or not final:
                self.demote_reply()
            (draft.reply if final else draft.notes).append(said)
            draft.order.append("text")

    def end_reply(self) -> None:
        """If the model goes on, its reply so far becomes a note."""
        if self.current:
            self.current.reply_is_over = not self.current.reply_stands

    def reject_reply(self) -> None:
        """A stop hook sent the turn back, so the next reply replaces this one."""
        if self.current:
            self.current.reply_is_over, self.current.reply_stands = True, False

    def notice(self) -> None:
        """The host told the model about background work. The reply so far stays, unless new work follows."""
        if (draft := self.current) and draft.reply and not draft.reply_is_over:
            draft.reply_stands = True

    def demote_reply(self) -> None:
        if draft := self.current:
            draft.notes += draft.reply
            draft.reply, draft.reply_is_over, draft.reply_stands = [], False, False

    def call(self, call_id: object, name: object, arguments: object, *, after_reply: bool = False) -> ToolCall:
        """With `after_reply`, the text before the call stays the reply unless more is said."""
        call, draft = describe(string(name), arguments), self._draft()
        call.thinking_offset = draft.thinking_length
        # Ids can be absent or, in a redacted file, all the same: such calls get their results in order.
        self._waiting.setdefault(call_id, []).append(call)
        draft.calls.append(call)
        draft.order.append("call")
        if after_reply:
            draft.reply_is_over = True
        elif draft.reply and not (draft.reply_stands and call.kind in ("read", "other")):
            self.demote_reply()
        return call

    def waiting_call(self, call_id: object) -> ToolCall | None:
        calls = self._waiting.get(call_id)
        return calls[0] if calls else None

    def answered_call(self, call_id: object) -> ToolCall | None:
        """The call that a result belongs to, which then waits no longer."""
        calls = self._waiting.get(call_id)
        if not calls:
            return None
        if len(calls) == 1:
            del self._waiting[call_id]
        return calls.pop(0)

    def add_output(self, call: ToolCall, output: str) -> None:
        """More output of a call that went on running."""
        if output:
            self._later_output.setdefault(id(call), (call, [call.output]))[1].append(encodable(output))

    def drafts(self) -> list[Draft]:
        drafts, draft = [], self.current
        while draft:
            drafts.append(draft)
            draft = draft.before
        return drafts[::-1]

    def finish(self, path: str = "", last_turns: int | None = None) -> Session:
        for call, pieces in self._later_output.values():
            call.output = "\n".join(piece.rstrip("\n") for piece in pieces if piece)
        drafts = self.drafts()
        kept = drafts[-last_turns:] if last_turns else drafts
        return Session(
            turns=tuple(draft.finish(index) for index, draft in enumerate(kept, 1)),
            format=self.format,
            id=encodable(self.id),
            path=path,
            cwd=encodable(self.cwd),
            skipped_records=self.skipped,
            complete=self.complete and len(kept) == len(drafts),
            warnings=tuple(self.warnings),
        )

    def _draft(self) -> Draft:
        draft = self.current
        if draft is None or self._unrelated:
            draft, self.complete = self.prompt(None), False
        draft.model, draft.branch = self.model, self.branch
        return draft


def settle(call: ToolCall, output: str, *, exit_status: int | None = None, state: str = "done") -> None:
    """Record a call's result. A command that exits with a status other than 0 is an error on every host."""
    call.output = encodable(output)
    call.exit_status = exit_status
    call.state = "error" if exit_status and state == "done" else state
