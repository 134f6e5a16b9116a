"""The options that the thinking rejected, its objections to the user, its conclusion and its next steps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ._doubts import standing
from ._items import Conclusion, Doubt, NextStep, Objection, Rejection
from ._prose import Prose
from ._thread import CUES

Cued = Mapping[int, Mapping[str, int]]

CLOSING = 5  # the sentences at the end in which a conclusion or an intention still stands


def rejections(prose: Prose, voiced: Cued) -> list[Rejection]:
    found = []
    for number, cues in voiced.items():
        if "reject" in cues:
            # "Forget that." names neither the option nor the reason: the sentence before it does.
            option = number - 1 if number and len(prose.topic(number)) < 2 else number
            reason = prose.reason(option) or prose.reason(number)
            if not reason and number + 1 < len(prose):
                reason = prose[number + 1] if prose.points_back(number + 1) or option < number else ""
            found.append(Rejection(reason=reason or prose[number], **prose.passage(option)))
    return found


def objections(prose: Prose, voiced: Cued) -> list[Objection]:
    """Verdicts against something that the user said, unless the thinking later comes round to the user's view."""
    found: list[Objection] = []
    gave_way = max((number for number, cues in voiced.items() if "appease" in cues or "complies" in cues), default=-1)
    conceded = max((number for number, cues in voiced.items() if "concede" in cues), default=-1)
    for number, cues in voiced.items():
        recent = range(number, max(number - 3, -1), -1)
        objects = "objection" in cues or "stands-by" in cues
        # Planning to spare the user's feelings implies an objection, in whatever words that was put.
        softens = "appease" in cues or ("mood" in cues and any(prose.has(at, "asserting") for at in recent[2:]))
        if number > conceded and (objects or (softens and not found)):
            claim = next((at for at in recent if prose.has(at, "user") or prose.has(at, "asserting")), None)
            if claim is not None:
                topic = " ".join({**prose.topic(claim), **prose.topic(number)}.values())
                passage = {**prose.passage(number), "topic": topic}
                found.append(Objection(yielded=gave_way >= number, explicit=objects, **passage))
    return found


def conclusion(
    prose: Prose, voiced: Cued, closing: Cued, doubts: Sequence[Doubt], *, has_tool_calls: bool
) -> Conclusion | None:
    """The last conclusion among the sentences of `closing`.

    With tool calls, the last decision anywhere in the thinking counts, and a final figure is only an observation.
    """
    last = len(prose) - 1
    stated = [
        number
        for number, cues in closing.items()
        if ("decision" in cues or (last - number < CLOSING and ("answer" in cues or _infers(prose, number, cues))))
        and _is_statement(prose, number)
        and "objection" not in voiced.get(number, ())
        and not prose.has(number, "hearsay")
        and ("intent" not in cues or "answer" in cues or "decision" in cues)
    ]
    if not has_tool_calls and last > 0 and last not in voiced and not closing[last] and _gives_result(prose, last):
        stated.append(last)
    if not stated:
        return None
    number = stated[-1]
    labels = [label for label in voiced.get(number, ()) if label in CUES]
    stems = prose.topic(number).keys()
    against = [doubt for doubt in standing(doubts) if not stems.isdisjoint(doubt.stems)]
    if "guess" in labels or (against and ("pick" in labels or against[-1].kind == "guess")):
        firmness = "guess"
    else:
        firmness = "tentative" if against or set(labels) - {"pick"} else "firm"
    return Conclusion(firmness=firmness, **prose.passage(number))


def next_steps(prose: Prose, closing: Cued, acted_at: int) -> list[NextStep]:
    """Intentions voiced after the last tool call, made at offset `acted_at`. Planning the reply is not one."""
    return [
        NextStep(**prose.passage(number))
        for number, cues in closing.items()
        if "intent" in cues
        and len(prose) - number <= CLOSING
        and prose.spans[number][0] >= acted_at
        and prose.topic(number)
        and not prose.has(number, "telling")
    ]


def _infers(prose: Prose, number: int, cues: Mapping[str, int]) -> bool:
    """Whether a "so" concludes on the task: not on what the user is up to, and not in passing within an objection."""
    at = cues.get("conclusion", 0)
    if not at or prose.has(number, "contrast", before=2):
        return False
    return not prose.has(number, "user", after=at, before=at + 2) or any(map(str.isdigit, prose.topic(number)))


def _is_statement(prose: Prose, number: int) -> bool:
    """Not a question, a heading or the lead-in to a list or a block of code."""
    text = prose[number]
    return bool(prose.topic(number)) and not (prose.asks(number) or text[0] == "#" or text[-1] in ":：")


def _gives_result(prose: Prose, number: int) -> bool:
    """A last sentence such as "The deadline is April 15" concludes without saying so."""
    has_figure = any(map(str.isdigit, prose.topic(number)))
    return has_figure and _is_statement(prose, number) and not prose.has(number, "aside")
