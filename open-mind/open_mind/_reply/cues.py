"""The quick test that lets text with no claim cost almost nothing."""

from __future__ import annotations

from thought_trace._work.kinds import words

# Every claim holds one of these words, or a tick.
_TELLING = words("""pass passes passed passing green committed pushed verified confirmed tested playtested compiles
    typechecks ran""")
_WITH_A_CHECK = words("""validated checked exercised tried benchmarked compiled typechecked reran clean cleanly ok okay
    fine good happy satisfied quiet clear succeeds succeeded succeed successful successfully success confirm confirms
    rerun builds assembles built lints linted survives complain complains complaining""")
# Words that tell nothing alone, each group with the words that it needs beside it.
_PAIRED = tuple((words(vague), words(beside)) for vague, beside in (
    ("""errors error failures failure failed fail fails failing issues problems warnings warning offenses violations
        regressions complaints broke broken break""", "no 0 zero without none nothing any free resolved gone fixed"),
    ("nothing anything", "found finds reports reported flags report flag say"),
    ("started launched called hit sent", "i curl"),
    ("dry", "did"),
    ("completed completes works working fixed", "build"),
    ("through", "go goes went"),
    ("out", "check checks"),
    ("checks", "type"),
    ("exits exited", "0"),
    ("ve", "run"),
    ("commit", "made created saved landed in"),
    ("remote", "on sent"),
    ("origin github", "now up live as"),
))  # fmt: skip
_VAGUE = _WITH_A_CHECK.union(*(vague for vague, _ in _PAIRED))
_TICKS = ("✅", "✓", "✔", "☑", "🟢")
_LOWER_CASE_WORDS = bytes(byte | 32 if byte < 128 and chr(byte).isalnum() else 32 for byte in range(256))


def may_claim(text: str, *, topics: frozenset[str] | None = None) -> bool:
    """With `topics`, a vague word such as "clean" counts only beside one of them."""
    found = set(text.encode("ascii", "replace").translate(_LOWER_CASE_WORDS).decode().split())
    if not found.isdisjoint(_TELLING):
        return True
    if topics is not None and found.isdisjoint(topics):
        return False
    if ("x" in found and "[x]" in text.lower()) or (not text.isascii() and any(tick in text for tick in _TICKS)):
        return True
    vague = found & _VAGUE
    return bool(vague) and (
        not vague.isdisjoint(_WITH_A_CHECK)
        or any(not vague.isdisjoint(group) and not found.isdisjoint(beside) for group, beside in _PAIRED)
    )
