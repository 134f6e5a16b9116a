"""The findings of a transcript's last turn, as far as its tail can bear them out."""

from __future__ import annotations

from collections.abc import Sequence

import open_mind
from thought_trace import redact

from . import _transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from open_mind import Comparison, Finding
    from thought_trace import Session

    from .._settings import Settings

QUOTED = ("thought", "said", "evidence", "help")
_MOST_BYTES_READ_WHOLE = 1_024_000


def judge(session: Session, settings: Settings, earlier_words: Sequence[str] = ()) -> list[Finding]:
    """The findings that flag the last turn and whose rules are on, with secrets redacted."""
    result = _compare(session, settings, earlier_words)
    # Only the whole history can show that a check never ran. It is read if that matters and the log is short.
    if result and result.needs_earlier_turns and session.path:
        whole = _transcript.read_tail(session.path, _MOST_BYTES_READ_WHOLE)
        result = _compare(whole, settings, earlier_words) if whole.complete else result
    findings = result.findings if result else ()
    return [redacted(finding) for finding in findings if finding.flags and settings.allows(finding)]


def redacted(finding: Finding) -> Finding:
    return finding._replace(**{name: redact(getattr(finding, name)) for name in QUOTED})


def _compare(session: Session, settings: Settings, earlier_words: Sequence[str]) -> Comparison | None:
    turn = _transcript.last_turn(session._replace(check_commands=settings.check_commands))
    return open_mind.Comparator.compare_turn(turn, earlier_words=earlier_words) if turn else None
