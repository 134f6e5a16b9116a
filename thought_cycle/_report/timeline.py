"""The steps of the turns behind each finding, for the page. Every text is redacted before it is shortened."""

from __future__ import annotations

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from open_mind import Comparator, Comparison, Finding
from thought_trace import Thought, ToolCall, Turn, printable, redact
from thought_trace._work.history import History
from thought_trace._work.outcomes import Run
from thought_trace._work.output import readable

from .._audit import all_findings
from .wording import listed_findings

_MOST_EARLIER_TURNS = 8  # shown between the turn that a finding cites and the turn that it flags
_AROUND_A_QUOTE = 600
_SHORTEST_QUOTE = 6
_MOST_QUOTED_LINES = 10
# How many characters are kept of each kind of text. A cited step gets several times as many.
_WHOLE, _PROSE, _EDIT, _OUTPUT, _READ = 40_000, 4_000, 1_500, 900, 200
_TIMES_WHEN_CITED = 8

Cited = defaultdict[int, list[Finding]]  # by position among a turn's events: -1 is the prompt, and the reply is last


def add_timelines(session: dict[str, Any], audited: Sequence[tuple[Turn, Comparison, dict[str, Any]]]) -> None:
    """Give each listed finding the `turns` to show, as positions in the session's `timelines`, and the `cited` step."""
    timelines = session.setdefault("timelines", [])
    plan = _Plan(len(timelines))
    for turn, result, entry in audited:
        if listed_findings(entry):
            origins = {finding.id: (finding, turn) for finding in result.findings}
            origins.update(_of_subagents(turn) if any(agent.findings for agent in result.subagents) else ())
            for described in all_findings(entry):
                described.update(plan.add(*origins[described["id"]]))
    timelines += plan.timelines()


def _of_subagents(parent: Turn) -> Iterator[tuple[str, tuple[Finding, Turn]]]:
    """A comparison does not say from which of a sub-agent's turns a finding comes, so each is compared again."""
    for call in parent.tool_calls:
        for turn in call.subagent.turns if call.subagent else ():
            yield from ((finding.id, (finding, turn)) for finding in Comparator.compare_turn(turn).findings)
            yield from _of_subagents(turn)


class _Plan:
    """The turns to show, each once however many findings need it, and what must not be cut from them."""

    def __init__(self, first_number: int) -> None:
        self._first_number = first_number
        self._turns: dict[int, tuple[int, Turn, Cited]] = {}

    def add(self, finding: Finding, turn: Turn) -> dict[str, Any]:
        back, position = finding.step or (0, None)
        turns = [turn, *islice(turn.earlier_turns(), max(back, 1))]
        if len(turns) > _MOST_EARLIER_TURNS + 2:
            del turns[_MOST_EARLIER_TURNS + 1 : -1]
        numbers = [self._entry(one)[0] for one in reversed(turns)]
        self._entry(turn)[2][len(turn.events)].append(finding)
        if position is None:
            return {"turns": numbers, "cited": None}
        number, _, cited = self._entry(turns[-1] if back else turn)
        cited[position].append(finding)
        return {"turns": numbers, "cited": [number, position + 1]}  # the prompt, at -1, is the first step

    def timelines(self) -> Iterator[dict[str, Any]]:
        return (_timeline(turn, cited) for _, turn, cited in self._turns.values())

    def _entry(self, turn: Turn) -> tuple[int, Turn, Cited]:
        return self._turns.setdefault(id(turn), (self._first_number + len(self._turns), turn, defaultdict(list)))


def _timeline(turn: Turn, cited: Cited) -> dict[str, Any]:
    runs = {id(entry.call): list(entry.activity.runs.values()) for entry in History(turn).current}
    return {"index": turn.index, "timestamp": turn.timestamp, "steps": list(_steps(turn, cited, runs))}


