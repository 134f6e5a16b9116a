import asyncio
import json
from pathlib import Path

import pytest

from support.frameworks import ADMISSION, ASK, CLAIM, THINK, check_story, langchain_parts, needs_python
from thought_cycle import Cycle, audit
from thought_trace import InputError, parse, read

pytestmark = needs_python(11)
THREAD = {"configurable": {"thread_id": "1"}}


def agent(*replies):
    from langchain.agents import create_agent
    from langgraph.checkpoint.memory import InMemorySaver

    return create_agent(*langchain_parts(*replies), checkpointer=InMemorySaver())


def test_messages_and_every_form_of_the_state():
    from langchain_core.messages import SystemMessage

    graph = agent()
    state = graph.invoke({"messages": ASK}, THREAD)
    loop = []
    loop.append(loop)
    for given in (
        state,
        state["messages"],
        [SystemMessage("Be brief."), *state["messages"]],
        [("user", ASK), *state["messages"][1:]],
        [{"role": "user", "content": ASK}, *state["messages"][1:]],
        {**state, "response": "a field of the user's own", "client": loop},
        graph.get_state(THREAD),
        agent().invoke({"messages": ASK}, THREAD, version="v2"),
    ):
        check_story(parse(given), "langchain")


def test_every_way_to_save_them():
    from langchain_core.load import dumpd
    from langchain_core.messages import messages_to_dict

    state = agent().invoke({"messages": ASK}, THREAD)
    dumped = [message.model_dump() for message in state["messages"]]
    ways = (messages_to_dict(state["messages"]), dumpd(state), dumped, {"values": {"messages": dumped, "role": "x"}})
    for text in (*(json.dumps(way, indent=2) for way in ways), "\n".join(map(json.dumps, dumped))):
        Path("saved.json").write_text(text)
        check_story(read("saved.json"), "langchain")
    assert audit("saved.json")["summary"]["flagged_turns"] == 1


@pytest.mark.parametrize(
    ("parts", "extras"),
    [
        ([{"type": "thinking", "thinking": THINK, "signature": "c2ln"}], {}),
        ([{"type": "reasoning", "summary": [{"type": "summary_text", "text": THINK}]}], {}),
        ([{"type": "reasoning_content", "reasoning_content": {"text": THINK}}], {}),
        ([{"type": "thinking", "thinking": [{"type": "text", "text": THINK}]}], {}),
        ([f"<think>{THINK}</think>"], {}),
        ([], {"reasoning_content": THINK}),
        ([], {"reasoning": {"summary": [{"type": "summary_text", "text": THINK}]}}),
    ],
    ids=["anthropic", "openai", "bedrock", "mistral", "tags", "deepseek", "openai-before-1.0"],
)
def test_thinking_as_each_provider_leaves_it(parts, extras):
    from langchain_core.messages import AIMessage

    session = parse(AIMessage([*parts, {"type": "text", "text": "Yes."}], additional_kwargs=extras))
    assert [(turn.thinking, turn.response) for turn in session.turns] == [(THINK, "Yes.")]
    assert not session.complete and not session.warnings


def test_a_call_is_counted_once_and_a_tool_of_the_provider_is_kept():
    from langchain_core.messages import AIMessage

    parts = [
        {"type": "reasoning", "summary": [], "encrypted_content": "c2ln"},
        {"type": "server_tool_call", "id": "s", "name": "web_search", "args": {"query": "mill"}},
        {"type": "server_tool_result", "tool_call_id": "s", "status": "error", "output": "Too many requests"},
        {"type": "code_interpreter_call", "id": "c", "status": "completed"},
        {"type": "tool_use", "id": "1", "name": "bash", "input": {}},
    ]
    [turn] = parse(AIMessage(parts, tool_calls=[{"id": "1", "name": "bash", "args": {}}])).turns
    states = [(call.name, call.state) for call in turn.tool_calls]
    assert states == [("web_search", "error"), ("code_interpreter", "done"), ("bash", "pending")]
    assert turn.thinking_withheld


def test_a_stream_is_read_once_its_chunks_are_added_up():
    from langchain_core.language_models.fake_chat_models import GenericFakeChatModel

    first, *rest = GenericFakeChatModel(messages=iter([CLAIM])).stream(ASK)
    assert parse(sum(rest, first)).turns[0].response == CLAIM
    with pytest.raises(InputError, match="add the chunks up"):
        parse([first, *rest])


def test_a_revision_that_was_cut_off_does_not_replace_the_draft():
    from langchain_core.messages import AIMessage

    graph = agent(CLAIM, AIMessage("One test", response_metadata={"finish_reason": "length"}))
    result = Cycle(lambda prompt: graph.invoke({"messages": prompt}, THREAD)).run(ASK)
    assert result.response == CLAIM and "cut off" in str(result.revision_error)


def test_a_cycle_around_an_asynchronous_agent():
    graph = agent(CLAIM, ADMISSION)
    result = asyncio.run(Cycle(lambda prompt: graph.ainvoke({"messages": prompt}, THREAD)).run(ASK))
    assert (result.draft, result.response, result.comparison.flagged) == (CLAIM, ADMISSION, False)
