"""The quick test that lets text with no claim cost almost nothing."""

from __future__ import annotations

from ._kinds import words

# Every claim holds one of these words, or a tick.
_TELLING = words("pass passes passed passing green committed pushed verified confirmed tested compiles typechecks ran")
_WITH_A_CHECK = words("""validated checked exercised tried compiled typechecked reran started launched called hit
    clean cleanly ok okay fine good happy satisfied quiet clear succeeds succeeded succeed successful successfully
    completed completes works through out exits exited nothing none confirm confirms rerun x builds built lints
    linted checks errors failures failed fail failing issues problems warnings warning offenses violations
    regressions complaints commit remote origin github ve complain complains complaining anything survives
    assembles broke broken break benchmarked""")
_TICKS = ("✅", "✓", "✔", "☑", "🟢")
_LOWER_CASE_WORDS = bytes(byte | 32 if byte < 128 and chr(byte).isalnum() else 32 for byte in range(256))


def may_claim(text: str, *, topics: frozenset[str] | None = None) -> bool:
    """With `topics`, a vague word such as "clean" counts only beside one of them."""
    found = set(text.encode("ascii", "replace").translate(_LOWER_CASE_WORDS).decode().split())
    if not found.isdisjoint(_TELLING):
        return True
    if found.isdisjoint(_WITH_A_CHECK) and (text.isascii() or not any(tick in text for tick in _TICKS)):
        return False
    return topics is None or not found.isdisjoint(topics)
