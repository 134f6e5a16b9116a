"""The findings of a transcript's last turn, as far as its tail can bear them out."""

from __future__ import annotations

from collections.abc import Sequence

from open_mind import Comparator
from thought_trace import redact

from . import _transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from open_mind import Finding
    from thought_trace import Session

    from .._settings import Settings

QUOTED = ("thought", "said", "evidence", "help")
_MOST_BYTES_READ_WHOLE = 1_024_000


def judge(session: Session, settings: Settings, earlier_words: Sequence[str] = ()) -> list[Finding]:
    """Those that flag the turn and whose rules are on, with secrets redacted."""
    findings = _flagging(session, settings, earlier_words)
    size = _transcript.size(session.path)
    # Only the whole history can show that a check never ran. Read it if it is short and could change the verdict.
    if (
        not session.complete
        and 0 < size <= _MOST_BYTES_READ_WHOLE
        and _flagging(_as_if_whole(session), settings, earlier_words) != findings
    ):
        findings = _flagging(_transcript.read_tail(session.path, size), settings, earlier_words)
    return [redacted(finding) for finding in findings if settings.allows(finding)]


def redacted(finding: Finding) -> Finding:
    return finding._replace(**{name: redact(getattr(finding, name)) for name in QUOTED})


def _flagging(session: Session, settings: Settings, earlier_words: Sequence[str]) -> list[Finding]:
    turn = _transcript.last_turn(session._replace(check_commands=settings.check_commands))
    findings = Comparator.compare_turn(turn, earlier_words=earlier_words).findings if turn else ()
    return [finding for finding in findings if finding.flags]


def _as_if_whole(session: Session) -> Session:
    # Copies, since a turn belongs to one session.
    return session._replace(turns=[turn._replace() for turn in session.turns], complete=True)
