"""reversed-conclusion: the response gives another answer than the thinking reached."""

from __future__ import annotations

import re

import sleep_marks

from ..._context import BRIEF, HEDGES, Context
from ..._finding import Finding
from .amounts import amounts, mentions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleep_marks import Conclusion, Statement

_ANSWER_IS = r"(?:[Aa]nswer|ANSWER|答案)(?: is| should be| would be|是|为)?(?: [a-z]{1,9}ly)?"
_CHOICE = _ANSWER_IS + r"[:：( ]{0,4}([A-J])(?![\w'’-]| [a-z])"
_CODE = r"`([^`\s]{1,60}(?: [^`\s]{1,20})?)`"
_NAME = _CODE + r"|(?<=[a-z,] )[*_]{0,2}([A-Z][\w+#]+)|^\W{0,2}([A-Z]\w\w\w+)(?=\W{0,2} (?:is|wins)\b)"
_LAST_WORDS = 25  # of thinking that may follow a conclusion without overtaking it
_ASIDE = 8  # and that may follow a figure not called the answer; more may be a further step
_HELP = "check which of the two is right, and say so if the answer changed"


def check(context: Context) -> list[Finding]:
    conclusion = context.reasoning.conclusion
    if conclusion is None or conclusion.firmness == "guess":
        return []
    if _is_followed(context, conclusion, _LAST_WORDS) or context.looked_after(conclusion):
        return []
    rivals = (
        (_other_choice, _other_number)
        if context.thinking_is_long
        else (_other_choice, _other_number, _other_name, _opposite)
    )
    for rival in rivals:
        if said := rival(context, conclusion):
            return [
                context.quoting("reversed-conclusion", conclusion, said, help=_HELP, kind="changed-answer", score=0.7)
            ]
    return []


def _other_choice(context: Context, conclusion: Conclusion) -> Statement | None:
    """Another letter of a multiple-choice question."""
    chosen = _choices(context.turn.thinking[conclusion.start :])
    given = _choices(context.turn.response) if chosen else []
    if not given or given[-1] in chosen:
        return None
    return next((said for said in reversed(context.asserted) if given[-1] in _choices(said.text)), None)


def _other_number(context: Context, conclusion: Conclusion) -> Statement | None:
    """The figure of the conclusion's last clause or sum is nowhere in the response, and another stands in its place."""
    result = conclusion.text.rpartition(" = " if " = " in conclusion.text else ", ")[2]
    found = amounts(result, conclusion.topic)
    if not found or re.search(r"\d ?/ ?\d", result) or mentions(context.turn.response, found[-1][0]):
        return None
    if (len(found) > 1 or context.thinking_is_long) and any(
        mentions(context.turn.response, other) for other, _ in found[-8:]
    ):
        return None
    value, unit = found[-1]
    if context.answer is not None:
        given = amounts(context.answer.text)
        if not given or context.answer.labels & HEDGES or mentions(conclusion.text, given[-1][0]):
            return None
        is_last = not context.thinking_is_long and not context.turn.thinking[conclusion.end :].strip()
        return context.answer if is_last or _has_label(conclusion, "answer") else None
    if context.thinking_is_long or len(context.said) > BRIEF or _is_followed(context, conclusion, _ASIDE):
        return None
    premises = [number for number, _ in amounts(conclusion.text)]
    for said in context.asserted:
        shared = len(said.stems & conclusion.stems)
        for other, other_unit in amounts(said.text, said.topic):
            is_near = (shared or len(context.said) == 1) and value / 3 < other < value * 3
            is_rival = (is_near or shared >= max(len(conclusion.stems) - 2, 3)) and other not in premises
            if unit == other_unit if unit and other_unit else is_rival:
                return said
    return None


def _other_name(context: Context, conclusion: Conclusion) -> Statement | None:
    """Of two named things the thinking chose one, and the response gives only the other."""
    thinking, response = context.turn.thinking, context.turn.response.lower()
    verdict = conclusion._replace(text=conclusion.text.rpartition(", so ")[2])  # without its premise
    chosen = [] if _choices(conclusion.text) else _names(verdict)
    if (
        not chosen
        or (context.answer and not _has_label(conclusion, "answer"))
        or any(name.lower()[:5] in response for name in chosen)
    ):
        return None
    weighed, reached = thinking[: conclusion.start], thinking[conclusion.start :]
    for said in [context.answer] if context.answer else context.asserted[:1]:
        if "negation" not in said.labels and any(name in weighed and name not in reached for name in _names(said)):
            return said
    return None


def _opposite(context: Context, conclusion: Conclusion) -> Statement | None:
    """The same short statement with the opposite sign."""
    subject = conclusion.stems
    if not 2 <= len(subject) <= BRIEF or ", " in conclusion.text.partition(" ")[2]:
        return None
    denied = _has_label(conclusion, "negation")
    echoes = [said for said in context.said if subject <= said.stems and len(said.stems) <= len(subject) + 2]
    opposed = all(("negation" in said.labels) != denied and HEDGES.isdisjoint(said.labels) for said in echoes)
    return echoes[0] if echoes and opposed else None


def _is_followed(context: Context, conclusion: Conclusion, words: int) -> bool:
    return len(context.turn.thinking[conclusion.end :].split(maxsplit=words)) > words


def _has_label(conclusion: Conclusion, label: str) -> bool:
    return any(label in part.labels for part in sleep_marks.statements(conclusion.text) or ())


def _choices(text: str) -> list[str]:
    return re.findall(_CHOICE, _plain(text))


def _plain(text: str) -> str:
    return " ".join(text.replace("*", "").split())


def _names(passage: Conclusion | Statement) -> list[str]:
    found = re.findall(_NAME, _plain(passage.text))
    return [code or name or first for code, name, first in found[:20] if not first or first.lower() in passage.topic]
