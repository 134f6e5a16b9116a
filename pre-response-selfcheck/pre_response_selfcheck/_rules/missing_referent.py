"""The reply opens with a pronoun, and nothing that the reader has seen says what it stands for."""

from __future__ import annotations

import re

from thought_trace import quote

from .._cues import pronouns as cues
from .._draft import Draft, Sentence
from .._words import FUNCTION_WORDS, stems, tokens


def find(draft: Draft) -> tuple[Sentence, str] | None:
    first = draft.sentences[0]
    if draft.earlier or draft.text[: first.start].strip(" \n#*->") or len(draft.prompt) > 400:
        return None
    pronoun = _opening_pronoun(first, draft) or _stand_in(first, draft)
    return (first, f"Replace {quote(pronoun)} with the name of what it refers to.") if pronoun else None


def _stand_in(first: Sentence, draft: Draft) -> str:
    """A pronoun that neither the prompt nor its own sentence accounts for, where the thinking had the name."""
    clause = re.split(", (?:which|so|because) ", first.said)[0]
    used = list(re.finditer(cues.STAND_IN, clause)) if draft.prompt and draft.leaves_much_unsaid else []
    if (
        not used
        or first.opens_with(cues.EMPTY)
        or re.search(cues.NAMES_A_THING, clause)
        or draft.prompt_has(cues.POINTS)
    ):
        return ""
    for pronoun in used:
        if pronoun[0] in cues.PLURAL and not _may_mean_several(clause[: pronoun.start()], draft):
            return pronoun[0]
    if len(stems(tokens(clause[: used[0].start()]))) > 1:
        return ""
    if _prompt_names_nothing(draft) or (used[0]["pointing"] and draft.prompt_has(cues.ASKS_FOR_A_SURVEY)):
        return used[0][0]
    if len(used) < 2 or draft.prompt_has(cues.ASKS_ABOUT_A_THING):
        return ""
    return next((pronoun[0] for pronoun in used if pronoun[0] not in cues.SINGULAR | cues.PLURAL), "")


def _may_mean_several(before: str, draft: Draft) -> bool:
    """Whether there is a plural for "they", or a person or a firm."""
    named = draft.prompt_has(cues.NAMES_A_PERSON) or re.search(cues.GIVES_A_NAME, draft.prompt)
    return bool(named or cues.names_several(draft.prompt) or cues.names_several(before))


def _prompt_names_nothing(draft: Draft) -> bool:
    return draft.known_words <= FUNCTION_WORDS | cues.GENERAL and not draft.prompt_has(cues.POINTS)


def _opening_pronoun(first: Sentence, draft: Draft) -> str:
    opens_with_one = not cues.OPENERS.isdisjoint(first.words[:3])
    found = (opens_with_one and re.search(cues.SUBJECT, first.said)) or re.search(cues.OBJECT, first.said)
    return _unresolved(found["pronoun"], first, draft) if found and not first.opens_with(cues.EMPTY) else ""


def _unresolved(pronoun: str, first: Sentence, draft: Draft) -> str:
    if first.has(cues.PRESUPPOSES) and not draft.prompt_has(cues.FOLLOWS_UP) and _names_nothing(first):
        return pronoun
    if not draft.prompt or draft.prompt_has(cues.YES_OR_NO):
        return ""
    if pronoun in draft.known_words and pronoun not in cues.SINGULAR:
        return ""
    if pronoun in cues.PEOPLE:
        return "" if re.search(cues.GIVES_A_NAME, draft.prompt) or draft.prompt_has(cues.NAMES_A_PERSON) else pronoun
    if _prompt_names_nothing(draft):
        return pronoun
    if not cues.names_several(draft.prompt):
        if pronoun in cues.PLURAL:
            return pronoun
        between = first.words[2 : first.words.index("them")] if "them" in first.words else None
        if between is not None and not cues.names_several(" ".join(between)):
            return "them"
    if pronoun in cues.SINGULAR and "or" in draft.known_words and draft.prompt_has(cues.ASKS_WHICH):
        return "" if stems(tokens(draft.text)) & _choices(draft) else pronoun
    return pronoun if draft.prompt_has(cues.ASKS_FOR_A_FINDING) and _subject_is_only_in_thinking(first, draft) else ""


def _names_nothing(sentence: Sentence) -> bool:
    return len(stems(sentence.words)) <= 6


def _choices(draft: Draft) -> set[str]:
    """The words on either side of the prompt's "or"."""
    words = tokens(draft.prompt)
    at = words.index("or")
    return stems(words[max(at - 2, 0) : at + 4])


def _subject_is_only_in_thinking(first: Sentence, draft: Draft) -> bool:
    """Whether the thinking is about a subject that neither the prompt nor the draft mentions."""
    if first.words[0] not in cues.OPENERS or any(sign in draft.prompt for sign in "`(\n"):
        return False
    subject = _subject_in_thinking(first, draft)
    seen = stems(tokens(draft.text)) | draft.known_stems
    return len(subject - seen) > 2 * len(subject & seen)


def _subject_in_thinking(first: Sentence, draft: Draft) -> set[str]:
    """The subject of which the thinking says what the sentence says, or else the thing that a survey turned up."""
    predicate = stems([word for word in first.words if word not in FUNCTION_WORDS][:1])
    clauses = [tokens(clause) for clause in re.split(r"[.;:] |\n", draft.thinking)]
    for words in clauses if predicate else ():
        at = next((at for at, word in enumerate(words) if stems([word]) == predicate), 0)
        if subject := stems(set(words[:at]) - cues.STAND_INS):
            return subject
    found = next((words[1:3] for words in clauses if words[:1] == ["the"]), [])
    return stems(set(found) - cues.STAND_INS) if draft.prompt_has(cues.ASKS_FOR_A_SURVEY) else set()
