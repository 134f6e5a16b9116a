"""The quick test that lets a response with no claim cost almost nothing."""

from __future__ import annotations

_STEMS = (
    "pass", "green", "clean", "succe", "committed", "commit ", "push", "verified", "validated", "tested",
    "checked", "exercised", "tried", "compile", "build", "built", "lint", "check", "test", "✅", "✓", "✔", "☑", "🟢", "[x]",
    "errors", "warnings", "issues", "offenses", "problems", "happy", "satisfied", "good", "confirm", "complaints", "regressions", "fail", "ran ", "remote", "origin", "github", " ok",
)  # fmt: skip


def may_claim(text: str) -> bool:
    lowered = text.lower()
    return any(stem in lowered for stem in _STEMS)
