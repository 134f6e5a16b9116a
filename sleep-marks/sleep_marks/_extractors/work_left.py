"""Work that the agent put off or handed to the user, the rest of its to-do list, and the step it was about to take."""

from __future__ import annotations

from collections.abc import Mapping

from thought_trace import ToolCall
from thought_trace._text.phrases import Phrases

from .._contents import Entry
from .passages import passages
from .view import TurnView

MOST = {"work-left": 8, "next-step": 4}
_LIFETIME = 10
_MOST_PER_TURN = 4
_PHRASES = Phrases({
    "other-sense": """
        , no|nothing .. .. .. .. @needed|required|necessary
    """,
    "put-off": """
        @still need|needs|to|missing|pending|open|outstanding|unfixed|todo|requires|left
        !no|zero|0|the|all @remaining|outstanding
        what @remains
        @remains|remain to|open|unfixed|undone
        @left to|for|out
        i|i've|i'll|we|we'll .. @left|leave|skipped|skip|deferred|defer|postponed
        @deferred|postponed|unimplemented|todo|todos|temporarily
        not|isn't|aren't|haven't|hasn't|didn't|doesn't|don't .. @yet
        not|isn't|aren't|wasn't|weren't been? @implemented|addressed|fixed|done|run|committed|pushed|wired|migrated
        i @haven't|didn't !find|see|need|notice|realize|have
        i did|have @not !find|see|need|found|seen
        you|you'll|you'd|we|we'll|i'll|will also|still|now? @need to
        you'll|we'll|i'll|will also|still? @have to
        @next step|steps|up
        , @next i|we|i'll|is|in
        before .. @merging|deploying|releasing|shipping
    """,
    "postponed": """
        a|as|for|in @follow up
        for|until|it|that|this @later
        can|could be|always .. @later
        separate|future|another|later @pr|change|task|ticket
        out of @scope
        beyond .. @scope
    """,
    "advice": """
        you|we @can|could|should|may|might !see|now|also
        you'll|you'd @want
        @should|could|must|needs also? be|to !able
        i|i'd|would @recommend|suggest
        , my|the? @recommendation|recommendations
        @recommended|consider|worth
        , @once|after|when you|that|it|this|ci
        , @please|try|re|restart|rerun
        @requires|require|needs|needed
        i @can|could
        if @you
        i'll|will @wait|pause|continue
        to @fix|finish|complete|proceed|resolve it|this|that|,
        the @fix would
    """,
})  # fmt: skip
_FINISHED = ("completed", "cancelled", "deleted")
_LIST = "list"


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    put_off: list[Entry] = []
    advice: list[Entry] = []
    for passage in view.reply:
        labels = set() if passage.asks else passage.labels(_PHRASES) | passage.heading_labels(_PHRASES)
        if labels - {"advice"}:
            put_off += passage.entry("work-left", passage.lifetime(_LIFETIME, _PHRASES))
        elif labels and passage.is_closing:
            advice += passage.entry("next-step", 1)
    if not put_off:  # the reply may have kept quiet about it
        postponed = [one for one in view.asides if not one.asks and "postponed" in one.labels(_PHRASES)]
        put_off = [entry for passage in postponed[-1:] for entry in passage.entry("work-left", _LIFETIME)]
    kept = [entry for entry in earlier if entry.subject or not view.takes_up(entry)]
    for call in view.turn.tool_calls:
        kept = _with_list_change(kept, call)
    return [*put_off[::-1][:_MOST_PER_TURN], *_intentions(view), *advice[::-1][:3], *kept]


def _intentions(view: TurnView) -> list[Entry]:
    """Once the reply is written, "let me sum up" is done, and only what was put off remains."""
    steps = view.reasoning.next_steps if view.has_thinking or not view.turn.response else ()
    source = "thinking" if view.has_thinking else "notes"
    return [
        entry
        for step in reversed(steps)
        for passage in passages(step.text, source)
        if not view.turn.response or passage.labels(_PHRASES) - {"advice"}
        for entry in passage.entry("next-step", 1)
    ]


def _with_list_change(entries: list[Entry], call: ToolCall) -> list[Entry]:
    """The entries after a call to a host's to-do tool. Most such tools write the whole list; some change one task."""
    arguments = call.arguments or {}
    items = arguments.get("todos", arguments.get("plan"))
    if isinstance(items, list):
        unfinished = [item for item in items if isinstance(item, Mapping) and item.get("status") not in _FINISHED]
        texts = [item.get("content") or item.get("step") or item.get("description") for item in unfinished]
        return [*(_task(text, _LIST) for text in texts if text), *(e for e in entries if e.subject != _LIST)]
    if call.name == "TaskCreate" and "#" in call.output and arguments.get("subject"):
        return [*entries, _task(arguments["subject"], f"task {call.output.partition('#')[2].partition(' ')[0]}")]
    if call.name == "TaskUpdate" and arguments.get("status") in _FINISHED:
        return [entry for entry in entries if entry.subject != f"task {arguments.get('taskId')}"]
    return entries


def _task(text: object, subject: str) -> Entry:
    return Entry("work-left", str(text), source="tools", subject=subject, lifetime=_LIFETIME)
