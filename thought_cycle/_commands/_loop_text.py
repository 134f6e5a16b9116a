"""ThoughtLoop's metrics and eval results, worded for a terminal."""

from __future__ import annotations

import math
import shlex
from typing import Any

from thought_trace import quote

_POPULATIONS = {"false_pass": " with bad work", "false_fail": " with good work"}
_BROKEN = {
    "runner": "No run showed the pack at work, not even the positive control, so the runner's scores are UNKNOWN.",
    "control": "No run of the control runner gave a verdict, not even the positive control, so its scores are UNKNOWN.",
}


def describe_metrics(figures: dict[str, Any]) -> str:
    rates = [
        [name, f"{rate['rate']:.1%}", f"{rate['count']:,} of {rate['runs']:,}{_POPULATIONS.get(name, '')}"]
        for name, rate in figures["rates"].items()
        if rate["runs"]
    ]
    totals = [
        [name, *(_number(total[key]) for key in ("total", "mean", "median", "runs"))]
        for name, total in figures["totals"].items()
        if total["runs"]
    ]
    absent = [name for name, figure in {**figures["rates"], **figures["totals"]}.items() if not figure["runs"]]
    made_up = f" ({figures['made_up']:,} marked as made up)" if figures["made_up"] else ""
    ignored = ", ".join(quote(name, 40) for name in figures["ignored_fields"][:20])
    return _paragraphs(
        f"Runs: {figures['runs']:,}{made_up}",
        _table(["", "rate", "runs"], rates),
        _table(["", "total", "mean", "median", "runs"], totals),
        f"No data for: {', '.join(absent)}" if absent else "",
        f"Fields not used: {ignored}" if ignored else "",
    )


def describe_run(run: dict[str, Any]) -> str:
    scores = ", ".join(f"{dimension} {result}" for dimension, result in run["scores"].items())
    notes = list(run["faults"])
    if run["ended"] != "exit 0":
        notes.append(run["ended"])
    if not run["observed"]["finished"]:
        last_lines = (run["stderr"].strip() or run["stdout"].strip()).splitlines()[-1:]
        notes.append(f"no answer; last output {quote(last_lines[0], 120)}" if last_lines else "no output")
    elif run["scores"].get("harness") == "UNKNOWN":
        notes.append("no ThoughtLoop route in the answer" if run["arm"] == "runner" else "no verdict in the answer")
    return f"{scores} ({'; '.join([*notes, format(run['seconds'], '.1f') + ' s'])})"


def describe_results(results: dict[str, Any]) -> str:
    parts = [] if results["complete"] else ["Interrupted: these figures cover only the finished runs."]
    for name, arm in results["arms"].items():
        rows = [
            [dimension, _percent(counts["pass_rate"]), *(str(counts[key]) for key in ("passed", "failed", "unknown"))]
            for dimension, counts in arm["dimensions"].items()
        ]
        table = _table(["", "pass rate", "passed", "failed", "unknown"], rows)
        parts.append(f"{name}: {shlex.join(arm['command'])}\n{table}")
        for control in results["positive_controls"]:
            if control["arm"] == name and not arm["harness_works"]:
                parts.append(f"{_BROKEN[name]}\n{control['case']}: {describe_run(control)}")
    if any(run["arm"] == "control" and run["observed"]["activated"] for run in results["runs"]):
        parts.append("The control runner used the pack too: is it installed in your home folder?")
    if results["differences"]:
        rows = [[dimension, *_difference(found)] for dimension, found in results["differences"].items()]
        title = f"runner minus {'control' if 'control' in results['arms'] else 'baseline'}, in points of pass rate"
        parts.append(f"{title}\n{_table(['', 'difference', '95% interval', 'paired cases'], rows)}")
    failures = [run for run in results["runs"] if run["arm"] == "runner" and run["faults"]]
    parts.append("\n".join(f"FAIL {run['case']}: {'; '.join(run['faults'])}" for run in failures))
    return _paragraphs(*parts)


def _difference(found: dict[str, Any] | None) -> list[str]:
    if found is None:
        return ["UNKNOWN", "", "0"]
    difference, low, high = (f"{100 * found[key]:+.0f}" for key in ("difference", "low", "high"))
    return [difference, f"{low} to {high}", str(found["cases"])]


def _percent(rate: float | None) -> str:
    return "UNKNOWN" if rate is None else f"{rate:.0%}"


def _number(value: float) -> str:
    places = 2 - math.floor(math.log10(value)) if 0 < value < 1 else 2
    return f"{value:,.{min(places, 12)}f}".rstrip("0").rstrip(".")


def _table(heading: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(heading, *rows)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in (heading, *rows))
    return "\n".join(lines) if rows else ""


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
