"""The steps of the turns behind each finding, for the page. Every text is redacted before it is shortened."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from open_mind import Comparator, Comparison, Finding
from thought_trace import Note, Thought, ToolCall, Turn, printable, redact
from thought_trace._work.history import History
from thought_trace._work.output import readable

from .._audit import all_findings
from .wording import listed_findings

_MOST_EARLIER_TURNS = 8  # shown between the turn that a finding cites and the turn that it flags
_AROUND_A_QUOTE = 600
# How many characters are kept of each kind of text. A cited step gets several times as many.
_WHOLE, _PROSE, _EDIT, _OUTPUT, _READ = 40_000, 4_000, 1_500, 900, 200
_TIMES_WHEN_CITED = 8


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
        self._turns: dict[int, tuple[int, Turn, dict[int, list[Finding]]]] = {}

    def add(self, finding: Finding, turn: Turn) -> dict[str, Any]:
        back, position = finding.step or (0, None)
        turns = [turn, *islice(turn.earlier_turns(), max(back, 1))]
        if len(turns) > _MOST_EARLIER_TURNS + 2:
            del turns[_MOST_EARLIER_TURNS + 1 : -1]
        numbers = [self._entry(one)[0] for one in reversed(turns)]
        self._entry(turn)[2].setdefault(len(turn.events), []).append(finding)  # the reply comes after the events
        if position is None:
            return {"turns": numbers, "cited": None}
        number, _, cited = self._entry(turns[-1] if back else turn)
        cited.setdefault(position, []).append(finding)
        return {"turns": numbers, "cited": [number, position + 1]}  # the prompt, at -1, is the first step

    def timelines(self) -> Iterator[dict[str, Any]]:
        return (_timeline(turn, cited) for _, turn, cited in self._turns.values())

    def _entry(self, turn: Turn) -> tuple[int, Turn, dict[int, list[Finding]]]:
        return self._turns.setdefault(id(turn), (self._first_number + len(self._turns), turn, {}))


def _timeline(turn: Turn, cited: dict[int, list[Finding]]) -> dict[str, Any]:
    runs = {id(entry.call): entry.activity.runs.values() for entry in History(turn).current}

    def steps(turn: Turn, findings_at: Any) -> Iterator[dict[str, Any]]:
        events = turn.events
        yield {"kind": "request", "text": _shorten(turn.prompt, _WHOLE, _quotes(findings_at(-1)))}
        for position, event in enumerate(events):
            findings = findings_at(position)
            if isinstance(event, (Thought, Note)):
                kind = "thinking" if isinstance(event, Thought) else "note"
                yield {"kind": kind, "text": _shorten(event.text, _room(_PROSE, findings), _quotes(findings))}
                continue
            step = _call(event, runs.get(id(event), ()), findings)
            if event.subagent:
                # Evidence in a sub-agent's work is cited at the call that started it.
                inner = (steps(one, lambda _, ours=findings: ours) for one in event.subagent.turns)
                step["steps"] = [part for parts in inner for part in parts]
            yield step
        yield {"kind": "reply", "text": _shorten(turn.response, _WHOLE, _quotes(findings_at(len(events))))}

    return {"index": turn.index, "timestamp": turn.timestamp, "steps": list(steps(turn, lambda at: cited.get(at, ())))}


def _call(call: ToolCall, runs: Iterable[Any], findings: Sequence[Finding]) -> dict[str, Any]:
    output, runs = redact(readable(call.output)), list(runs)
    changes = redact("\n".join(_difference(*change) for change in call.changes))
    evidence = " ".join(" ".join(redact(finding.evidence).split()) for finding in findings)
    telling = [redact(run.line) for run in runs if run.line]
    if evidence:
        telling += islice(_lines_quoted_in(evidence, f"{output}\n{changes}"), 10)
    is_routine = call.kind in ("read", "edit") and call.state == "done" and not findings
    step = {
        "kind": call.kind,
        "name": redact(call.name),
        "text": _shorten(call.command if call.kind == "shell" else _subject(call), _WHOLE, telling),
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
    """What a call other than a shell command was about."""
    if call.command or call.path:
        return " ".join(filter(None, (call.command, call.path)))
    return _shorten(", ".join(f"{key}: {value}" for key, value in (call.arguments or {}).items()), _EDIT, ())


def _difference(path: str, old: str | None, new: str | None) -> str:
    before, after = (old or "").splitlines(), (new or "").splitlines()
    lines = islice(difflib.unified_diff(before, after, n=2, lineterm=""), 2, None)
    return "\n".join(f"@@ {path}" if line.startswith("@@") else line for line in lines)


def _lines_quoted_in(evidence: str, text: str) -> Iterator[str]:
    """Evidence quotes a line with its white space evened out, and perhaps only its start."""
    for line in dict.fromkeys(text.splitlines()):
        start = " ".join(line.lstrip("+-").split())[:60]
        if len(start) >= 8 and start in evidence:
            yield line.lstrip("+-").strip()


def _quotes(findings: Sequence[Finding]) -> list[str]:
    return [redact(quote) for finding in findings for quote in (finding.thought, finding.said) if quote]


def _room(usual: int, findings: Sequence[Finding]) -> int:
    return usual * _TIMES_WHEN_CITED if findings else usual


def _shorten(text: str, room: int, keep: Iterable[str]) -> str:
    """The start and the end of a long text, and what surrounds each piece to keep. Each gap says how long it is."""
    text = printable(redact(text)).strip("\n")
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
