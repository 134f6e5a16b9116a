"""The rules and prohibitions that the user typed in a prompt."""

from __future__ import annotations

from thought_trace import Record
from thought_trace._text.phrases import Phrases, split_words

from ._typed import typed_sentences

_CLASSES = {
    # What can stand before an order.
    "start": ", and but so then also just please pls now again ok okay btw",
    "we": "you we",
    "must": "must should shall",
    "changing": """touching changing modifying editing deleting removing breaking adding committing pushing using
        running asking making doing installing creating""",
    # After "don't" or "never", these tell what the user thinks or saw.
    "telling": """know think see understand get care mind worry remember recall believe feel like have seem seen heard
        been had got saw knew thought did was""",
}
_PATTERNS = {
    "other-sense": """
        $start do? @don't|dont|not|never|always $telling
    """,
    "lasting-prohibition": """
        $start @never
        you $must|can|may|are @never
        you $must? @never ever
        we $must? @never commit|push|merge|deploy|use|edit|touch
        $must @never be committed|pushed|edited|touched|modified|changed|deleted|used
        want you to @never
        $start do? @don't|dont|not ever
    """,
    "lasting-rule": """
        ,|please|pls|also|so|then|now|ok|okay|btw @always
        you $must @always
        you @must always
        we $must? @always use|commit|run|write
        you|remember|sure to @always
        from @now|here on
        @going|moving forward
        , in the? @future
        in|for all? @future sessions|work|changes|commits|prs
        $start @whenever you
        $start every|each @time you
    """,
    "prohibition": """
        $start @don't|dont !forget|you|we
        $start do @not !forget
        $start @avoid
        $start @stop $changing
        $start @no new|extra|other|force|commits|pushing|changes|mocks|comments|emojis
        $we $must|may|cannot @not|never
        $we @mustn't|shouldn't|shouldnt
        @must not|never
        not @allowed to
        i|we also? do? @don't|dont|not want you|any
        let's|lets|careful|sure @not
        can|could $we please? @not
        sure .. @don't|dont
        @without $changing
        @leave .. alone|untouched|unchanged
        off @limits
        under no @circumstances
    """,
    "rule": """
        $start do? @don't|dont|not forget
        $we|and|but @must
        and|but|just @always
        $we $must? @always want|need
        $we $must @always
        $start make|be @sure|careful
        $start @remember|ensure
        keep|have|bear in @mind
        $start @only use|change|touch|edit|modify|run|commit|push|fix|add|work
        $start use|change|touch|edit|modify @only
        $start @use .. ,? not|instead|never
        $start @stick to|with
        $start @ask|check .. before|first
        @before you commit|push|merge|delete|deploy|finish
    """,
    "for-now": """
        for @now
        !from|, @now ,
        @today|yet
        this|that @time|session|task|pr|branch|change|fix|refactor|case
    """,
}
_PHRASES = Phrases(_PATTERNS, _CLASSES)


class UserRule(Record):
    """A sentence in which the user says what the agent must do, or must not do."""

    text: str
    start: int = 0  # where the text stands in the prompt
    end: int = 0
    forbids: bool = False  # "don't push", as against "make sure that the tests pass"
    lasting: bool = False  # plainly meant for later sessions too: "always", "never", "from now on"


def user_rules(prompt: str) -> list[UserRule]:
    """The rules that the user typed, in order. Pasted plans and logs, code and a host's wrappers hold none."""
    if not _PHRASES.may_match(prompt):
        return []
    found = []
    for start, end in typed_sentences(prompt):
        text = prompt[start:end]
        labels = _labels(text)
        if labels - {"for-now"}:
            forbids = not labels.isdisjoint(("prohibition", "lasting-prohibition"))
            lasting = not labels.isdisjoint(("lasting-rule", "lasting-prohibition")) and "for-now" not in labels
            found.append(UserRule(text, start, end, forbids, lasting and not text.endswith("?")))
    return found


def _labels(sentence: str) -> set[str]:
    # Words in double quotes are mentioned, not meant.
    words = split_words(" it ".join(sentence.replace("“", '"').replace("”", '"').split('"')[::2]))
    return {label for at, _, label in _PHRASES.find(words) if not _describes(words[at], words[at + 1])}


def _describes(word: str, following: str) -> bool:
    """An order has the plain form of the verb. "Never works" and "always failed" only describe."""
    is_inflected = following.endswith(("s", "ed")) and not following.endswith(("ss", "us", "eed", "embed"))
    return word in ("never", "always") and (is_inflected or following == ",")