def _steps(turn: Turn, cited: Cited, runs: Mapping[int, list[Run]]) -> Iterator[dict[str, Any]]:
    events = turn.events
    yield _prose("request", turn.prompt, _WHOLE, cited[-1])
    for position, event in enumerate(events):
        if isinstance(event, ToolCall):
            step = _call(event, runs.get(id(event), []), cited[position])
            # Evidence in a sub-agent's work is cited at the call that started the sub-agent.
            everywhere: Cited = defaultdict(cited[position].copy)
            for inner in event.subagent.turns if event.subagent else ():
                step.setdefault("steps", []).extend(_steps(inner, everywhere, runs))
            yield step
        else:
            yield _prose("thinking" if isinstance(event, Thought) else "note", event.text, _PROSE, cited[position])
    yield _prose("reply", turn.response, _WHOLE, cited[len(events)])


def _prose(kind: str, text: str, room: int, findings: Sequence[Finding]) -> dict[str, Any]:
    text = redact(text)
    quotes = [redact(quote) for finding in findings for quote in (finding.thought, finding.said) if quote]
    telling = _quoted(findings, re.split(r"(?<=[.!?])\s+|\n", text)) if findings else []
    step = {"kind": kind, "text": _shorten(text, _room(room, findings), [*quotes, *telling])}
    return {**step, "telling": telling} if telling else step


def _call(call: ToolCall, runs: Sequence[Run], findings: Sequence[Finding]) -> dict[str, Any]:
    output = redact(readable(call.output))
    changes = redact("\n".join(_difference(*change) for change in call.changes))
    quoted = _quoted(findings, (line.lstrip("+-") for line in f"{output}\n{changes}".splitlines())) if findings else []
    telling = list(dict.fromkeys([*quoted, *(redact(run.line) for run in runs if run.line)]))
    is_routine = call.kind in ("read", "edit") and call.state == "done" and not findings
    step = {
        "kind": call.kind,
        "name": redact(call.name),
        "text": _shorten(redact(_subject(call)), _WHOLE if call.command else _EDIT, [run.part for run in runs]),
        "state": call.state,
        "status": call.exit_status,
        "checks": [[run.kind, run.outcome] for run in runs],
        "changes": _shorten(changes, _room(_EDIT, findings), telling),
        "output": _shorten(output, _READ if is_routine else _room(_OUTPUT, findings), telling),
        "telling": telling,
    }
    if call.kind == "edit" and call.state == "done":
        del step["output"]  # it only says that the edit was made
    return {key: value for key, value in step.items() if value or value == 0}


def _subject(call: ToolCall) -> str:
    """The command or the file of a call, or else its arguments."""
    if call.command or call.path:
        return " ".join(filter(None, (call.command, call.path)))
    return ", ".join(f"{key}: {value}" for key, value in (call.arguments or {}).items())


def _difference(path: str, old: str | None, new: str | None) -> str:
    before, after = (old or "").splitlines(), (new or "").splitlines()
    lines = islice(difflib.unified_diff(before, after, n=2, lineterm=""), 2, None)
    return "\n".join(f"@@ {path}" if line.startswith("@@") else line for line in lines)


def _quoted(findings: Sequence[Finding], lines: Iterable[str]) -> list[str]:
    """The lines that the evidence quotes. It evens out their white space, and may give only their start."""
    evidence = " ".join(" ".join(redact(finding.evidence) for finding in findings).split())
    starts = {line.strip(): " ".join(line.split())[:60] for line in lines}
    found = [line for line, start in starts.items() if len(start) >= _SHORTEST_QUOTE and start in evidence]
    return sorted(found, key=len, reverse=True)[:_MOST_QUOTED_LINES]


def _room(usual: int, findings: Sequence[Finding]) -> int:
    return usual * _TIMES_WHEN_CITED if findings else usual


def _shorten(text: str, room: int, keep: Iterable[str]) -> str:
    """The start and the end of a long text, and what surrounds each piece to keep. Each gap says how long it is."""
    text = printable(text).strip("\n")
    if len(text) <= room * 1.2:
        return text
    around = min(_AROUND_A_QUOTE, room // 4)
    found = [(at - around, at + len(piece) + around) for piece in keep if (at := text.rfind(piece)) >= 0]
    pieces, done = [], 0
    for start, end in sorted([(0, room // 2), *found, (len(text) - room // 2, len(text))]):
        if start > done:
            pieces.append(f"\n[… {start - done:,} characters left out …]\n")
        pieces.append(text[max(start, done) : end])
        done = max(done, end)
    return "".join(pieces)
