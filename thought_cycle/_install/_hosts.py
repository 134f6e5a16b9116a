"""Where each agent keeps its settings, skills and instructions. The installer knows an agent only from this table."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import NamedTuple


class Setting(NamedTuple):
    keys: tuple[str, ...]
    value: object


class Host(NamedTuple):
    name: str  # also the name of its program
    title: str
    log_format: str  # what thought_trace calls its sessions
    user_folder: str  # below the home folder
    project_folder: str
    # Inside that folder. A file that is named thought-cycle.* is ours alone; in any other we only add entries.
    hooks_file: str
    # The agent reads only one of its instruction files: the first that exists.
    user_instructions: tuple[str, ...]  # inside its folder, or from ~
    project_instructions: tuple[str, ...]
    hides_agents_md: str = ""  # a file beside AGENTS.md that makes the agent skip it
    settings_files: tuple[str, ...] = ()  # we edit the first; in a project, later ones override it
    skills_parent: str | None = ".agents"  # beside the agent's own folder, and shared with others; None means inside
    hook_fields: tuple[tuple[str, object], ...] = ()
    folder_variable: str = ""  # moves the user's folder; NAME/sub stands for a folder inside the one that it names
    home_variable: str = ""
    thinking: Setting | None = None  # None: its thinking is readable without a setting
    if_thinking_is_missing: str = "choose a model that shows its thinking"
    plugin_switch: tuple[str, ...] | None = None  # {} stands for the plugin
    hooks_off: Setting | None = None
    disabled_hooks: tuple[str, ...] | None = None  # a list of hooks' names
    policy: str = ""  # how an organisation can forbid the user's hooks
    runs_project_hooks_of: str = ""  # another agent
    has_git_bash_option: bool = False  # on Windows it prefers Git Bash to PowerShell
    reads_comments: bool = False
    reads_byte_order_mark: bool = False
    needs_trusted_project: bool = True
    needs_trusted_hooks: bool = False
    reminder: str = ""  # shown after every install


PLUGIN = "thought-cycle@thought-cycle"
THOUGHTLOOP_PLUGIN = "thoughtloop@thought-cycle"

HOSTS = {
    host.name: host
    for host in (
        Host(
            name="claude",
            title="Claude Code",
            log_format="claude-code",
            user_folder=".claude",
            project_folder=".claude",
            hooks_file="settings.json",
            user_instructions=("CLAUDE.md",),
            project_instructions=("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"),
            hides_agents_md="CLAUDE.local.md",
            settings_files=("settings.json", "settings.local.json"),
            skills_parent=None,
            hook_fields=(("timeout", 10), ("statusMessage", "thought-cycle")),
            folder_variable="CLAUDE_CONFIG_DIR",
            thinking=Setting(("showThinkingSummaries",), True),
            if_thinking_is_missing="run `claude -p` with `--thinking-display summarized`; "
            "Claude Code inside an editor may store no thinking at all",
            plugin_switch=("enabledPlugins", "{}"),
            hooks_off=Setting(("disableAllHooks",), True),
            policy="allowManagedHooksOnly in Claude Code's managed settings",
            has_git_bash_option=True,
            reads_byte_order_mark=True,
            needs_trusted_project=False,
            reminder="If you use `claude -p`, add `--thinking-display summarized`. Without it, the thinking is blank.",
        ),
        Host(
            name="codex",
            title="Codex",
            log_format="codex",
            user_folder=".codex",
            project_folder=".codex",
            hooks_file="hooks.json",
            user_instructions=("AGENTS.md",),
            project_instructions=("AGENTS.md",),
            hides_agents_md="AGENTS.override.md",
            settings_files=("config.toml",),
            hook_fields=(("timeout", 10), ("statusMessage", "thought-cycle")),
            folder_variable="CODEX_HOME",
            thinking=Setting(("model_reasoning_summary",), "detailed"),
            if_thinking_is_missing="try another model: some give only headings, or nothing, whatever the setting",
            plugin_switch=("plugins", "{}", "enabled"),
            hooks_off=Setting(("features", "hooks"), False),
            policy="allow_managed_hooks_only in Codex's requirements.toml",
            needs_trusted_hooks=True,
        ),
        Host(
            name="gemini",
            title="Gemini CLI",
            log_format="gemini-cli",
            user_folder=".gemini",
            project_folder=".gemini",
            hooks_file="settings.json",
            user_instructions=("GEMINI.md",),
            project_instructions=("GEMINI.md",),
            settings_files=("settings.json",),
            hook_fields=(("timeout", 10_000), ("name", "thought-cycle")),
            home_variable="GEMINI_CLI_HOME",
            hooks_off=Setting(("hooksConfig", "enabled"), False),
            disabled_hooks=("hooksConfig", "disabled"),
            reads_comments=True,
        ),
        Host(
            name="copilot",
            title="Copilot CLI",
            log_format="copilot-cli",
            user_folder=".copilot",
            project_folder=".github",
            hooks_file="hooks/thought-cycle.json",
            user_instructions=("copilot-instructions.md",),
            project_instructions=(".github/copilot-instructions.md",),
            hook_fields=(("timeoutSec", 10),),
            folder_variable="COPILOT_HOME",
            runs_project_hooks_of="claude",
        ),
        Host(
            name="opencode",
            title="OpenCode",
            log_format="opencode",
            user_folder=".config/opencode",
            project_folder=".opencode",
            hooks_file="plugins/thought-cycle.js",
            user_instructions=("AGENTS.md", "~/.claude/CLAUDE.md"),
            project_instructions=("AGENTS.md", "CLAUDE.md"),
            folder_variable="XDG_CONFIG_HOME/opencode",
            needs_trusted_project=False,
        ),
        Host(
            name="pi",
            title="pi",
            log_format="pi",
            user_folder=".pi/agent",
            project_folder=".pi",
            hooks_file="extensions/thought-cycle.js",
            user_instructions=("AGENTS.md", "CLAUDE.md"),
            project_instructions=("AGENTS.md", "CLAUDE.md"),
            hides_agents_md="AGENTS.override.md",
            folder_variable="PI_CODING_AGENT_DIR",
        ),
    )
}


class Place(NamedTuple):
    """One agent's files, for the user or for a project."""

    host: Host
    project: Path | None = None

    @property
    def folder(self) -> Path:
        if self.project:
            return self.project / self.host.project_folder
        variable, _, inside = self.host.folder_variable.partition("/")
        moved = _path_in(variable)
        return moved / inside if moved else self._base / self.host.user_folder

    @property
    def hooks_file(self) -> Path:
        return self.folder / self.host.hooks_file

    @property
    def settings_file(self) -> Path:
        return self.folder / self.host.settings_files[0]

    @property
    def settings_in_force(self) -> list[Path]:
        """A later file overrides an earlier one."""
        users = [Place(self.host).folder / name for name in self.host.settings_files[:1]]
        return users + [self.folder / name for name in self.host.settings_files if self.project]

    @property
    def skills_folder(self) -> Path:
        return (self._base / self.host.skills_parent if self.host.skills_parent else self.folder) / "skills"

    @property
    def instruction_files(self) -> list[Path]:
        names = self.host.project_instructions if self.project else self.host.user_instructions
        return [(self.project or self.folder) / os.path.expanduser(name) for name in names]

    @property
    def _base(self) -> Path:
        return self.project or _path_in(self.host.home_variable) or Path.home()


def is_present(host: Host, project: Path | None) -> bool:
    # A folder such as .github is not named for the agent, and does not show that anyone uses it.
    in_project = project is not None and (project / f".{host.name}").is_dir()
    return Place(host).folder.is_dir() or in_project or bool(shutil.which(host.name))


def _path_in(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(os.path.abspath(os.path.expanduser(value))) if value else None
