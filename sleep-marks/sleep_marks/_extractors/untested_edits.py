"""Source files that were changed after the last run of any test."""

from __future__ import annotations

from thought_trace._work import history
from thought_trace._work.edits import UNNAMED, change_size
from thought_trace._work.kinds import ALL, CI, EMPTY, TESTS

from .._contents import Entry
from .view import TurnView

MOST = {"untested-edit": 20}
_LIFETIME = 10  # turns. Some projects have no tests.


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    found: list[Entry] = []
    for step in reversed(view.steps):
        if _may_have_tested(step):
            return found
        paths = [change[0] for change in step.changes if change[0] != UNNAMED and change_size([change])]
        found += [Entry("untested-edit", path, source="tools", lifetime=_LIFETIME) for path in paths]
    return found + earlier


def _may_have_tested(step: history.Entry) -> bool:
    activity = step.activity
    kinds = {kind for kind, run in activity.runs.items() if run.outcome != EMPTY}
    if not kinds.isdisjoint((TESTS, ALL, CI)):
        return True
    return not kinds and not step.changed and (activity.may_run_anything or TESTS in activity.may_run)
