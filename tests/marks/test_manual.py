import re
import shlex
from pathlib import Path

import pytest

from sleep_marks import SleepMarker
from support import sessions
from support.agents import OPEN
from thought_trace import ToolCall, Turn

ROOT = Path(__file__).resolve().parents[2]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


def test_the_manual_shows_what_is_restored():
    output = "FAILED test_export.py::test_refund\n1 failed, 8 passed in 0.3s"
    turns = [
        Turn("Move the export to the new schema. Never touch the prod DB.", response="Moved."),
        Turn("No, the amounts should stay in cents.", response="Changed."),
        Turn(
            "Go on with the tests.",
            "I'm not sure whether leap years are handled.",
            "I left the invoice backfill for later.\n\nShould I drop the legacy column?",
            [ToolCall("Bash", "shell", "pytest -q", output=output, exit_status=1)],
            branch="export",
        ),
    ]
    (shown,) = blocks("docs/marks.md", "text")
    assert (
        SleepMarker().capture(turns=turns).reflection_text.partition("UTC)")[2] == shown.partition("UTC)")[2].rstrip()
    )


@pytest.mark.parametrize("page", ["docs/marks.md", "sleep-marks/SKILL.md", "before-turn/SKILL.md"])
def test_the_commands_run(cli, home, page):
    sessions.store(home, Path.cwd(), "abc123", OPEN)
    lines = "".join(blocks(page, "sh")).splitlines()
    assert {cli(*shlex.split(line)[1:]).returncode for line in lines} == {0}


@pytest.mark.parametrize(("page", "printed"), [("sleep-marks", "prod DB"), ("before-turn", "leap years")])
def test_the_call_in_a_readme_runs(capsys, page, printed):
    exec(*blocks(f"{page}/README.md", "python"), {})
    assert printed in capsys.readouterr().out
