"""What an extractor may look at. Each part is worked out when it is first needed, and only once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from thought_trace import Note, ToolCall, Turn
from thought_trace._text.phrases import split_words
from thought_trace._text.stems import stems
from thought_trace._work import history

from .. import _reasoning
from .._contents import Entry
from .passages import Passage, passages, subject_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._reasoning import ReasoningState

_OWN_COMMANDS = tuple(
    f"{program} {name}" for program in ("thought-cycle", "thought_cycle") for name in ("mark", "restore", "before-turn")
)
# A prompt made of these words alone asks for nothing new.
ASSENT = (
    *("ok", "okay", "y", "yes", "yep", "yeah", "sure", "please", "thanks", "thank", "you", "great", "good"),
    *("continue", "proceed", "go", "on", "ahead", "do", "it", "好", "好的", "继续"),
)
_READ = 6000  # characters of a prompt or a reply in which a subject is looked for


class TurnView:
    def __init__(self, turn: Turn, *, is_repeat: bool = False, findings: Mapping[str, str] | None = None) -> None:
        self.turn = turn
        self.is_repeat = is_repeat  # the mark already reflects this turn, or its start
        self.findings = findings or {}
        # A turn that holds only a prompt was interrupted, is about to begin, or is a command such as /compact.
        self.has_begun = bool(turn.thinking or turn.response or turn.notes or turn.tool_calls)
        self.has_thinking = bool(turn.thinking.strip())

    @cached_property
    def steps(self) -> list[history.Entry]:
        """The tool calls with what each did, in order."""
        return list(history.History(self.turn).current)[::-1]

    @cached_property
    def changed_files(self) -> bool:
        return any(step.changed for step in self.steps)

    @cached_property
    def reply(self) -> list[Passage]:
        """The sentences of the final reply. A turn that was cut short has its last note instead."""
        return passages(self.turn.response or "".join(self.turn.notes[-1:]), "notes")

    @cached_property
    def asides(self) -> list[Passage]:
        """The sentences of the thinking and of the notes along the way."""
        return [*passages(self.turn.thinking, "thinking"), *passages("\n\n".join(self.turn.notes), "notes")]

    @cached_property
    def reasoning(self) -> ReasoningState:
        """What the thinking left open. Where none is readable, the visible text stands in for it."""
        turn = self.turn
        text, calls = (turn.thinking, turn.tool_calls) if self.has_thinking else _visible_text(turn)
        # Saving or restoring a question repeats its words, and checks nothing.
        checks = [call for call in calls if not any(own in call.command for own in _OWN_COMMANDS)]
        return _reasoning.ReasoningState.extract(text, checks)

    @cached_property
    def prompt_words(self) -> list[str]:
        return [word for word in split_words(self.turn.prompt[:_READ]) if word != ","]

    def takes_up(self, entry: Entry) -> bool:
        """Whether the turn did work on the entry's subject, or on whatever the reply before it had proposed."""
        if self.is_repeat or not any(step.changed or step.activity.executes for step in self.steps):
            return False
        if entry.age == 1 and self.changed_files and self._agrees:
            return True
        return self.mentions(entry)

    def mentions(self, entry: Entry) -> bool:
        """Whether the prompt and the reply hold most of the entry's telling words."""
        subject = subject_of(entry.text)
        return bool(subject) and len(subject & self._stems) >= min(len(subject), max(2, len(subject) // 2), 6)

    @cached_property
    def _agrees(self) -> bool:
        words = self.prompt_words
        return (
            bool(words) and len(words) < 8 and (words[0] in ASSENT[:6] or not {"them", "all", "both"}.isdisjoint(words))
        )

    @cached_property
    def _stems(self) -> set[str]:
        said = self.turn.response or " ".join(self.turn.notes)
        return stems([*self.prompt_words, *split_words(said[-_READ:])])


def _visible_text(turn: Turn) -> tuple[str, Sequence[ToolCall]]:
    """The notes and the reply, and the calls with their offsets in that text.

    A turn that was built by hand does not record the order, so its calls count as following all its notes.
    """
    text, calls = "", []
    for event in turn.events if turn._order else (*map(Note, turn.notes), *turn.tool_calls):
        if isinstance(event, Note):
            text += f"{event.text}\n\n"
        elif isinstance(event, ToolCall):
            calls.append(event._replace(thinking_offset=len(text)))
    return text + turn.response, calls
