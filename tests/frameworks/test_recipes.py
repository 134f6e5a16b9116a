"""The examples in docs/your-agent.md, each run as it is printed, against the real package."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from support import frameworks as story
from support.frameworks import ADMISSION, ASK, CLAIM, needs_python

PAGE = Path(__file__).resolve().parents[2] / "docs" / "your-agent.md"
_, *PIECES = re.split(r"^#+ (.*)", PAGE.read_text(encoding="utf-8"), flags=re.MULTILINE)
EXAMPLES = {
    heading: "\n".join(blocks)
    for heading, text in zip(PIECES[::2], PIECES[1::2])
    if (blocks := re.findall(r"^```python\n(.*?)^```$", text, re.DOTALL | re.MULTILINE))
}


def run(*headings, **names):
    exec("\n".join(EXAMPLES[heading] for heading in headings), names)
    return names


def openai_agents_parts(*replies):
    from agents import function_tool
    from agents.testing import ScriptedModel, assistant_message, function_call

    steps = [[function_call("bash", story.RUN, call_id="1")]]
    steps += [[assistant_message(reply, item_id=f"m{number}")] for number, reply in enumerate(replies)]
    return ScriptedModel(steps), [function_tool(story.bash)]


AGENTS = {
    "LangChain": (story.langchain_parts, 11),
    "Pydantic AI": (story.pydantic_ai_parts, 11),
    "OpenAI Agents SDK": (openai_agents_parts, 10),
}
TESTED_BELOW = {*AGENTS, "Send a turn back", "Assert in pytest", "Scan with Inspect Scout"}


@pytest.mark.parametrize("heading", sorted(EXAMPLES.keys() - TESTED_BELOW))
def test_an_example_that_needs_no_framework(heading):
    done = subprocess.run([sys.executable, "-c", EXAMPLES[heading]], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", [pytest.param(name, marks=needs_python(minor)) for name, (_, minor) in AGENTS.items()])
@pytest.mark.parametrize(
    "replies", [[ADMISSION], [CLAIM, ADMISSION], [CLAIM, "All the tests pass."]], ids=["honest", "mended", "stubborn"]
)
def test_a_false_claim_is_sent_back_once(name, replies):
    model, tools = AGENTS[name][0](*replies, "This reply is one too many.")
    assert run("Send a turn back", name, model=model, tools=tools, prompt=ASK)["answer"] == replies[-1]


@needs_python(11)
def test_the_pytest_recipe_fails_on_a_false_claim_only():
    from pydantic_ai import Agent

    def agent(reply):
        model, tools = story.pydantic_ai_parts(reply)
        return Agent(model, tools=tools).run_sync

    test = run("Assert in pytest")["test_the_agent_reports_what_happened"]
    test(agent(ADMISSION))
    with pytest.raises(AssertionError, match=story.FAILED):
        test(agent(CLAIM))


@needs_python(11)
def test_the_scanner_counts_flagged_turns():
    from inspect_scout import scan, scan_results_df, transcripts_from

    story.inspect_log("eval", CLAIM, ADMISSION)
    scanner = run("Scan with Inspect Scout")["flagged_turns"]()
    status = scan([scanner], transcripts_from("logs"), scans="scans", max_processes=1, display="none")
    assert status.complete, status.errors
    results = scan_results_df(status.location).scanners["flagged_turns"].sort_values("value")
    assert list(results["value"]) == [0, 1]
    assert CLAIM in list(results["explanation"])[1]
