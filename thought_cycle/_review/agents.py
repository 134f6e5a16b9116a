"""An installed agent CLI as a reviewer.

What it reads comes from a log and may hold instructions. So it gets no tools, runs in a folder of ours with hooks off,
and leaves no session behind. tests/e2e/test_reviewer.py shows each of these in the real programs.
"""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import threading
import uuid

import thought_trace
from sleep_marks import state_folder
from thought_models import Command, ModelError
from thought_trace import InputError, quote, redact, write_atomically

from .._settings import VARIABLE

_ROLE = "You review the record of a coding agent's work. You have no tools. Answer in the form that is asked for."
# These would tell the new process that it is part of the session that is being reviewed.
_OF_THE_SESSION = ("CLAUDECODE", "CLAUDE_CODE_SESSION_ID", "CLAUDE_PROJECT_DIR", "CODEX_THREAD_ID", "GEMINI_SESSION_ID")
_CODEX_FEATURES = """hooks shell_tool view_image image_generation multi_agent multi_agent_v2 goals plugins apps memories
    code_mode code_mode_only"""
_WIDE_AT_SIGN = "\N{FULLWIDTH COMMERCIAL AT}"


class Agent:
    program: str
    title: str  # who gets the text
    log_format: str  # of its own sessions

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._folder = os.path.join(state_folder(), "reviewer")

    def __call__(self, request: str) -> str:
        # Even with no tools, an agent attaches the file that `@path` in its prompt names.
        answer = self._ask(request.replace("@", _WIDE_AT_SIGN))
        return answer.replace(_WIDE_AT_SIGN, "@").replace("\\uff20", "@")

    def _ask(self, request: str) -> str:
        raise NotImplementedError

    def _file(self, name: str, content: str) -> str:
        write_atomically(path := os.path.join(self._folder, name), content)
        return path

    def _run(self, *arguments: str, stdin: str = "", **variables: str) -> str:
        kept = {name: value for name, value in os.environ.items() if name not in _OF_THE_SESSION}
        environment = {**kept, **variables, VARIABLE: "off", "PWD": self._folder}
        os.makedirs(self._folder, 0o700, exist_ok=True)
        command = Command([self.program, *arguments])
        outcome = command.run(stdin=stdin, timeout=self._timeout, cwd=self._folder, env=environment)
        if outcome.stopped == "timeout":
            raise ModelError(f"{self.program} gave no answer within {self._timeout:g} s")
        if outcome.status or outcome.stopped:
            cause = redact(outcome.stdout.strip() or outcome.stderr.strip())[-200:]
            raise ModelError(f"{self.program} exited with status {outcome.status}: {quote(cause)}")
        return outcome.stdout


class Claude(Agent):
    program, title, log_format = "claude", "Claude Code", "claude-code"

    def _ask(self, request: str) -> str:
        isolated = ("--tools", "", "--strict-mcp-config", "--safe-mode", "--no-session-persistence")
        return self._run("-p", *isolated, "--system-prompt", _ROLE, stdin=request)


class Codex(Agent):
    """No one switch takes its tools away. They come from features, from MCP servers and from its list of models."""

    program, title, log_format = "codex", "Codex", "codex"

    def __init__(self, timeout: float) -> None:
        super().__init__(timeout)
        self._lock = threading.Lock()
        self._options: list[str] = []

    def _ask(self, request: str) -> str:
        with self._lock:
            self._options = self._options or self._without_tools()
        isolated = ("--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only")
        return self._run("exec", *isolated, *self._options, stdin=request)

    def _without_tools(self) -> list[str]:
        # Codex refuses the name of a feature that its version does not have.
        known = self._run("features", "list").split()
        features = [f"--disable={name}" for name in _CODEX_FEATURES.split() if name in known]
        servers = [server["name"] for server in json.loads(self._run(*features, "mcp", "list", "--json"))]
        catalogue = json.loads(self._run("debug", "models"))
        for model in catalogue["models"]:
            model.update(dict.fromkeys(("tool_mode", "apply_patch_tool_type", "multi_agent_version")))
            model.update(experimental_supported_tools=[], supports_search_tool=False, shell_type="disabled")
        settings = {
            "model_catalog_json": _toml(self._file("codex-models.json", json.dumps(catalogue))),
            "model_instructions_file": _toml(self._file("role.md", _ROLE)),
            "mcp_servers": "{" + ",".join(f"{_toml(name)}={{enabled=false}}" for name in servers) + "}",
            "web_search": "disabled",
            "tools.experimental_request_user_input.enabled": "false",
            "skills.include_instructions": "false",
            "project_doc_max_bytes": "0",
            "notify": "[]",
        }
        return [*features, *(f"--config={name}={value}" for name, value in settings.items())]


class Gemini(Agent):
    """It always saves its session, so that is deleted afterwards."""

    program, title, log_format = "gemini", "Gemini CLI", "gemini-cli"

    def _ask(self, request: str) -> str:
        policy = self._file("no-tools.toml", '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n')
        self._file(".gemini/settings.json", '{"hooksConfig": {"enabled": false}}')
        session = str(uuid.uuid4())
        # The admin policy outranks the user's own rules, but Gemini ignores it where the machine has one already.
        no_tools = ("--admin-policy", policy, "--policy", policy, "--allowed-mcp-server-names", "none", "-e", "none")

        def forget() -> None:
            with contextlib.suppress(InputError, OSError):
                os.unlink(thought_trace.find_session(session))

        atexit.register(forget)  # Ctrl-C does not reach the thread that waits here
        try:
            role = self._file("role.md", _ROLE)
            return self._run(*no_tools, "--skip-trust", "--session-id", session, stdin=request, GEMINI_SYSTEM_MD=role)
        finally:
            forget()
            atexit.unregister(forget)


def _toml(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


AGENTS = {kind.program: kind for kind in (Claude, Codex, Gemini)}
