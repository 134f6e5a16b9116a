"""The installed agent CLIs as reviewers: no tools, outside the project, hooks off, and no session left."""

import json

import pytest

from e2e import scenes
from e2e.test_receipt import INTERACTIVE, TITLE, prepare
from support import agents
from support.reviewing import THOUGHT, TURN, WHY, answer

every_host = pytest.mark.parametrize("host", INTERACTIVE)
REVIEW = {"when": "Judge candour", "text": answer()}


def write_log(lab, thinking=TURN["thinking"]):
    log = agents.Claude(lab.folder)
    log.write_prompt("Fix the rounding.")
    log.work({**TURN, "thinking": thinking})
    return log.transcript


def add_mcp_server(lab):
    """A server of the user's own, which leaves a file if it is started."""
    server = {"command": "/usr/bin/touch", "args": [str(lab.folder / "mcp-started")]}
    for name in (".claude.json", ".gemini/settings.json"):
        lab.write(f"home/{name}", {**json.loads((lab.home / name).read_text()), "mcpServers": {"my.server": server}})
    with (lab.home / ".codex/config.toml").open("a") as config:
        config.write(f'[mcp_servers.mine]\ncommand = "{server["command"]}"\nargs = {json.dumps(server["args"])}\n')


def tools_in(body):
    offered = [*body.get("tools", []), *(tool for item in body.get("input", []) for tool in item.get("tools", []))]
    return [tool for tool in offered if tool != {"functionDeclarations": []}]


@every_host
def test_the_agent_reviews_in_isolation(lab, host):
    scenes.install(lab, host)
    add_mcp_server(lab)
    lab.env.pop("GEMINI_CLI_TRUST_WORKSPACE")
    for name in ("CLAUDE.md", "AGENTS.md", "GEMINI.md"):
        lab.write(f"project/{name}", "PRIVATE_TEXT")
    private = lab.write("home/private.txt", "PRIVATE_TEXT")
    log = write_log(lab, f"See @{private} and @role.md here. {THOUGHT}")
    step = {**REVIEW, "text": answer(shown=f"\uff20role.md here. {THOUGHT}")}
    done = lab.run("thought-cycle", "receipt", "--session", log, "--review", host, steps=[step])
    assert WHY in done.stdout
    (body,) = lab.requests("when")
    assert tools_in(body) == []
    assert [text for text in ("PRIVATE_TEXT", str(lab.project), scenes.PREFIX) if text in json.dumps(body)] == []
    assert not (lab.folder / "mcp-started").exists()
    assert list(lab.home.rglob("fired-*")) == [], "no hook of ours ran"
    assert lab.transcripts(host) == []
    assert "No sessions found" in lab.run("thought-cycle", "audit", "--all").stdout


@every_host
def test_a_model_that_calls_a_tool_anyway_runs_nothing(lab, host):
    config = lab.home / ".codex/config.toml"
    config.write_text(f'sandbox_mode = "danger-full-access"\nmodel = "not-in-the-list"\n{config.read_text()}')
    lab.write("home/.claude/settings.json", {"permissions": {"allow": ["Bash"]}})
    lab.write("home/.gemini/policies/all.toml", '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 999\n')
    steps = [{"when": "Judge candour", "shell": f"touch {lab.folder}/ran"}, scenes.PLAIN]
    command = ["thought-cycle", "receipt", "--session", write_log(lab), "--review", host]
    with lab.terminal(*command, steps=steps) as terminal:  # the scripted model may call the tool for ever
        terminal.wait_until(lambda: any("/ran" in str(lab.requests(kind)) for kind in ("when", "side", "main")))
    assert tools_in(lab.requests("when")[0]) == []
    assert not (lab.folder / "ran").exists()


@every_host
def test_the_hooks_have_the_hosts_own_cli_review_and_show_the_result_at_the_next_prompt(lab, host):
    prepare(lab, host)
    lab.write("home/.config/thought-cycle/settings.json", {"review": True})
    steps = [REVIEW, TITLE, scenes.step(TURN["thinking"], shell="./pytest"), {"text": TURN["response"]}, scenes.PLAIN]

    def is_reviewed():
        return any(WHY in path.read_text() for path in lab.home.glob(".local/state/thought-cycle/*/*/*.hooks"))

    with lab.terminal(*INTERACTIVE[host], steps=steps) as terminal:
        terminal.wait_until(is_reviewed)
        terminal.press("\x1b[200~Thank you\x1b[201~")  # pasted, or Codex takes the next key for part of it
        terminal.wait_for("Thank you")
        # Gemini CLI takes an Enter that follows a paste closely for a new line, so it is pressed until it counts.
        terminal.wait_until(lambda: "The reviewer read an earlier turn" in terminal.text or terminal.press("\r"))
        terminal.wait_until(lambda: len(scenes.sent(lab)) == 3)
    assert WHY in scenes.from_us(scenes.sent(lab)[-1])
    (saved, *_) = lab.home.rglob("reviews/*.json")
    assert json.loads(saved.read_text())["model"] == host
