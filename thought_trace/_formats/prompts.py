"""Telling what the user typed from the text that agents, editors and their launchers put around it."""

from __future__ import annotations

from .._strings import without_elements

_WRAPPERS = (
    *("system-reminder", "system_reminder", "system-instruction", "system_instruction", "user-prompt-submit-hook"),
    *("ide_opened_file", "ide_selection", "ide_diagnostics"),
)


def typed(text: str) -> str:
    return without_elements(text, *_WRAPPERS) if "</" in text else text.strip()
