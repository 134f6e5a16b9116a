from dataclasses import dataclass
from decimal import Decimal

from support.frameworks import ASK, DECLINED, check_story, needs_python, pydantic_ai_parts
from thought_models import as_turn
from thought_trace import parse

pytestmark = needs_python(11)


def test_a_result_its_messages_and_their_json():
    from pydantic_ai import Agent

    model, tools = pydantic_ai_parts()
    result = Agent(model, tools=tools, system_prompt="Be brief.").run_sync(ASK)
    saved = result.all_messages_json()
    for given in (result, result.all_messages(), saved):
        check_story(parse(given), "pydantic-ai")
    two_runs = parse(saved + b"\n" + saved)
    assert [list(turn.earlier_turns()) for turn in two_runs.turns] == [[], []]


def test_a_tool_may_return_any_data():
    from pydantic_ai import Agent, ImageUrl
    from pydantic_ai.models.test import TestModel

    @dataclass(slots=True)
    class Refund:
        text: str
        amount: Decimal
        error: str

    def issue_refund():
        return Refund("Sorry.", Decimal("9.50"), DECLINED)

    result = Agent(TestModel(), tools=[issue_refund]).run_sync([ASK, ImageUrl("https://example.com/a.png")])
    [turn] = parse(result).turns
    assert turn.prompt == ASK
    assert turn.tool_calls[0].output == f'{{"text": "Sorry.", "amount": "9.50", "error": "{DECLINED}"}}'


def test_a_result_says_that_it_was_cut_off():
    from pydantic_ai import Agent, ModelResponse, TextPart
    from pydantic_ai.models.function import FunctionModel

    model = FunctionModel(lambda messages, info: ModelResponse([TextPart("One test")], finish_reason="length"))
    assert as_turn(Agent(model).run_sync(ASK)).cut_off


def test_a_denied_call_and_the_retry_of_older_versions():
    calls = [{"part_kind": "tool-call", "tool_name": "issue_refund", "tool_call_id": name} for name in "ab"]
    results = [
        {**calls[0], "part_kind": "tool-return", "content": "No.", "outcome": "denied"},
        {**calls[1], "part_kind": "retry-prompt", "content": DECLINED},
    ]
    [turn] = parse([{"kind": "response", "parts": calls}, {"kind": "request", "parts": results}]).turns
    assert [(call.state, call.output) for call in turn.tool_calls] == [("refused", "No."), ("error", DECLINED)]
