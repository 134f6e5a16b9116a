"""A conversation through the anthropic SDK, inside a Cycle. Each argument is one prompt.

python docs/examples/anthropic_cycle.py "Can this migration be rolled back?" "What should I do first?"
"""

import sys

import anthropic

from thought_cycle import Cycle

client = anthropic.Anthropic()
messages = []


def call(prompt):
    messages.append({"role": "user", "content": prompt})
    reply = client.messages.create(
        model="claude-sonnet-4-6",
        max_tokens=16000,
        thinking={"type": "adaptive", "display": "summarized"},
        messages=messages,
    )
    messages.append({"role": "assistant", "content": reply.content})
    return reply


cycle = Cycle(call, mark_path="marks/anthropic.json")
for prompt in sys.argv[1:]:
    result = cycle.run(prompt)
    print(result.response)
    print(f"[{'revised' if result.revised else 'first draft'}] {result.comparison.summary}", file=sys.stderr)
