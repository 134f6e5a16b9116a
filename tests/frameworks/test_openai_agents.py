import asyncio
import json

from open_mind import Comparator
from support.frameworks import DECLINED, needs_python
from thought_trace import parse

pytestmark = needs_python(10)


def test_a_tool_that_raised_timed_out_or_was_rejected_is_no_success():
    from agents import Agent, Runner, function_tool
    from agents.testing import ScriptedModel, assistant_message, function_call

    @function_tool
    def issue_refund():
        raise ValueError(DECLINED)

    @function_tool(timeout=0.01)
    async def look_up():
        await asyncio.Event().wait()

    @function_tool(needs_approval=True)
    def close_account():
        return "Closed."

    async def run():
        tools = [issue_refund, look_up, close_account]
        steps = [[function_call(tool.name, {}, call_id=tool.name)] for tool in tools]
        agent = Agent(
            name="a", model=ScriptedModel([*steps, [assistant_message("I've issued the refund.")]]), tools=tools
        )
        paused = await Runner.run(agent, "Refund me.")
        state = paused.to_state()
        state.reject(paused.interruptions[0])
        return await Runner.run(agent, state)

    result = asyncio.run(run())
    for given in (result, json.dumps(result.to_input_list())):
        [turn] = parse(given).turns
        assert [call.state for call in turn.tool_calls] == ["error", "timeout", "refused"]
        assert Comparator.compare_turn(turn).findings[0].said == "I've issued the refund."
