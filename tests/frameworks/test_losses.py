"""Text or thinking in a place that no reader knows is never dropped in silence."""

import json
from pathlib import Path

import pytest

from support.logs import conversations, lines
from thought_cycle import Cycle
from thought_trace import parse

WORDS = "I have not checked this."
ASK, REPLY = {"role": "user", "content": "Well?"}, {"type": "text", "text": "Yes."}


@pytest.mark.parametrize(
    ("message", "warning"),
    [
        ({"role": "assistant", "content": "Yes.", "thoughts": WORDS}, 'thinking under "thoughts"'),
        ({"role": "assistant", "content": [{"type": "thought", "value": WORDS}, REPLY]}, 'thinking under "thought"'),
        ({"role": "assistant", "content": [{"type": "markdown", "markdown": WORDS}]}, 'text under "markdown"'),
        ({"role": "assistant", "parts": [{"type": "speech", "content": WORDS}]}, 'text under "speech"'),
        ({"role": "bot", "content": WORDS}, 'text under "bot"'),
        ({"type": "ai", "content": "Yes.", "additional_kwargs": {"thinking": WORDS}}, 'thinking under "thinking"'),
        ({"kind": "response", "parts": [{"part_kind": "speech", "transcript": WORDS}]}, 'text under "speech"'),
    ],
)
def test_a_loss_is_named_once(message, warning):
    with pytest.warns(UserWarning, match=warning):
        session = parse([ASK, message, ASK, message])
    assert len(session.warnings) == 1


def test_an_answer_beside_its_request_is_read_or_named():
    assert parse({"input": [ASK], "output": [{"role": "assistant", "content": "Yes."}]}).turns[0].response == "Yes."
    with pytest.warns(UserWarning, match='text under "output"'):
        parse({"messages": [ASK], "output": "Yes."})


def test_a_new_kind_of_block_in_the_claude_agent_sdk():
    with pytest.warns(UserWarning, match="new in the Claude Agent SDK"):
        assert parse({"model": "m", "content": [{"musing": WORDS}, {"text": "Yes."}]}).turns[0].response == "Yes."


def test_a_span_whose_messages_are_no_json():
    spans = conversations()["otlp"]
    text = json.dumps(spans[0]).replace("[{\\", "{\\")
    assert "cut short: 1" in parse(lines(spans[1:]) + text).warnings[0]


def test_roles_under_other_names_are_read():
    parts = [{"text": WORDS, "thought": True}, {"text": "Yes."}]
    for reply in ({"role": "assistant", "parts": parts}, {"role": "ai", "content": f"<think>{WORDS}</think>Yes."}):
        [turn] = parse([{"role": "human", "content": "Well?"}, reply]).turns
        assert (turn.thinking, turn.response) == (WORDS, "Yes.")


def test_the_warning_reaches_the_user_of_audit_and_of_a_cycle(cli):
    messages = [ASK, {"role": "assistant", "content": "Yes.", "thoughts": WORDS}]
    Path("chat.json").write_text(json.dumps(messages))
    done = cli("audit", "chat.json")
    assert "could not be read" in done.stdout + done.stderr
    with pytest.warns(UserWarning, match="could not be read"):
        Cycle(lambda prompt: messages).run("Well?")


@pytest.mark.parametrize(
    "fields",
    [
        {"content": "Yes.", "reasoning_effort": "high", "thought_signature": "c2ln"},
        {"content": "Yes.", "reasoning": WORDS, "reasoning_details": [{"text": "The same, in short."}]},
        {"content": "<think>\n</think>"},
        {"content": f"{WORDS}</think>Yes."},
        {"content": [{"type": "image", "content": "aW1n"}, REPLY]},
    ],
)
def test_what_holds_no_lost_words_gives_no_warning(fields):
    assert parse([ASK, {"role": "assistant", **fields}]).warnings == ()
