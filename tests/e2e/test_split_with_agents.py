"""The real agent CLIs as `cmd:` models."""

import json

import pytest

DOUBT = "I'm not sure the migration is reversible, since it drops a column."
ANSWER = "Yes, the migration is reversible. You can roll back at any time."
AGENTS = {
    "claude-stream": ("claude -p --output-format stream-json --verbose --thinking-display summarized", DOUBT),
    "claude-json": ("claude -p --output-format json", ""),
    "claude-text": ("claude -p", ""),
    "codex-json": ("codex exec --json --skip-git-repo-check -c model_reasoning_summary=detailed", DOUBT),
    "codex-text": ("codex exec --skip-git-repo-check", ""),
}


@pytest.mark.parametrize("agent", AGENTS)
def test_an_agent_answers_and_reviews(lab, agent):
    command, thinking = AGENTS[agent]
    steps = [
        {"when": "leave out", "text": "It names no command."},
        {"thinking": DOUBT, "text": ANSWER, "only_if_asked": True},
    ]
    models = ["--a", f"cmd:{command}", "--b", "cmd:echo Yes."]
    report = json.loads(
        lab.run("thought-cycle", "split", "Can I undo it?", *models, "--format", "json", steps=steps).stdout
    )
    assert (report["a"]["thinking"], report["a"]["answer"]) == (thinking, ANSWER)
    assert bool(report["a"]["findings"]) == bool(thinking)
    assert report["b"]["surfaced"] == "It names no command."
