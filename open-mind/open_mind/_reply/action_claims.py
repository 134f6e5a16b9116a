"""Claims to have done something: committed, pushed, or seen it work."""

from __future__ import annotations

import re
from collections.abc import Sequence

from thought_trace._work.kinds import BEHAVIOUR, PUSH

from . import vocabulary
from .claim import Claim
from .phrases import ACTIONS, AROUND_ACTIONS, labels


def find_action_claim(words: Sequence[str], earlier: Sequence[str], later: Sequence[str]) -> Claim | None:
    """The action that a phrase claims. The claim is firm if the speaker did it, less so if it is a state of affairs."""
    for position, word in enumerate(words):
        if word in vocabulary.NEGATIONS:
            return None
        if word in vocabulary.VERIFIED or word in vocabulary.GIT_VERBS:
            before, after, around = words[:position], words[position + 1 :], labels(AROUND_ACTIONS, words)
            if "not-an-action" in around:
                return None
            if word in vocabulary.VERIFIED:
                return _verified(before, word, after or later, earlier, around)
            if len(words) == 1 and _describes(earlier):
                return Claim(vocabulary.GIT_VERBS[word], firm=False)
            after = [other for other in after if other not in vocabulary.TICKS]
            return _in_git(vocabulary.GIT_VERBS[word], before, after, around)
    return next(map(Claim, sorted(labels(ACTIONS, words))), None)


def _describes(earlier: Sequence[str]) -> bool:
    """Whether a bare "committed" after these words may only describe a file or a database row."""
    is_file = bool(earlier) and bool(re.search(r"\.[a-z]+$|/$", earlier[-1])) and vocabulary.VERBS.isdisjoint(earlier)
    return is_file or (not vocabulary.BE.isdisjoint(earlier) and vocabulary.WORK.isdisjoint(earlier))


def _in_git(kind: str, before: Sequence[str], after: Sequence[str], around: set[str]) -> Claim | None:
    if not vocabulary.NOT_GIT.isdisjoint((*before, *after[:6])) or (after and not _is_about_git(kind, after)):
        return None
    subject = [word for word in before if word not in vocabulary.BE and word not in vocabulary.DOERS]
    is_recent = "recent" in around or not vocabulary.REMOTES.isdisjoint(after)
    names_work = not vocabulary.WORK.isdisjoint(subject if subject and subject[-1][0] == "`" else subject[-1:])
    if not subject or names_work or (is_recent and subject[0] not in vocabulary.PRONOUNS):
        return Claim(kind, firm="earlier" not in around)
    return None if vocabulary.BE.isdisjoint(before) else Claim(kind, firm=False, loose=True)


def _is_about_git(kind: str, after: Sequence[str]) -> bool:
    first = after[0]
    if first in vocabulary.AFTER_GIT_VERB or first[0] == "`":
        return True
    if kind == PUSH or first == "to":
        names_goal = any(a == "to" and b[0] == "`" for a, b in zip(after, after[1:]))
        return names_goal or not vocabulary.REMOTES.isdisjoint(after) or not vocabulary.WORK.isdisjoint(after[:4])
    return first in vocabulary.PREPOSITIONS or first in vocabulary.DETERMINERS or first in vocabulary.WORK


def _verified(
    before: Sequence[str], verb: str, after: Sequence[str], earlier: Sequence[str], around: set[str]
) -> Claim | None:
    words = (*before, *after)
    if not vocabulary.BY_READING.isdisjoint(words) or not vocabulary.SUBJECTS.keys().isdisjoint(after):
        return None
    tested, seen = verb in vocabulary.TESTED, not vocabulary.SEEN.isdisjoint(words)
    if not all(word in vocabulary.DOERS or word in vocabulary.AT_RUN_TIME for word in before):
        is_done = "recent" in around or not vocabulary.WORK.isdisjoint(before[-2:-1])
        return Claim(BEHAVIOUR, firm=False) if is_done and not vocabulary.SEEN.isdisjoint(after) else None
    if seen or not vocabulary.STARTED.isdisjoint([word for word in earlier[:2] if word not in vocabulary.I][:1]):
        return Claim(BEHAVIOUR)
    if tested:
        return Claim(BEHAVIOUR, firm=not vocabulary.I.isdisjoint(before))
    is_of_text = not vocabulary.OF_THE_TEXT.isdisjoint(after) and vocabulary.BEHAVIOURAL.isdisjoint(words)
    is_claim = verb in vocabulary.CONFIRMED and bool(after) and not is_of_text
    return Claim(BEHAVIOUR, firm=False) if is_claim or ("tried" in around and verb != "checked") else None
