"""The scripts in docs/examples/, run with the real SDKs against a loopback server."""

import runpy
import sys
from pathlib import Path

import pytest

from sleep_marks import SleepMarker
from support import model_server as shapes
from support.model_server import serve
from support.scripted import DOUBT


@pytest.fixture
def example(repo, monkeypatch, capsys):
    def run(sdk, server, *prompts):
        pytest.importorskip(sdk)
        monkeypatch.setenv(f"{sdk.upper()}_BASE_URL", server.url)
        monkeypatch.setenv(f"{sdk.upper()}_API_KEY", "test-key")
        monkeypatch.setattr(sys, "argv", ["example", *prompts])
        runpy.run_path(str(repo / "docs" / "examples" / f"{sdk}_cycle.py"))["client"].close()
        return capsys.readouterr()

    return run


def test_the_anthropic_example_carries_a_doubt_to_the_next_run(example):
    answer = "I'm not sure the migration is reversible: it drops a column."
    with serve(shapes.anthropic(DOUBT, answer), shapes.anthropic("", "Take a backup.")) as server:
        assert example("anthropic", server, "Can I undo it?", "What first?").out == f"{answer}\nTake a backup.\n"
        example("anthropic", server, "Where were we?")
    assert server.requests[1].body["messages"][1]["content"][0]["signature"]
    assert DOUBT in server.requests[2].body["messages"][0]["content"]
    assert SleepMarker.restore("marks/anthropic.json").open_questions == [DOUBT]


def test_the_openai_example_has_a_false_claim_revised(example):
    Path("test_it.py").write_text("def test_it():\n    assert 1 == 2\n")
    steps = [
        shapes.responses("Run them.", "", call={"command": "pytest"}),
        shapes.responses("", "All tests pass."),
        shapes.responses("", "One test fails."),
    ]
    with serve(*steps) as server:
        printed = example("openai", server, "Do the tests pass?")
    assert printed.out == "One test fails.\n"
    assert printed.err.startswith("[revised]")
    assert "1 failed" in server.requests[2].body["input"][-1]["content"]
