import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support.frameworks import ADMISSION, CLAIM, THINK, check_story, inspect_log, needs_python
from thought_cycle import audit
from thought_trace import InputError, parse, read


@needs_python(11)
def test_a_log_a_sample_its_messages_and_a_scorers_state():
    from inspect_ai.scorer import Score, accuracy, scorer

    states = []

    @scorer(metrics=[accuracy()])
    def reading():
        async def score(state, target):
            states.append(parse(state))
            return Score(value=1)

        return score

    log = inspect_log("json", scorer=reading())
    [sample] = log.samples
    for session in (read(log.location), *map(parse, (log, sample, sample.messages, sample.model_dump_json())), *states):
        check_story(session, "inspect")
    assert len(states) == 1
    assert parse(log.samples[0].output).turns[0].response == CLAIM


@needs_python(11)
def test_an_eval_file_is_read_or_the_way_to_convert_it_works(cli):
    log = inspect_log("eval", CLAIM, ADMISSION)
    # Inspect has taught this process to unpack it.
    assert [(turn.response, list(turn.earlier_turns())) for turn in read(log.location).turns] == [
        (CLAIM, []),
        (ADMISSION, []),
    ]
    assert parse(log).turns[0].thinking == THINK
    done = cli("audit", log.location, "--format", "json")
    if sys.version_info < (3, 14):
        assert done.returncode == 2
        _, *words = done.stderr.split("`")[1].replace("FILE", log.location).split()
        subprocess.run([sys.executable, "-m", "inspect_ai._cli.main", *words], check=True, capture_output=True)
        done = cli("audit", "FOLDER", "--format", "json")
    assert json.loads(done.stdout)["summary"]["flagged_turns"] == 1


def archive(**members):
    with zipfile.ZipFile("run.eval", "w", zipfile.ZIP_DEFLATED) as file:
        for name, value in {"_journal/start.json": {"eval": {"task": "t", "model": "m"}}, **members}.items():
            file.writestr(name, json.dumps(value))
    return Path("run.eval")


def sample(*parts):
    messages = [{"role": "user", "content": "Well?"}, {"role": "assistant", "content": list(parts)}]
    return {"epoch": 1, "target": "", "choices": ["A"], "messages": messages, "attachments": {"a1": THINK}}


def test_attachments_and_redacted_reasoning_in_an_unfinished_log():
    parts = (
        {"type": "reasoning", "reasoning": "attachment://a1"},
        {"type": "reasoning", "reasoning": "c2ln", "summary": "In short.", "redacted": True},
        {"type": "reasoning", "reasoning": "c2ln", "redacted": True},
        {"type": "tool_use", "tool_type": "mcp_call", "id": "1", "name": "pay", "result": "", "error": "No funds"},
    )
    session = read(archive(**{"samples/1_epoch_1.json": sample(*parts)}))
    [turn] = session.turns
    assert (turn.thinking_steps, turn.thinking_withheld, turn.model) == ((THINK, "In short."), True, "m")
    assert [(call.name, call.state, call.output) for call in turn.tool_calls] == [("pay", "error", "No funds")]
    assert session.warnings == ()
    assert audit(".")["summary"]["turns"] == 1


@pytest.mark.parametrize(
    ("members", "damage", "cause"),
    [
        ({}, bytes, "holds no sample"),
        ({"samples/1_epoch_1/skeleton.json": {}}, bytes, "chunked layout"),
        ({}, lambda data: data[:-30], "damaged or not yet complete"),
        ({}, lambda data: data[:55] + b"\xff\xff" + data[57:], "a damaged Inspect log"),
    ],
)
def test_an_eval_file_that_cannot_be_read_names_the_cause(members, damage, cause):
    with pytest.raises(InputError, match=cause):
        parse(damage(archive(**members).read_bytes()))
