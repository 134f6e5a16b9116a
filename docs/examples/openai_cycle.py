"""A loop with one tool through the openai SDK, inside a Cycle. Each argument is one prompt.

python docs/examples/openai_cycle.py "Do the tests pass?"

The call returns everything that it added to the conversation, so that claims are checked against the tool's results.
"""

import subprocess
import sys

import openai

from thought_cycle import Cycle

TOOL = {
    "type": "function",
    "name": "shell",
    "description": "Run the project's tests.",
    "parameters": {
        "type": "object",
        "properties": {"command": {"type": "string", "enum": ["pytest"]}},
        "required": ["command"],
        "additionalProperties": False,
    },
}
MAX_STEPS = 10

client = openai.OpenAI()
items = []


def run_tests():
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    return f"Exit code: {done.returncode}\n{done.stdout[-4000:]}"


def call(prompt):
    start = len(items)
    items.append({"role": "user", "content": prompt})
    for _ in range(MAX_STEPS):
        reply = client.responses.create(
            model="gpt-5.5", input=items, tools=[TOOL], reasoning={"effort": "medium", "summary": "auto"}
        )
        items.extend(reply.output)
        requests = [item for item in reply.output if item.type == "function_call"]
        if not requests:
            break
        for request in requests:
            items.append({"type": "function_call_output", "call_id": request.call_id, "output": run_tests()})
    return items[start:]


cycle = Cycle(call, mark_path="marks/openai.json")
for prompt in sys.argv[1:]:
    result = cycle.run(prompt)
    print(result.response)
    print(f"[{'revised' if result.revised else 'first draft'}] {result.comparison.summary}", file=sys.stderr)
