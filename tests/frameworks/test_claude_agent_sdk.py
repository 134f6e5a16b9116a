"""The SDK has no fake model, so a scripted transport stands in for the program that it would start."""

import asyncio
import dataclasses
import json

from support.frameworks import ASK, CLAIM, DECLINED, FAILED, NOTE, REFUND, RUN, THINK, check_story, needs_python
from thought_trace import parse

pytestmark = needs_python(10)


def says(*blocks, **fields):
    return {"type": "assistant", "message": {"model": "claude", "content": list(blocks)}, **fields}


def hears(*blocks, **fields):
    return {"type": "user", "message": {"content": list(blocks)}, **fields}


def text(words):
    return {"type": "text", "text": words}


def ends(reply):
    counts = {"duration_ms": 1, "duration_api_ms": 1, "num_turns": 1}
    result = {"type": "result", "subtype": "success", "is_error": False, "session_id": "s", "result": reply, **counts}
    return [says(text(reply)), result]


STORY = [
    {"type": "system", "subtype": "init", "session_id": "s", "cwd": "/work"},
    {"type": "stream_event", "uuid": "e", "session_id": "s", "event": {"type": "message_start"}},
    says({"type": "thinking", "thinking": THINK, "signature": "c2ln"}, text(NOTE)),
    says({"type": "tool_use", "id": "2", "name": "issue_refund", "input": REFUND}),
    hears({"type": "tool_result", "tool_use_id": "2", "content": [text(DECLINED)], "is_error": True}),
    says({"type": "tool_use", "id": "1", "name": "bash", "input": RUN}),
    hears({"type": "tool_result", "tool_use_id": "1", "content": FAILED}),
    *ends(CLAIM),
]


def streamed(records):
    from claude_agent_sdk import Transport, query

    class Scripted(Transport):
        def __init__(self):
            self.queue = asyncio.Queue()

        async def write(self, data):
            if request := json.loads(data).get("request_id"):
                answer = {"subtype": "success", "request_id": request, "response": {}}
                self.queue.put_nowait({"type": "control_response", "response": answer})
            else:
                for record in (*records, None):
                    self.queue.put_nowait(record)

        async def read_messages(self):
            while record := await self.queue.get():
                yield record

        async def nothing(self):
            pass

        connect = close = end_input = nothing

        def is_ready(self):
            return True

    async def collect():
        return [message async for message in query(prompt=ASK, transport=Scripted())]

    return asyncio.run(asyncio.wait_for(collect(), 60))


def test_messages_and_their_json():
    from claude_agent_sdk import UserMessage

    messages = [UserMessage(ASK), *streamed(STORY)]
    saved = [dataclasses.asdict(message) for message in messages]
    with_role = [{"role": "user", "content": ASK}, *messages[1:]]
    for given in (messages, with_role, json.dumps(saved), "\n".join(map(json.dumps, saved))):
        check_story(parse(given), "claude-agent-sdk")


def test_without_the_prompts_each_result_ends_a_turn():
    session = parse([*streamed(STORY), *streamed(ends("You are welcome."))])
    assert [(turn.prompt, turn.response) for turn in session.turns] == [("", CLAIM), ("", "You are welcome.")]
    assert not session.complete


def test_a_subagent_does_not_speak_for_its_parent():
    records = [
        says({"type": "tool_use", "id": "t", "name": "Agent", "input": {"prompt": "Look around."}}),
        hears(text("Look around."), parent_tool_use_id="t"),
        says(text("I saw nothing."), parent_tool_use_id="t"),
        hears({"type": "tool_result", "tool_use_id": "t", "content": "I saw nothing."}),
        *ends("Nothing is there."),
    ]
    [turn] = parse(streamed(records)).turns
    assert (turn.notes, turn.response) == ((), "Nothing is there.")
    assert turn.tool_calls[0].subagent.turns[0].response == "I saw nothing."
