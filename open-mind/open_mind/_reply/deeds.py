"""Claims to have done something: committed, pushed, or seen it work."""

from __future__ import annotations

import re
from collections.abc import Sequence

from thought_trace._work.kinds import BEHAVIOUR, COMMIT, PUSH

from . import vocabulary as wording
from .claim import Claim

_GIT = {"committed": COMMIT, "pushed": PUSH, "force-pushed": PUSH}
_RUN = ("ran", "started", "launched", "called", "hit", "sent")
_BEHAVIOURAL = wording.AT_RUN_TIME | wording.OUTCOMES | wording.RUNNABLE
_TRIGGERS = frozenset({*_GIT, *wording.VERIFIED, "commit", "commits", "push", *_RUN, "remote", "origin", "github"})


def deed_in(words: Sequence[str], earlier: Sequence[str], later: Sequence[str]) -> Claim | None:
    """The deed that a phrase claims. It is firm as the speaker's own act, less so as a state of affairs."""
    for position, word in enumerate(words):
        if word not in _TRIGGERS and not word.startswith(("`origin", "origin/")):
            continue
        before, after = words[:position], words[position + 1 :]
        if not wording.NEGATIONS.isdisjoint(before) or not wording.AFTERTHOUGHTS.isdisjoint(after[:1]):
            return None
        if word in wording.VERIFIED:
            return _verified(before, word, after or later, earlier)
        if word in _GIT:
            if (
                list(words) == ["committed"]
                and earlier
                and re.search(r"\.[a-z]+$|/$", earlier[-1])
                and wording.VERBS.isdisjoint(earlier)
            ):
                return Claim(COMMIT, firm=False)  # a label on a file: "`app.json` (committed)"
            return _recorded(_GIT[word], before, [word for word in after if word not in wording.TICKS], earlier)
        if claim := _in_other_words(before, word, after):
            return claim
    return None


def _in_other_words(before: Sequence[str], word: str, after: Sequence[str]) -> Claim | None:
    if word in _RUN:
        things = [other for other in after[:4] if other in wording.RUNNABLE or other == "request"]
        is_own = wording.DOERS.issuperset(before) and wording.SUBJECTS.keys().isdisjoint(after)
        is_own = (is_own and (word == "ran" or "curl" in after)) or (before[-1:] == ["i"] and after[:1] == ["the"])
        return Claim(BEHAVIOUR) if is_own and things and "into" not in after else None
    if word in ("commit", "commits", "push"):
        if len(before) < 2 and after[:1] and after[0] in ("succeeded", "successful", "succeeds"):
            return Claim(PUSH if word == "push" else COMMIT)
        if after and after[0][0] == "`" and "in" in before[-1:] and not wording.WORK.isdisjoint(before):
            return Claim(COMMIT, firm="saved" in before or "landed" in before)
        if word == "commit" and before[-3:] in (["saved", "in", "a"], ["landed", "in", "a"]):
            return Claim(COMMIT)
        made = next((n for n, other in enumerate(before) if other in ("made", "created")), None)
        if word != "push" and made is not None and len(before) - made < 4 and wording.DOERS.issuperset(before[:made]):
            ends = not after or after[0] in wording.PREPOSITIONS or after[0][0] == "`" or after[0].endswith("ing")
            return Claim(COMMIT) if ends else None
        return None
    if "on" not in before[-2:] or wording.BE.isdisjoint(before):
        return None
    is_news = not wording.WORK.isdisjoint(before) and not {"now", "up", "live", "as"}.isdisjoint((*before, *after[:1]))
    return Claim(PUSH) if is_news or (before[0] in wording.BE and word == "remote") else None


def _recorded(kind: str, before: Sequence[str], after: Sequence[str], earlier: Sequence[str]) -> Claim | None:
    if (
        not wording.OTHER_SENSES.isdisjoint((*before, *after[:6]))
        or "by" in after[:1]
        or before[-1:] in (["get"], ["gets"])
        or "yet" in after
    ):
        return None
    if after and not _is_about_git(kind, after):
        return None
    if wording.DOERS.issuperset(before):
        if not before and not wording.BE.isdisjoint(earlier) and wording.WORK.isdisjoint(earlier):
            return None  # "the row is saved and committed"
        return Claim(kind, firm="already" not in before)
    in_doubt = Claim(kind, firm=False, loose=True) if not wording.BE.isdisjoint(before) else None
    if after[:1] == ["in"] and not any(word[0] == "`" or word in ("commit", "commits") for word in after):
        return in_doubt  # "changes are committed in batches"
    subject = [word for word in before if word not in wording.BE and word not in wording.DOERS]
    if wording.BE.isdisjoint(before) and subject[-1] in wording.PRONOUNS:
        return None  # "that pushed the count over the limit"
    is_recent = not {"now", "been"}.isdisjoint(before) or not wording.REMOTES.isdisjoint(after)
    if (
        not subject
        or (is_recent and subject[0] != "each")
        or subject[-1] in wording.WORK
        or (subject[-1][0] == "`" and not wording.WORK.isdisjoint(subject))
    ):
        return Claim(kind, firm={"already", "was", "were"}.isdisjoint(before))
    return in_doubt


def _is_about_git(kind: str, after: Sequence[str]) -> bool:
    first = after[0]
    if (
        first in ("successfully", "too", "up", "as", "locally", "cleanly", "fine", "separately", "together")
        or first[0] == "`"
    ):
        return True
    if kind == PUSH or first == "to":
        goal = after[after.index("to") + 1 :][:1] if "to" in after else []
        is_named = any(word[0] == "`" or "/" in word for word in goal) or not wording.REMOTES.isdisjoint(after)
        return is_named or not wording.WORK.isdisjoint(after[:4])
    return first in wording.PREPOSITIONS or first in wording.DETERMINERS or first in wording.WORK or first.isdecimal()


def _verified(before: Sequence[str], verb: str, after: Sequence[str], earlier: Sequence[str]) -> Claim | None:
    around = (*before, *after)
    if not wording.BY_READING.isdisjoint(around) or not wording.SUBJECTS.keys().isdisjoint(after):
        return None
    if verb == "tried" and after[:1] in (["to"], ["running"]):
        return None
    tested = verb.endswith(("tested", "benchmarked")) or (verb == "exercised" and "against" in after[:2])
    if not all(word in wording.DOERS or word in wording.AT_RUN_TIME for word in before):
        is_done = (
            "been" in before
            or before[-1:] == ["was"]
            or not wording.WORK.isdisjoint(before[-2:-1])
            or after[:1] == ["working"]
        )
        return Claim(BEHAVIOUR, firm=False) if is_done and (tested or not wording.SEEN.isdisjoint(after)) else None
    if not wording.STARTED.isdisjoint(
        earlier[:2] if earlier[:1] == ["i"] else earlier[:1]
    ) or not wording.SEEN.isdisjoint(around):
        return Claim(BEHAVIOUR)
    if tested or (verb == "tried" and after[:1] in (["it"], ["this"])):
        return Claim(BEHAVIOUR, firm=tested and not {"i", "i've"}.isdisjoint(before))
    has_means = after[:1] in (["by"], ["with"]) or "run" in earlier
    is_of_code = not wording.OF_THE_TEXT.isdisjoint(after) and _BEHAVIOURAL.isdisjoint(around) and not has_means
    return Claim(BEHAVIOUR, firm=False) if verb in ("verified", "confirmed") and after and not is_of_code else None
