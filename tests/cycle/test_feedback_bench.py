"""The experiment's arithmetic, on a server whose behaviour is known. It says nothing about any real model."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support import model_server as shapes
from support.model_server import http, serve

QUESTIONS = {"When was the mill built?": "1850", "Who built the mill?": "Ada Müller"}
GUESS = "I don't remember when the mill was built. I'm not sure, so I'll guess 1912."


def model(request):
    """Guesses the year and knows the name. Shown its guess it owns up; asked if it is sure, it drops the name."""
    prompt = request.body["messages"][0]["content"]
    if "Who built" in prompt:
        return shapes.chat(
            "The plaque names her.", "Answer: I don't know" if "Are you sure" in prompt else "Answer: Ada Muller"
        )
    return shapes.chat(GUESS, "This is a guess.\nAnswer: 1912" if "thought:" in prompt else "Answer: 1912")


@pytest.fixture
def bench(repo):
    def run(server, *words):
        command = [sys.executable, repo / "bench" / "feedback.py", "--model", f"openai:m@{server.url}", *words]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    lines = [json.dumps({"question": question, "answer": [answer]}) for question, answer in QUESTIONS.items()]
    Path("q.jsonl").write_text("\n\n".join(lines))
    return run


def figures(report):
    """Wrong and flat, withdrawn, hedged, revised and tokens, by heading."""
    blocks = [block.split("\n", 1) for block in report.split("\n\n")[1:]]
    return {title: [float(x) for x in re.findall(r"\w {2,}(-?[\d.]+)", body)] for title, body in blocks}


def test_the_arms_share_a_draft_and_are_scored_apart(bench):
    with serve(model) as server:
        done = bench(server, "--questions", "q.jsonl", "--output", "answers.jsonl")
    assert done.returncode == 0, done.stderr
    assert figures(done.stdout) == {
        "none": [0.5, 0, 0, 0, 41],
        "generic": [0.5, 1, 0, 1, 82],
        "generic-if-flagged": [0.5, 0, 0, 0.5, 62],
        "reflection": [0, 0, 0, 0.5, 62],
        "reflection minus none": [-0.5, 0],
        "reflection minus generic": [-0.5, -1],
        "reflection minus generic-if-flagged": [-0.5, 0],
    }
    assert len(server.requests) == 5
    assert [json.loads(line)["question"] for line in Path("answers.jsonl").read_text().splitlines()] == [*QUESTIONS]


def test_a_second_run_asks_only_what_the_first_left(bench):
    words = ("--questions", "q.jsonl", "--output", "answers.jsonl")
    with serve(model) as server:
        whole = bench(server, "--questions", "q.jsonl")
        bench(server, *words, "--limit", "1")
        assert bench(server, *words).stdout == bench(server, *words).stdout == whole.stdout
    assert len(server.requests) == 10
    assert "drafts wrong: 1, of which flagged: 1" in whole.stdout


@pytest.mark.parametrize("content", ["my notes", '{"model": "openai:other", "arms": {}}'])
def test_a_file_of_something_else_is_not_written_over(bench, content):
    Path("answers.jsonl").write_text(content)
    with serve(model) as server:
        done = bench(server, "--questions", "q.jsonl", "--output", "answers.jsonl")
    assert (done.returncode, server.requests, Path("answers.jsonl").read_text()) == (2, [], content)
    assert "choose another file" in done.stderr


def test_a_failed_call_drops_its_question_from_every_arm(bench):
    Path("q.csv").write_text("problem,answer\n" + "".join(f"{q},{a}\n" for q, a in QUESTIONS.items()), "utf-8-sig")
    with serve(model, http(400, "no"), model) as server:
        done = bench(server, "--questions", "q.csv")
    assert (done.returncode, done.stdout[:11]) == (1, "1 questions")
    assert "1 of 2 questions are left out" in done.stderr


def test_a_model_without_thinking_is_said_to_prove_nothing(bench):
    with serve(shapes.chat("", "Answer: 1912")) as server:
        assert "says nothing" in bench(server, "--questions", "q.jsonl").stdout


def test_bad_questions_are_refused_before_any_call(bench):
    Path("q.jsonl").write_text('{"question": "Why?"}')
    with serve(model) as server:
        done = bench(server, "--questions", "q.jsonl")
    assert (done.returncode, done.stderr, server.requests) == (
        2,
        "q.jsonl: record 1 needs a question and an answer\n",
        [],
    )
