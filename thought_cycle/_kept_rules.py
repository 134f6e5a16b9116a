"""Telling the user that a rule will be given to later sessions."""

from __future__ import annotations

from collections.abc import Sequence

from thought_trace import quote


def kept_rules_notice(rules: Sequence[str]) -> str:
    if not rules:
        return ""
    return (
        f"New sessions in this project will be told your {'rule' if len(rules) == 1 else 'rules'} for 90 days: "
        f"{' '.join(quote(rule, 120) for rule in rules)} To see or remove rules, run: thought-cycle mark --list-rules"
    )
