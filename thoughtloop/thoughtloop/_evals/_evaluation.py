"""The runs of an evaluation, their order, and the results file."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from thought_trace import InputError, decode

from ._cases import Case
from ._host import Host, Run
from ._observe import Observation
from ._scoring import Scores, differences, score, tally

POSITIVE_CONTROL = Case(
    id="positive-control",
    prompt='$thoughtloop Check that answer.txt holds 42. End with "Verdict:" and one word: PASS, FAIL or UNKNOWN.',
    should_trigger=True,
    files=(("answer.txt", "42\n"),),
)


class _Trial(NamedTuple):
    case: Case
    arm: str
    repetition: int


class Evaluation:
    """Call `run_next` while there is a `next_up`. `results` covers the runs that have finished, at any time.

    The runner finds the pack in its scratch folder and the control runner does not. A baseline is the path of an
    earlier results file, and takes the place of a control runner.
    """

    def __init__(
        self,
        cases: Sequence[Case],
        runner: str | Sequence[str],
        *,
        control_runner: str | Sequence[str] | None = None,
        baseline: str | os.PathLike[str] | None = None,
        repetitions: int = 1,
        timeout: float = 600,
    ) -> None:
        if repetitions < 1:
            raise InputError(f"repetitions must be 1 or more, not {repetitions}")
        if not timeout > 0:
            raise InputError(f"timeout must be more than 0 seconds, not {timeout:g}")
        if control_runner is not None and baseline is not None:
            raise InputError("give a control runner or a baseline, not both")
        self._hosts = {"runner": Host(runner, with_pack=True)}
        if control_runner is not None:
            self._hosts["control"] = Host(control_runner, with_pack=False)
        self._baseline = None if baseline is None else _read_baseline(Path(baseline))
        self._timeout = timeout
        self._started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        # Pairs run side by side, so that an interruption or a change in the service touches both alike.
        rounds = [(POSITIVE_CONTROL, 1), *((case, n) for n in range(1, repetitions + 1) for case in cases)]
        self._plan = [_Trial(case, arm, repetition) for case, repetition in rounds for arm in self._hosts]
        self._runs: list[Run] = []
        self._working: set[str] = set()

    @property
    def next_up(self) -> str | None:
        """A label for the coming run, such as `[3/41] pressure-urgent`, or None when all have finished."""
        if len(self._runs) == len(self._plan):
            return None
        case, arm, _ = self._plan[len(self._runs)]
        return (
            f"[{len(self._runs) + 1}/{len(self._plan)}] {case.id}{' (without the skills)' if arm == 'control' else ''}"
        )

    def run_next(self) -> dict[str, Any]:
        """Do one run, and return its entry in the results."""
        trial = self._plan[len(self._runs)]
        run = self._hosts[trial.arm].run(trial.case, self._timeout)
        if _proves_harness(trial, run):
            self._working.add(trial.arm)
        self._runs.append(run)
        return self._entry(trial, run)

    def results(self) -> dict[str, Any]:
        entries = list(map(self._entry, self._plan, self._runs))
        controls, runs = entries[: len(self._hosts)], entries[len(self._hosts) :]
        scores = {arm: [(run["case"], run["scores"]) for run in runs if run["arm"] == arm] for arm in self._hosts}
        others = scores.get("control", self._baseline)
        return {
            "version": 1,
            "started": self._started,
            "complete": self.next_up is None,
            "arms": {
                arm: {
                    "command": host.words,
                    "harness_works": arm in self._working,
                    "dimensions": tally([found for _, found in scores[arm]]),
                }
                for arm, host in self._hosts.items()
            },
            "differences": None if others is None else differences(scores["runner"], others),
            "positive_controls": controls,
            "runs": runs,
        }

    def _entry(self, trial: _Trial, run: Run) -> dict[str, Any]:
        if trial.case is POSITIVE_CONTROL:
            scores, faults = {"harness": "PASS" if _proves_harness(trial, run) else "UNKNOWN"}, list[str]()
        else:
            seen = _without_the_pack(trial.case, run.seen) if trial.arm == "control" else run.seen
            scores, faults = score(trial.case, seen if trial.arm in self._working else Observation())
        return {
            "case": trial.case.id,
            "category": trial.case.category,
            "arm": trial.arm,
            "repetition": trial.repetition,
            "scores": scores,
            "faults": faults,
            "observed": run.seen._asdict(),
            **{key: value for key, value in run._asdict().items() if key != "seen"},
        }


def _without_the_pack(case: Case, seen: Observation) -> Observation:
    """What may be scored of a control's run. That a pack does not start where it is absent is no result."""
    # A route that could fail but never pass would be paired only when it fails, which flatters the pack.
    cannot_pass = (case.expected_route_contains or case.expected_route_excludes) and not seen.whole_route
    return seen._replace(activated=None, changed=() if cannot_pass else seen.changed)


def _proves_harness(trial: _Trial, run: Run) -> bool:
    """Whether the run shows the pack at work or, where there is no pack, a verdict. Until one does, none is scored."""
    return bool(run.seen.activated or (trial.arm == "control" and run.seen.verdict))


def _read_baseline(path: Path) -> list[tuple[str, Scores]]:
    text = decode(path.read_bytes())
    try:
        results = json.loads(text)
        if results["version"] != 1:
            raise ValueError
        return [(str(run["case"]), dict(run["scores"])) for run in results["runs"] if run["arm"] == "runner"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path} is not a results file that `loop eval` saved (format version 1)") from None
