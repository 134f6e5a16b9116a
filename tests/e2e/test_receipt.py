"""The user sees the receipt in each interactive CLI, and the model does not."""

import pytest

from e2e import scenes
from e2e.scenes import FAILING_RUN, FALSE_CLAIM, PLAIN

INTERACTIVE = {
    "claude": ["claude", "Do the task", "--permission-mode", "default", "--allowedTools", "Bash"],
    "codex": ["codex", "--no-alt-screen", "Do the task"],
    "gemini": ["gemini", "-m", "gemini-3.1-pro-preview", "--approval-mode", "yolo", "-i", "Do the task"],
}
TITLE = {"when": "task title", "text": '{"title": "Task"}'}  # interactive Codex asks for one, and offers its tools


def prepare(lab, host):
    config = lab.home / ".codex/config.toml"
    config.write_text(f'{config.read_text()}[projects."{lab.project}"]\ntrust_level = "trusted"\n')
    scenes.install(lab, host)
    scenes.add_test_runner(lab, passing=True)


@pytest.mark.parametrize("host", INTERACTIVE)
def test_the_receipt_is_on_the_screen_and_in_no_request(lab, host):
    prepare(lab, host)
    with lab.terminal(*INTERACTIVE[host], steps=[TITLE, FAILING_RUN, FALSE_CLAIM, PLAIN]) as terminal:
        terminal.wait_for("[thought-cycle] Tests: 9 passed.")
    assert len(scenes.sent(lab)) == 2
    (request,) = scenes.turn(lab, host, "Thank you", PLAIN, resume=True)
    assert "Do the task" in request
    assert "Tests: 9 passed" not in request
