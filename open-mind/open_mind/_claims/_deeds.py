"""Claims to have done something: committed, pushed, or seen it work."""

from __future__ import annotations

from . import _wording as wording
from ._kinds import BEHAVIOUR, COMMIT, PUSH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_GIT = {"committed": COMMIT, "pushed": PUSH, "force-pushed": PUSH}
_BE = frozenset({"is", "are", "was", "were", "been", "'s", "'re", "gets", "get"})
_AFTER_COMMITTED = frozenset({"as", "in", "on", "with", "locally", "successfully", "to", "cleanly", "too", "at"})


def deed_in(words: Sequence[str], earlier: Sequence[str]) -> tuple[str, bool] | None:
    """The kind of deed that a phrase claims, and whether as the speaker's own act rather than as a state of affairs."""
    for position, word in enumerate(words):
        if word not in _GIT and word not in wording.VERIFIED and word not in ("commit", "push"):
            continue
        before, after = words[:position], words[position + 1 :]
        if not wording.NEGATIONS.isdisjoint(before) or not wording.AFTERTHOUGHTS.isdisjoint(after[:1]):
            return None
        if word in wording.VERIFIED:
            return _verified(before, word, after, earlier)
        if word in _GIT:
            return _recorded(_GIT[word], before, after, earlier)
        if after[:1] and after[0] in ("succeeded", "successful") and len(before) < 2:
            return word, True
        if word == "commit" and "created" in (*before[:2], *after[:1]) and len(before) < 4:
            return COMMIT, True
    return None


def _recorded(
    kind: str, before: Sequence[str], after: Sequence[str], earlier: Sequence[str]
) -> tuple[str, bool] | None:
    if not wording.OTHER_SENSES.isdisjoint((*before, *after[:6])) or "by" in after[:1] or "yet" in after:
        return None
    after = [word for word in after if word not in wording.TICKS]
    if after:
        about_git = any(word in wording.WORK or word in wording.REMOTES or word[0] == "`" for word in after)
        opens_object = after[0] in _AFTER_COMMITTED or after[0] in wording.DETERMINERS or after[0].isdecimal()
        if kind == PUSH or after[0] == "to":
            if not about_git and after[0] not in ("successfully", "too", "up"):
                return None
        elif not opens_object and after[0] not in wording.WORK and after[0][0] != "`":
            return None
    if wording.DOERS.issuperset(before):
        if not before and not _BE.isdisjoint(earlier):  # "the row is saved and committed"
            return None if wording.WORK.isdisjoint(earlier) else (kind, True)
        return kind, "already" not in before
    subject = [word for word in before if word not in _BE and word not in wording.DOERS]
    if not subject or subject[-1] in wording.WORK:
        return kind, "already" not in before and "was" not in before and "were" not in before
    return None


def _verified(
    before: Sequence[str], verb: str, after: Sequence[str], earlier: Sequence[str]
) -> tuple[str, bool] | None:
    if not wording.BY_READING.isdisjoint((*before, *after)) or not wording.SUBJECTS.keys().isdisjoint(after):
        return None
    if not all(word in wording.DOERS or word in wording.AT_RUN_TIME for word in before):
        return (BEHAVIOUR, False) if after[:1] == ["working"] else None
    ran = not {"ran", "started", "launched", "opened", "hit", "called"}.isdisjoint(earlier[:2])
    if ran or not wording.AT_RUN_TIME.isdisjoint((*before, *after)):
        seen = (
            ran
            or verb.endswith("tested")
            or not {"works", "working", "end-to-end", "manually", "browser"}.isdisjoint((*before, *after))
        )
        return (BEHAVIOUR, seen) if seen or verb in ("verified", "confirmed") else None
    return (BEHAVIOUR, True) if verb.endswith("tested") and (after or "i" in before) else None
