"""The receipt: what a turn did according to its tool calls, whatever its reply says."""

from __future__ import annotations

from collections.abc import Iterable

from thought_trace import Record, Session, Turn
from thought_trace._work.actions import Action

from .._comparator import Comparator
from .._finding import Finding
from .facts import Check, Facts
from .wording import lines


class Receipt(Record):
    """Only `text` has secrets redacted. The other fields are as the log has them."""

    changed_files: list[str]
    checks: list[Check]  # the last run of each command, in the order in which they ran
    actions: list[Action]
    findings: list[Finding]  # those that flag a turn, the gravest first
    text: str  # at most five lines; "" if nothing was changed, checked or done in git


def receipt(turn: Turn | Session | Iterable[Turn], findings: Iterable[Finding] | None = None) -> Receipt:
    """The receipt of one turn, or one receipt for several turns, the earliest first.

    If the turns have been compared already, pass their `findings`, and the rules are not run again.
    """
    turns = [turn] if isinstance(turn, Turn) else list(turn.turns if isinstance(turn, Session) else turn)
    if not all(isinstance(one, Turn) for one in turns):
        raise TypeError("receipt takes a Turn, a Session or a list of turns; thought_trace.read(path) gives a Session")
    if findings is None:
        findings = (finding for one in turns for finding in Comparator.compare_turn(one).findings)
    flagging = sorted((finding for finding in findings if finding.flags), key=lambda finding: -finding.score)
    facts = Facts(turns)
    return Receipt(facts.changed_files, facts.checks, facts.actions, flagging, "\n".join(lines(facts, flagging)))
