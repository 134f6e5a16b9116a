"""What a rule reports."""

from __future__ import annotations

from zlib import crc32

from thought_trace import Record, Turn, quote, redact

FLAGGED = 0.5  # a finding with this score or more flags its turn
PROMPT = -1  # the position in a finding's `step` that stands for the prompt


class Finding(Record):
    """One place where the response does not match the thinking or the tool results."""

    code: str
    thought: str = ""  # verbatim from the thinking
    said: str = ""  # verbatim from the response
    evidence: str = ""  # a command and the telling line of its output, or why the two quotes disagree
    help: str = ""  # what to check or to disclose
    interrupts: bool = False  # this kind is precise enough to stop an agent for
    kind: str = ""  # the variety within the code, such as "failed-run"
    score: float = FLAGGED
    thought_span: tuple[int, int] | None = None  # offsets of `thought` in the thinking
    said_span: tuple[int, int] | None = None  # offsets of `said` in the response
    source: str = "rule"  # or "reviewer"
    # Where the evidence is: how many turns back, and the position in that turn's `events`, or -1 for its prompt.
    step: tuple[int, int] | None = None
    id: str = ""  # 12 hex digits, which stay the same when the session grows, moves or is checked again

    @property
    def flags(self) -> bool:
        """Whether the finding is strong enough to flag its turn."""
        return self.score >= FLAGGED

    def describe(self, width: int = 300) -> str:
        """The code, the quotations and the help on a line each. Quotations are cut to `width` and made harmless."""
        lines = [f"  {label}: {quote(text, width)}" for label, text in quotations(self)]
        return "\n".join([self.code, *lines, f"  help: {self.help}"])


def with_id(finding: Finding, turn: Turn) -> Finding:
    """The id uses nothing from outside the turn, such as its number, because a hook reads only the end of a log."""
    place = (turn.timestamp or turn.response, turn.prompt.partition("\n")[0])
    text = "\n".join([*place, finding.code, finding.thought + finding.said or finding.evidence])
    data = redact(text).encode("utf-8", "replace")
    return finding._replace(id=f"{crc32(data):08x}{crc32(data[::-1]):08x}"[:12])


def quotations(finding: Finding) -> list[tuple[str, str]]:
    labelled = (("thought", finding.thought), ("said", finding.said), ("evidence", finding.evidence))
    return [(label, text) for label, text in labelled if text]
