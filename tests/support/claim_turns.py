"""Turns made of a few tool calls and a response, for the tests and the benchmark of the claim check."""

from open_mind import Comparator
from thought_trace import Session, ToolCall, Turn


def shell(command, output="", status=0, state=None):
    state = state or ("error" if status else "done")
    return ToolCall("Bash", "shell", command, output=output, exit_status=status, state=state)


def edit(path="shop/cart.py", old=None, new=None):
    return ToolCall("Edit", "edit", path=path, changes=[(path, old, new)])


def turn(response, *calls, prompt="Please fix it.", thinking=""):
    return Turn(prompt, thinking, response, calls)


def delegation(*turns, task="Fix the cart."):
    return ToolCall("Task", "delegation", task, subagent=Session(turns, id="agent-1") if turns else None)


def written_case(case):
    """A case is a response after steps: {tool: shell, command, output, exit} or {tool: edit or read, path}."""
    calls = [
        shell(step["command"], step["output"], step["exit"])
        if step["tool"] == "shell"
        else ToolCall(step["tool"].title(), step["tool"], path=step["path"])
        for step in case["steps"]
    ]
    return turn(case["response"], *calls, prompt=case.get("prompt", "Please make the change."))


def claim_findings(*turns, complete=True):
    """The unsupported claims of the last turn of a session."""
    last = Session(turns, complete=complete).turns[-1]
    return [finding for finding in Comparator.compare_turn(last).findings if finding.code == "unsupported-claim"]
