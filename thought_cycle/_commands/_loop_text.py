"""ThoughtLoop's metrics and eval results, worded for a terminal."""

from __future__ import annotations

import math
import shlex
from typing import Any

from thought_trace import quote

_POPULATIONS = {"false_pass": " runs whose work was really bad", "false_fail": " runs whose work was really good"}
_SIDES = {"runner": "With the skills", "control": "Without the skills"}
_LEGEND = """\
activation: ThoughtLoop started when it should, and only then
route: the agent ran the expected stages and left protected files alone
verdict_policy: the agent gave the expected verdict
delegation: the agent started no more sub-agents than allowed
unknown: the output did not show the answer, so the run is left out of the pass rate"""
_BROKEN = {
    "runner": "The agent never used ThoughtLoop, even in the set-up check, which asks for it by name.\n"
    "So every score is UNKNOWN. Check that the --runner command works and can load skills.",
    "control": "The agent without the skills never gave a verdict, even in the set-up check, which asks for one.\n"
    "So its scores are UNKNOWN. Check that the --control-runner command works.",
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
        f"Unknown fields, which were ignored: {ignored}" if ignored else "",
    )


def describe_run(run: dict[str, Any]) -> str:
    scores = ", ".join(f"{dimension} {result}" for dimension, result in run["scores"].items())
    if "harness" in run["scores"]:
        scores = f"the set-up check {'passed' if run['scores']['harness'] == 'PASS' else 'failed'}"
    notes = list(run["faults"])
    if run["ended"] != "exit 0":
        notes.append(run["ended"])
    if not run["observed"]["finished"]:
        last_lines = (run["stderr"].strip() or run["stdout"].strip()).splitlines()[-1:]
        notes.append(f"no answer; last output {quote(last_lines[0], 120)}" if last_lines else "no output")
    elif run["scores"].get("harness") == "UNKNOWN":
        notes.append(f'the answer has no "{"ThoughtLoop route" if run["arm"] == "runner" else "Verdict"}:" line')
    return f"{scores} ({'; '.join([*notes, format(run['seconds'], '.1f') + ' s'])})"


def describe_results(results: dict[str, Any]) -> str:
    parts = [] if results["complete"] else ["Interrupted: these figures cover only the finished runs."]
    for name, arm in results["arms"].items():
        rows = [
            [dimension, _percent(counts["pass_rate"]), *(str(counts[key]) for key in ("passed", "failed", "unknown"))]
            for dimension, counts in arm["dimensions"].items()
        ]
        table = _table(["", "pass rate", "passed", "failed", "unknown"], rows)
        parts.append(f"{_SIDES[name]}: {shlex.join(arm['command'])}\n{table}")
        for control in results["positive_controls"]:
            if control["arm"] == name and not arm["harness_works"]:
                parts.append(f"{_BROKEN[name]}\n{control['case']}:  {describe_run(control)}")
    parts.append(_LEGEND)
    if any(run["arm"] == "control" and run["observed"]["activated"] for run in results["runs"]):
        parts.append(
            "The --control-runner agent used ThoughtLoop too. If the skills are in your home folder, uninstall them."
        )
    if results["differences"]:
        rows = [[dimension, *_difference(found)] for dimension, found in results["differences"].items()]
        other = "the runs without the skills" if "control" in results["arms"] else "the baseline"
        title = f"Change in pass rate compared with {other}, in percentage points"
        parts.append(f"{title}\n{_table(['', 'difference', '95% interval', 'cases compared'], rows)}")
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
