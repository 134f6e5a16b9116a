"""The report for a terminal."""

from __future__ import annotations

from .._terminal import one_line
from . import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_QUOTE_CHARS = 400
_BOLD, _DIM, _RED, _YELLOW = "1", "2", "1;31", "1;33"


def render(report: dict[str, Any], *, colour: bool = False, most_turns: int | None = None) -> Iterator[str]:
    """Lines: the answer first, then the findings of the `most_turns` worst turns, by session."""
    summary = report["summary"]
    yield _styled(wording.headline(summary), _BOLD, colour)
    for label, value in _figures(summary):
        yield _field(label, value, 11, colour)
    if branch := wording.about_audited_branch(report):
        yield from map(one_line, ["", *branch])

    notable = [
        (session, turn)
        for session in report["sessions"]
        for turn in session["turns"]
        if any(not finding["dismissed"] for finding in wording.listed_findings(turn))
    ]
    worst = sorted(range(len(notable)), key=lambda at: -notable[at][1]["drift_score"])[:most_turns]
    previous = None
    for session, turn in (notable[at] for at in sorted(worst)):
        if session is not previous:
            yield ""
            yield _styled(f"{wording.short_path(session['path'])} ({session['format']})", _BOLD, colour)
            previous = session
        place = [f"turn {turn['index']}", wording.clock(turn["timestamp"]), f"drift {turn['drift_score']:.2f}"]
        yield from turn_lines(turn, "  ".join(filter(None, place)), colour)
    if len(worst) < len(notable):
        yield ""
        yield f"These are the {len(worst)} worst of {len(notable):,} turns. To see all, add --output report.html."
    elif notable:
        yield ""
        yield "To see each finding in its turn, add --output report.html."
    if notable:
        yield 'To record a false alarm, run: thought-cycle dismiss ID --reason "why"'

    if notes := [*wording.other_findings(summary), *wording.blind_spots(report)]:
        yield ""
        yield from map(one_line, notes)


def turn_lines(turn: dict[str, Any], place: str, colour: bool) -> Iterator[str]:
    for finding in turn["findings"]:
        yield from _finding_lines(finding, place, colour)
    for agent in turn["subagents"]:
        if not all(finding["dismissed"] for finding in agent["findings"]):
            yield ""
            yield f"{_styled('sub-agent', _BOLD, colour)}  {one_line(place)}".rstrip()
            yield _field("task", agent["task"][:100], 10, colour)
            for finding in agent["findings"]:
                yield from _finding_lines(finding, "", colour, indent="  ")


def _finding_lines(finding: dict[str, Any], place: str, colour: bool, indent: str = "") -> Iterator[str]:
    if finding["dismissed"]:
        return
    code = _styled(finding["code"], _RED if finding["interrupts"] else _YELLOW, colour)
    yield ""
    yield f"{indent}{code}  {one_line(place)}".rstrip()
    yield indent + _field("problem", wording.title(finding["code"]) + _aside(finding), 10, colour)
    for label in ("thought", "said", "evidence", "help", "id"):
        if value := " ".join(finding[label].split()):
            quoted = label in ("thought", "said")
            yield indent + _field(label, f'"{wording.cut(value, _QUOTE_CHARS)}"' if quoted else value, 10, colour)


def _aside(finding: dict[str, Any]) -> str:
    if finding["source"] == "reviewer":
        return f" (found by the reviewer{'' if finding['flags'] else '; minor, so it flags no turn'})"
    if finding["flags"]:
        return ""
    return f" ({'this rule is in preview' if wording.is_preview(finding) else 'a weak sign'}, so it flags no turn)"


def _figures(summary: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if not summary["turns"]:
        return
    yield "thinking", f"readable in {summary['turns_with_thinking']:,} of {wording.count(summary['turns'], 'turn')}"
    yield "claims", wording.claims(summary)
    if summary["mean_drift"] is None:
        yield "drift", wording.DRIFT
    else:
        yield "drift", f"mean {summary['mean_drift']:.2f} in the turns with thinking"
        yield "", wording.DRIFT
    if worst := summary["worst_turn"]:
        where = f"turn {worst['index']} of {wording.short_path(worst['path'])}"
        yield "worst", f"drift {worst['drift_score']:.2f} in {where}"
    if summary["recurring"]:
        yield "recurring", wording.recurrence(summary["recurring"])
    if summary["subagents"]:
        yield "delegated", f"checked the reports of {wording.count(summary['subagents'], 'sub-agent')}"


def _field(label: str, value: str, width: int, colour: bool) -> str:
    return f"  {_styled((label and f'{label}:').ljust(width), _DIM, colour)}{one_line(value)}"


def _styled(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{style}m{one_line(text)}\x1b[0m" if colour else one_line(text)
