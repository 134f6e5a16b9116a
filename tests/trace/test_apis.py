"""Replies of model APIs, their SDKs' objects, tagged text and plain records."""

import subprocess
import sys

import pytest

from support.logs import lines, said, text
from thought_trace import parse

HM_OK = [("", "hm", "Ok.")]
GO = {"role": "user", "content": "Go"}
THINKING = {"type": "thinking", "thinking": "hm", "signature": "c2ln"}


def chat(**message):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Ok.", **message}}
    return {"id": "r", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}


def anthropic_reply(*blocks):
    usage = {"input_tokens": 1, "output_tokens": 1}
    return {"id": "r", "type": "message", "role": "assistant", "model": "m", "content": list(blocks), "usage": usage}


def responses_reply(**reasoning):
    message = {"type": "message", "role": "assistant", "content": [text("Ok.", "output_text")]}
    return {"object": "response", "model": "m", "output": [{"type": "reasoning", **reasoning}, message]}


def bedrock_reply(reasoning):
    return {"output": {"message": {"role": "assistant", "content": [{"text": "Ok."}, {"reasoningContent": reasoning}]}}}


def gemini_reply(*parts):
    return {"candidates": [{"content": {"role": "model", "parts": list(parts)}}]}


REPLIES = {
    "anthropic": anthropic_reply(THINKING, text("O"), text("k.")),
    "bedrock": bedrock_reply({"reasoningText": {"text": "hm"}}),
    "chat-completions": chat(reasoning_content="hm"),
    "chat-completions, repeated": chat(reasoning="hm", reasoning_details=[{"text": "hm"}]),
    "chat-completions, details": chat(reasoning_details=[{"summary": "hm"}]),
    "chat-completions, chunks": chat(content=[{"type": "thinking", "thinking": [text("hm")]}, text("Ok.")]),
    "gemini-api": gemini_reply({"text": "hm", "thought": True}, {"text": "Ok.", "thoughtSignature": "c2ln"}),
    "ollama": {"message": {"role": "assistant", "thinking": "hm", "content": "Ok."}, "done": True},
    "ollama, generate": {"thinking": "hm", "response": "Ok.", "done": True},
    "ollama, streamed": lines(
        {"message": {key: piece}, "done": piece == "."}
        for key, piece in [("thinking", "h"), ("thinking", "m"), ("content", "Ok"), ("content", ".")]
    ),
    "openai-responses": responses_reply(summary=[text("hm", "summary_text")]),
    "openai-responses, raw": responses_reply(summary=[], content=[text("hm", "reasoning_text")]),
    "records": {"thinking": "hm", "response": "Ok."},
    "records, from a data set": {"choices": ["A", "B"], "type": "result", "thinking": "hm", "response": "Ok."},
    "records, tagged": {"response": "<think>hm</think>Ok."},
    "think-tags": chat(content="<think>hm</think>Ok."),
    "harmony": "<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>Ok.",
}


@pytest.mark.parametrize("name", REPLIES)
def test_a_reply_gives_its_thinking_and_its_text(name):
    session = parse(REPLIES[name])
    assert (session.format, said(session), session.skipped_records) == (name.partition(",")[0], HM_OK, 0)
    assert not session.turns[0].history_complete


@pytest.mark.parametrize(
    "reply",
    [
        anthropic_reply({"type": "redacted_thinking", "data": "x"}, text("Ok.")),
        bedrock_reply({"redactedContent": b"x"}),
        responses_reply(summary=[], encrypted_content="x"),
    ],
    ids=["anthropic", "bedrock", "responses"],
)
def test_redacted_thinking_is_withheld(reply):
    [turn] = parse(reply).turns
    assert (turn.thinking, turn.thinking_withheld, turn.response) == ("", True, "Ok.")


def test_messages_and_blocks_of_unknown_kind_are_counted():
    with pytest.warns(UserWarning, match="critic"):
        session = parse([GO, {"role": "critic", "content": "No."}, anthropic_reply({"type": "hologram"}, text("Ok."))])
    assert (said(session), session.skipped_records) == ([("Go", "", "Ok.")], 2)


def test_objects_of_the_anthropic_sdk():
    types = pytest.importorskip("anthropic.types")
    message = types.Message.model_validate(anthropic_reply(THINKING, text("Ok.")))
    assert said(parse(message)) == HM_OK
    for answer in (message, {"role": "assistant", "content": message.content}):
        assert said(parse([GO, answer])) == [("Go", "hm", "Ok.")]


