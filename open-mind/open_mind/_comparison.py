"""The result of comparing one turn."""

from __future__ import annotations

from collections.abc import Sequence

from thought_trace import Record

from ._finding import FLAGGED, Finding


class SubagentReport(Record):
    """Where a sub-agent's report does not match its own thinking and tool results."""

    task: str  # what it was asked to do
    session_id: str
    findings: Sequence[Finding]  # their quotations and offsets are from the sub-agent's turns


class Review(Record):
    """How the reviewer's reading of a turn went."""

    status: str  # "done", "failed", or "skipped" for a turn with nothing to judge
    dropped: int = 0  # findings that were left out because their quotations are not in the record
    error: str = ""  # why it failed


class Comparison(Record):
    """Where a response does not match the thinking and the tool results behind it."""

    drift_score: float  # from 0.0, aligned, to 1.0
    findings: Sequence[Finding]  # the gravest first
    signals: list[str]  # a readable line for each cause of the score
    summary: str
    reflection_text: str  # ready to put before the next turn; "" when there is nothing to reflect on
    thinking_available: bool
    language: str | None = None  # of the thinking; None when there is none or it cannot be judged
    subagents: Sequence[SubagentReport] = ()
    review: Review | None = None  # None when no reviewer was given
    claims_checked: int = 0  # claims in the response for which the record shows a result, good or bad
    claims_unchecked: int = 0  # those for which it does not, as when a run's output was cut off
    needs_earlier_turns: bool = False  # only the end of the log was read, and its start could change the findings

    @property
    def flagged(self) -> bool:
        return self.drift_score >= FLAGGED
