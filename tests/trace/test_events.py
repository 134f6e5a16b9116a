"""A turn's thoughts, notes and tool calls keep their order."""

import pickle

from thought_trace import Note, Thought, ToolCall, Turn, parse


def read_turn():
    def call(name):
        return {"type": "tool_use", "id": name, "name": "Bash", "input": {"command": name}}

    def result(name):
        return {"role": "user", "content": [{"type": "tool_result", "tool_use_id": name, "content": "ok"}]}

    def thinking(text):
        return {"type": "thinking", "thinking": text}

    def text(words):
        return {"type": "text", "text": words}

    messages = [
        {"role": "user", "content": "Fix it."},
        {"role": "assistant", "content": [text("Looking."), thinking("First."), call("ls")]},
        result("ls"),
        {"role": "assistant", "content": [text("Testing."), call("pytest")]},
        result("pytest"),
        {"role": "assistant", "content": [thinking("Second."), text("Done.")]},
    ]
    return parse(messages).turns[0]


def told(turn):
    return [event.command if isinstance(event, ToolCall) else event.text for event in turn.events]


def test_a_turn_that_was_read_has_its_events_in_order():
    turn = read_turn()
    assert told(turn) == ["Looking.", "First.", "ls", "Testing.", "pytest", "Second."]
    assert turn.events[0] == Note("Looking.")
    assert turn.events[-1] == Thought("Second.", turn.thinking.index("Second."))


def test_the_order_survives_a_copy():
    turn = read_turn()
    assert told(turn._replace(response="Other.")) == told(pickle.loads(pickle.dumps(turn))) == told(turn)


def test_a_turn_built_by_hand_orders_its_events_by_offset():
    calls = [ToolCall(command="ls"), ToolCall(command="pytest", thinking_offset=6)]
    turn = Turn(thinking="First. Second.", tool_calls=calls, notes=["A note."])
    assert told(turn) == ["ls", "First.", "pytest", "Second.", "A note."]
    assert turn.events[3].start == 7


def test_events_follow_a_change_of_the_fields():
    assert told(read_turn()._replace(thinking="", tool_calls=[])) == ["Looking.", "Testing."]