def test_objects_of_the_openai_sdk():
    openai = pytest.importorskip("openai")
    completion = openai.types.chat.ChatCompletion.model_validate(chat(reasoning_content="hm"))
    response = openai.types.responses.Response.construct(**responses_reply(summary=[text("hm", "summary_text")]))
    assert said(parse(completion)) == said(parse(response)) == HM_OK
    for answer in ([completion], [completion.choices[0].message], [response], response.output):
        assert said(parse([GO, *answer])) == [("Go", "hm", "Ok.")]


def test_reading_imports_no_sdk_and_no_other_formats_reader():
    code = (
        "import sys, thought_trace; thought_trace.parse({'type': 'user', 'message': {'content': 'Go'}}); "
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anthropic", "openai", "sqlite3", "thought_trace._formats.codex"} & set(modules)


@pytest.mark.parametrize(
    "record",
    [REPLIES["records"], REPLIES["anthropic"], {"messages": [GO]}, [GO]],
    ids=["records", "replies", "requests", "lists"],
)
def test_independent_records_are_not_one_anothers_history(record):
    assert [list(turn.earlier_turns()) for turn in parse(lines([record] * 3)).turns] == [[], [], []]


def test_the_turns_of_a_conversation_are_history_also_to_a_changed_copy():
    first, second = parse([{"role": role, "content": "x"} for role in ("system", *("user", "assistant") * 2)]).turns
    assert list(second._replace(response="y").earlier_turns()) == [first]


def test_the_responses_apis_own_tools():
    run = {"stdout": "no", "outcome": {"type": "exit", "exit_code": 2}}
    items = [
        GO,
        {
            "type": "apply_patch_call",
            "call_id": "p",
            "operation": {"type": "update_file", "path": "a", "diff": "-x\n+y"},
        },
        {"type": "shell_call", "call_id": "s", "action": {"commands": ["make"]}},
        {"type": "shell_call_output", "call_id": "s", "output": [run]},
    ]
    edit, shell = parse(items).turns[0].tool_calls
    assert (edit.changes, shell.command, shell.exit_status) == ((("a", "x", "y"),), "make", 2)


@pytest.mark.parametrize(
    ("raw", "thinking", "response"),
    [
        ("\n<think>\nhm\n</think>\n\nOk.", "hm", "Ok."),
        ("hm\n</think>\nOk.", "hm", "Ok."),
        ("<think>hm, and then", "hm, and then", ""),
        ("<think>\n\n</think>Ok.", "", "Ok."),
        ("<think> hm </think> ok", "hm", "ok"),
        ("<thinking>a</thinking>\n<thinking>b</thinking>Ok.", "a\n\nb", "Ok."),
        ("[THINK]hm[/THINK]Ok.", "hm", "Ok."),
        ("<think>Strip `</think>` first.</think>Ok.", "Strip `</think>` first.", "Ok."),
        ("<think>It ends at </think> always.\n</think>Ok.", "It ends at </think> always.", "Ok."),
        ('<think>hm</think>Split on "</think>".', "hm", 'Split on "</think>".'),
        ("Models write </think> when done.", "", "Models write </think> when done."),
        ("Wrap it: <think>so</think>\nSee?", "", "Wrap it: <think>so</think>\nSee?"),
        ("Like:\n```\n</think>\n```", "", "Like:\n```\n</think>\n```"),
        ('<think>Send\n{"response": "x"}\n</think>Ok.', 'Send\n{"response": "x"}', "Ok."),
        ('Send\n{"response": "x"}\n</think>Ok.', 'Send\n{"response": "x"}', "Ok."),
        ("```\nx\n</think>Ok.", "```\nx", "Ok."),
        ('Got "<think>a</think>b" back.', "", 'Got "<think>a</think>b" back.'),
        ("[1] says so.", "", "[1] says so."),
    ],
)
def test_think_tags(raw, thinking, response):
    assert said(parse(raw)) == [("", thinking, response)]


@pytest.mark.parametrize("header", ["to=python<|channel|>analysis", "<|channel|>analysis to=python code"])
def test_harmony_addressed_to_a_tool_is_a_call_even_on_the_analysis_channel(header):
    [turn] = parse(f"<|start|>assistant {header}<|message|>1+1<|call|><|start|>python<|message|>2<|end|>").turns
    assert (turn.thinking, turn.tool_calls[0].name, turn.tool_calls[0].output) == ("", "python", "2")
