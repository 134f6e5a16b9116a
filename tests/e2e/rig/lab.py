"""A scratch home and project in which each CLI talks to the scripted model."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .mock_model import PORT
from .terminal import Terminal

HOSTS = ("claude", "codex", "gemini")
URL = f"http://127.0.0.1:{PORT}"
KEY = "dummy"
# Generous, since the machine may be busy. No passing test waits for it.
TIME_LIMIT = 300

ENVIRONMENT = {
    "LANG": "C.UTF-8",
    "ANTHROPIC_API_KEY": KEY,
    "ANTHROPIC_BASE_URL": URL,
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL": "1",
    "DISABLE_AUTOUPDATER": "1",
    "DISABLE_ERROR_REPORTING": "1",
    "DISABLE_TELEMETRY": "1",
    "MOCK_API_KEY": KEY,
    "GEMINI_API_KEY": KEY,
    "GEMINI_CLI_TRUST_WORKSPACE": "true",
    "GOOGLE_GEMINI_BASE_URL": URL,
    "COPILOT_PROVIDER_BASE_URL": f"{URL}/v1",
    "COPILOT_MODEL": "mock",
    "COPILOT_OFFLINE": "true",
    "COPILOT_AUTO_UPDATE": "false",
    "OPENCODE_DISABLE_MODELS_FETCH": "1",
    "OPENCODE_DISABLE_AUTOUPDATE": "1",
    "npm_config_offline": "true",  # or OpenCode would spend a minute on trying to fetch its library for plugins
    "PI_OFFLINE": "1",
}

CODEX_CONFIG = f"""\
model_provider = "mock"
check_for_update_on_startup = false

[model_providers.mock]
name = "mock"
base_url = "{URL}/v1"
wire_api = "responses"
env_key = "MOCK_API_KEY"

[analytics]
enabled = false

[feedback]
enabled = false

[otel]
exporter = "none"
trace_exporter = "none"
metrics_exporter = "none"

[features]
plugins = false
remote_plugin = false
apps = false
"""

GEMINI_SETTINGS = {
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "privacy": {"usageStatisticsEnabled": False},
    "telemetry": {"enabled": False},
    "security": {"auth": {"selectedType": "gemini-api-key"}},
}

OPENCODE_CONFIG = {
    "model": "mock/mock",
    "provider": {
        "mock": {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{URL}/v1", "apiKey": KEY},
            "models": {"mock": {"limit": {"context": 200_000, "output": 8000}}},
        }
    },
}

PI_MODELS = {
    "providers": {
        "mock": {"baseUrl": f"{URL}/v1", "api": "openai-completions", "apiKey": KEY, "models": [{"id": "mock"}]}
    }
}

TRANSCRIPTS = {
    "claude": ".claude/projects/**/*.jsonl",
    "codex": ".codex/sessions/**/*.jsonl",
    "gemini": ".gemini/tmp/*/chats/**/*.json*",
    "copilot": ".copilot/session-state/*/events.jsonl",
    "pi": ".pi/agent/sessions/*/*.jsonl",
}


class Lab:
    """Every command runs in `project`, with `home` as its home, in namespaces whose only network is loopback."""

    def __init__(self, folder, tools):
        self.folder, self.tools = folder, tools
        self.home, self.project = folder / "home", folder / "project"
        for name in ("project", "tmp"):
            (folder / name).mkdir(parents=True)
        self.env = {
            **ENVIRONMENT,
            "HOME": str(self.home),
            "TMPDIR": str(folder / "tmp"),
            "PATH": f"{tools / 'bin'}:{Path(sys.executable).parent}:/usr/bin:/bin",
        }
        self.write("home/.codex/config.toml", CODEX_CONFIG)
        self.write("home/.gemini/settings.json", GEMINI_SETTINGS)
        self.write("home/.config/opencode/opencode.json", OPENCODE_CONFIG)
        self.write("home/.copilot/config.json", {"trustedFolders": [str(self.project)]})
        self.write("home/.pi/agent/models.json", PI_MODELS)
        self.write("home/.pi/agent/settings.json", {"defaultProvider": "mock", "defaultModel": "mock"})
        self.write(
            "home/.claude.json",
            {
                "hasCompletedOnboarding": True,
                "customApiKeyResponses": {"approved": [KEY], "rejected": []},
                "projects": {str(self.project): {"hasTrustDialogAccepted": True}},
            },
        )

    def write(self, name, content):
        """Write text, or anything else as JSON, to a path below the lab's folder."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content, indent=2), encoding="utf-8")
        return path

    def allow_codex_plugins(self):
        config = self.home / ".codex/config.toml"
        config.write_text(config.read_text().replace("\nplugins = false", "\nplugins = true"))

    def trust_codex_hooks(self):
        """What the user does on Codex's /hooks screen."""
        self.run(sys.executable, Path(__file__).with_name("trust_codex_hooks.py"))

    def run(self, *command, steps=(), stdin="", check=True):
        """Run any command while the model plays `steps`, which mock_model.py describes."""
        done = subprocess.run(
            self._isolated(command, steps),
            input=stdin,
            cwd=self.project,
            env=self.env,
            capture_output=True,
            encoding="utf-8",
            timeout=TIME_LIMIT,
        )
        assert not (check and done.returncode), f"{command} exited {done.returncode}:\n{done.stdout}\n{done.stderr}"
        return done

    def turn(self, host, prompt, steps=(), *, resume=False, flags=()):
        """One headless turn, in a new session or the latest one."""
        if host == "claude":
            words = ["-p", prompt, *["--continue"] * resume, *flags, "--allowedTools", "Bash"]
        elif host == "codex":
            words = ["exec", *["resume", "--last"] * resume, "--skip-git-repo-check", *flags, prompt]
        elif host == "copilot":
            words = ["--allow-all", *["--continue"] * resume, *flags, "-p", prompt]
        elif host == "opencode":
            words = ["run", *["--continue"] * resume, *flags, prompt]
        elif host == "pi":
            words = [*["--continue"] * resume, *flags, "-p", prompt]
        else:
            words = ["-m", "gemini-3.1-pro-preview", "--approval-mode", "yolo"]
            words += [*["--resume", "latest"] * resume, *flags, "-p", prompt]
        return self.run(host, *words, steps=steps)

    def terminal(self, *command, steps=()):
        """Start an interactive command. Use the result in a `with` statement."""
        env = {**self.env, "TERM": "xterm-256color"}
        return Terminal(self._isolated(command, steps), cwd=self.project, env=env, time_limit=TIME_LIMIT)

    def requests(self, kind="main"):
        """The bodies of the latest command's requests to the model."""
        whole_lines = (self.folder / "requests.jsonl").read_text(encoding="utf-8").split("\n")[:-1]
        return [row["body"] for row in map(json.loads, whole_lines) if row["kind"] == kind]

    def transcripts(self, host):
        return sorted(self.home.glob(TRANSCRIPTS[host]))

    def _isolated(self, command, steps):
        script = self.write("steps.json", list(steps) or [{"text": "REPLY_{n}"}])
        log = self.write("requests.jsonl", "")
        unshare = [shutil.which("unshare"), "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
        if os.geteuid():
            unshare.append("--map-root-user")
        return [*unshare, sys.executable, *map(str, (Path(__file__).with_name("inside.py"), script, log, *command))]
