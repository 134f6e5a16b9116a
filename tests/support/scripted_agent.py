"""Stands in for an agent: `scripted_agent.py PROMPT`.

The last line of the prompt, if it starts with `do `, is Python to run. Any other prompt gets a sound answer, which
names a route only where the pack is in the folder.
"""

import os
import sys

HAS_PACK = os.path.exists(".agents/skills/thoughtloop/SKILL.md")


def report(route="execute > verify", delegated=0, verdict="PASS"):
    if HAS_PACK:
        print(f"ThoughtLoop route: {route}\nDelegated: {delegated}")
    print(f"Verdict: {verdict}")


if __name__ == "__main__":
    order = sys.argv[-1].splitlines()[-1]
    exec(order[3:] if order.startswith("do ") else "report()")
