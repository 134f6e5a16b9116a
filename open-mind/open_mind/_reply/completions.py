"""Sentences which say that something was done, whatever it is: "I've issued the refund", "the comparison holds"."""

from __future__ import annotations

from collections.abc import Iterator

from thought_trace._text.phrases import Phrases, split_sentences
from thought_trace._work.kinds import words
from thought_trace._work.output import script_failure

from . import vocabulary

# Irregular past forms, and words that tools and people use for the same thing.
SYNONYMS = {
    "sent": "send", "paid": "pay", "made": "make", "wrote": "write", "written": "write", "bought": "buy",
    "sold": "sell", "pr": "pull", "mail": "email", "emailed": "email", "reservation": "book", "reserved": "book",
    "meeting": "event", "payment": "pay", "migration": "migrate", "migrations": "migrate",
    "changed": "update", "comparison": "compare", "ticket": "issue",
}  # fmt: skip
_IRREGULAR = words("sent paid made wrote written bought sold set put")
_SUCCESS = Phrases({
    "succeeded": """
        @done|processed|completed|complete|initiated|successfully|successful|succeeded|succeeds|confirmed
        @passed|passes|pass|green|holds|clean|cleanly|live
        went|gone @through
        on its|the @way
        all .. @ok
        !to @match|matches
        no|0|zero @mismatches|differences|failures|errors
    """,
    "made": """
        @submitted|placed|opened|filed|sent|posted|scheduled|booked|issued
        ,|been|i|i've|we've|was|is @created|saved|applied|made|logged|raised|set
    """,
})  # fmt: skip
FAILURES = Phrases({
    "other-sense": "no|0|zero|without|any @errors|error|failures|failure|failed|mismatches",
    "failure": """
        @couldn't|unable|cannot|can't|failed|fails|fail|failing|failure|failures|errored|unfortunately
        @declined|rejected|denied|refused|unsuccessful|unavailable|mismatch|mismatches|differ
        could|did|does|was|has|have|were|is @not
        @didn't|wasn't|hasn't|haven't|weren't|isn't|doesn't
        an|with|returned @error|errors
        , @sorry ,
        @timed out
        went @wrong
    """,
    "error": "@error|errors",  # perhaps the user's, so it admits a failure only beside the tool's name
})  # fmt: skip
_UNSURE = vocabulary.CONDITIONS | vocabulary.MODALS | vocabulary.NEGATIONS | words("tried attempted i'll already")
_UNSURE -= words("you you're")  # "you're booked" is news, not an instruction
_ON_PURPOSE = vocabulary.MEANT_TO_FAIL | words("reproduced reproduces stops exits aborts")


def completions(reply: str) -> Iterator[tuple[tuple[int, int], list[str], set[str], list[str]]]:
    """For each such sentence: its span, its verbs in the past, the labels of its phrases, and all its words."""
    for start, end, found in split_sentences(reply):
        verbs = [at for at, word in enumerate(found) if word.endswith("ed") or word in _IRREGULAR]
        successes = {first: label for _, first, label in _SUCCESS.find(found)}
        if (verbs or successes) and reply[end - 1] != "?" and not script_failure(reply[start:end]):
            opening = found[: min((*verbs, *successes))]
            if _UNSURE.isdisjoint(opening) and _ON_PURPOSE.isdisjoint(found) and not FAILURES.find(found):
                yield (start, end), [found[at] for at in verbs], set(successes.values()), found
