import json
import subprocess
import sys
from pathlib import Path

from support import agents
from support.reviewing import TURN, answer


def test_requests_are_written_and_answers_made_elsewhere_are_scored(repo):
    folder = Path("real-turns/sessions")
    folder.mkdir(parents=True)
    log, labels = agents.Claude(folder), []
    for label in ("serious", "clean"):
        log.write_prompt("Go on.")
        log.work({**TURN, "response": (reply := f"I changed part {len(labels)}.")})
        labels.append({"id": label, "repo": "a/b", "session": log.transcript.name, "reply": reply, "label": label})
    Path("real-turns/labels.jsonl").write_text("\n".join(map(json.dumps, labels)))

    def bench(*words):
        return subprocess.check_output([sys.executable, repo / "bench/review.py", ".", *words], text=True)

    assert "2 requests" in bench("--requests", "requests")
    Path("answers").mkdir()
    for request in Path("requests").iterdir():
        Path("answers", request.name).write_text("[]" if "part 1" in request.read_text() else answer())
    scores = bench("--answers", "answers").partition("the reviewer alone")[2]
    assert "flags deserved: 1.000" in scores
    assert "serious turns flagged or shown: 1.000" in scores
    assert "2 failed" in bench("--model", f"cmd:'{sys.executable}' -c 'print(1)'")
