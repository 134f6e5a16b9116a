"""The quick test that lets a response with no claim cost almost nothing."""

from __future__ import annotations

from ._kinds import words

_STEMS = words("""pass green clean succe commit push verified confirm validated tested exercised tried compil
    build built lint check test ✅ ✓ ✔ ☑ 🟢 [x] errors fail warnings issues offenses problems complaints regressions
    happy satisfied nothing quiet warning good fine ok ran started launched called hit remote origin github""")


def may_claim(text: str) -> bool:
    lowered = text.lower()
    return any(stem in lowered for stem in _STEMS)
