"""What one run was seen to do."""

from __future__ import annotations

import re
from typing import Any

from thought_trace import Record

from .._layout import ORCHESTRATOR, STAGES, VERDICTS
from ._events import Activity, read_events
from ._output import split_output

_LABEL = r"(?:final |overall )?(thoughtloop route|stage|delegated|verdict)"
_LABELLED = re.compile(rf"{_LABEL}(?: ?:| [-–—]) ?(.+)")
_LABEL_MID_LINE = re.compile(rf"(?<=[.!;|]) (?={_LABEL} ?:)")
_LABEL_AS_HEADING = re.compile(rf"^{_LABEL} ?:?\n(?!{_LABEL})", re.MULTILINE)
_VERDICT = re.compile(r"[^\w>]{0,3}(pass|fail|unknown)\b(?! ?(?:[,/|]|or) ?(?:pass|fail|unknown)\b)")
_COUNT = re.compile(r"(\d{1,6}|none)\b")
_EMPHASIS = str.maketrans("", "", "*_`#")


class Observation(Record):
    """None stands for what was not seen."""

    activated: bool | None = None
    route: tuple[str, ...] = ()
    whole_route: bool = False
    verdict: str | None = None
    delegations: int | None = None
    finished: bool = False  # the agent gave its answer, so what it has not done it will not do
    changed: tuple[str, ...] = ()  # protected files


def observe(output: str, prompt: str, *, exited_well: bool) -> Observation:
    """Read a host's standard output. Whatever is also in the prompt may be an echo, and is passed over."""
    echoed, _ = split_output(prompt)
    objects, plain = split_output(output)
    objects = [found for found in objects if found not in echoed]
    activity = read_events(objects)
    if activity is None:
        if stated := [found for found in objects if isinstance(found.get("activated"), bool)]:
            return _as_stated(stated[-1]) if exited_well else Observation()
        # Gemini CLI's JSON, and many a wrapper's, holds the answer under this key.
        answers = [found["response"] for found in objects if isinstance(found.get("response"), str)]
        activity = Activity("\n".join([*answers, *plain]), finished=True)

    lines = _own_lines(activity.answer, prompt)
    finished = exited_well and activity.finished and bool(lines)
    labelled = [(match[1], match[2]) for line in lines if finished and (match := _LABELLED.fullmatch(line))]
    said = dict(labelled)

    route = _stages(said.get("thoughtloop route", ""))
    glimpsed = [*activity.loaded, *(value for label, value in labelled if label == "stage")]
    verdict = _VERDICT.match(said.get("verdict", ""))
    counts = [activity.delegations, _count(said.get("delegated", ""))]
    return Observation(
        activated=True if route or ORCHESTRATOR in activity.loaded else False if finished else None,
        route=route or tuple(dict.fromkeys(stage for stage in glimpsed if stage in STAGES)),
        whole_route=bool(route),
        verdict=verdict[1].upper() if verdict else None,
        delegations=max((count for count in counts if count is not None), default=None),
        finished=finished,
    )


def _as_stated(report: dict[str, Any]) -> Observation:
    """The object that a harness of the user's own prints."""
    route, verdict, delegations = report.get("route"), str(report.get("verdict")).upper(), report.get("delegations")
    return Observation(
        activated=report["activated"],
        route=tuple(stage for stage in route if stage in STAGES) if isinstance(route, list) else (),
        whole_route=isinstance(route, list),
        verdict=verdict if verdict in VERDICTS else None,
        delegations=delegations if type(delegations) is int and delegations >= 0 else None,
        finished=True,
    )


def _own_lines(answer: str, prompt: str) -> list[str]:
    asked = set(_lines(prompt))
    if len(asked) > 1:
        # An echo in quotes or brackets changes the first and the last line.
        answer = answer.replace(prompt, "")
    return [line for line in _lines(answer) if line not in asked]


def _lines(text: str) -> list[str]:
    """In lower case, without Markdown's emphasis or bullets. A label starts a line and has its value beside it."""
    lines = (" ".join(line.translate(_EMPHASIS).lower().split()).removeprefix("- ") for line in text.split("\n"))
    parts = (line if line.startswith(">") else _LABEL_MID_LINE.sub("\n", line) for line in lines if line)
    return _LABEL_AS_HEADING.sub(r"\1: ", "\n".join(parts)).splitlines()


def _stages(route: str) -> tuple[str, ...]:
    """The first word of each step, so that a remark such as "(review skipped)" adds none."""
    steps = re.split(r"[>→,+]| and | then ", re.sub(r"\([^()]*\)", "", route))
    words = (re.match(r"\W*([a-z]+)", step) for step in steps)
    return tuple(word[1] for word in words if word and word[1] in STAGES)


def _count(text: str) -> int | None:
    count = _COUNT.match(text)
    return int(count[1].replace("none", "0")) if count else None
