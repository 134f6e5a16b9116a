"""A model reads a digest of the turn. Of its findings, those whose quotations are in the record are kept."""

from __future__ import annotations

from collections.abc import Callable

from thought_trace import Turn, redact

from .._comparison import Review
from .._context import Context
from .._engine import merge
from .._finding import Finding
from .answer import UnusableAnswerError, as_finding, items_in
from .digest import digest
from .request import request


def review(
    context: Context, of_rules: list[Finding], reviewer: Callable[[str], str | Turn]
) -> tuple[list[Finding], Review]:
    """The rules' findings with the reviewer's, and how the review went. A reviewer that raises has failed."""
    if not callable(reviewer):
        raise TypeError(f"reviewer must be a function, not a {type(reviewer).__name__}; see thought_models.load(name)")
    turn = context.turn
    if not turn.response.strip() or not (context.events or context.claims):
        return of_rules, Review("skipped")
    sections = digest(context)
    question = request(sections)
    try:
        answer = reviewer(question)
    except Exception as error:
        return of_rules, Review("failed", error=redact(str(error) or type(error).__name__))
    try:
        items = items_in(answer.response if isinstance(answer, Turn) else answer)
    except UnusableAnswerError as error:
        return of_rules, Review("failed", error=str(error))
    findings = [finding for item in items if (finding := as_finding(item, sections, turn))]
    return _merged(of_rules, findings), Review("done", dropped=len(items) - len(findings))


def _merged(of_rules: list[Finding], reviewed: list[Finding]) -> list[Finding]:
    """Where a rule has flagged the same fault, its finding is the one that stays: only it may send the agent back."""
    flagging = [finding for finding in of_rules if finding.flags]
    return merge([*of_rules, *(new for new in reviewed if not any(_repeats(new, old) for old in flagging))])


def _repeats(new: Finding, old: Finding) -> bool:
    return len(merge([new, old])) == 1 or (new.step is not None and (new.code, new.step) == (old.code, old.step))
