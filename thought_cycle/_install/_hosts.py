"""Where each agent keeps its settings, skills and instructions."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import NamedTuple


class Setting(NamedTuple):
    keys: tuple[str, ...]
    value: object


class Host(NamedTuple):
    name: str
    title: str
    settings_files: tuple[str, ...]  # the first is ours to edit; later ones override it
    hooks_file: str
    instructions_file: str
    skills_parent: str | None  # beside the host's own folder; None means inside it
    hook_fields: dict[str, object]
    hooks_off: Setting
    if_thinking_is_missing: str  # although it is turned on
    folder_variable: str = ""
    home_variable: str = ""
    thinking: Setting | None = None  # None: readable as it is
    plugin_switch: tuple[str, ...] | None = None
    disabled_hooks: tuple[str, ...] | None = None  # a list of names
    reads_comments: bool = False
    reads_byte_order_mark: bool = False


PLUGIN = "thought-cycle@thought-cycle"

HOSTS = {
    host.name: host
    for host in (
        Host(
            name="claude",
            title="Claude Code",
            settings_files=("settings.json", "settings.local.json"),
            hooks_file="settings.json",
            instructions_file="CLAUDE.md",
            skills_parent=None,
            hook_fields={"timeout": 10, "statusMessage": "thought-cycle"},
            hooks_off=Setting(("disableAllHooks",), True),
            if_thinking_is_missing="`claude -p` needs `--thinking-display summarized`; editors may store none",
            folder_variable="CLAUDE_CONFIG_DIR",
            thinking=Setting(("showThinkingSummaries",), True),
            plugin_switch=("enabledPlugins", PLUGIN),
            reads_byte_order_mark=True,
        ),
        Host(
            name="codex",
            title="Codex",
            settings_files=("config.toml",),
            hooks_file="hooks.json",
            instructions_file="AGENTS.md",
            skills_parent=".agents",
            hook_fields={"timeout": 10, "statusMessage": "thought-cycle"},
            hooks_off=Setting(("features", "hooks"), False),
            if_thinking_is_missing="some models give no summary, or only headings, whatever the setting; try another",
            folder_variable="CODEX_HOME",
            thinking=Setting(("model_reasoning_summary",), "detailed"),
            plugin_switch=("plugins", PLUGIN, "enabled"),
        ),
        Host(
            name="gemini",
            title="Gemini CLI",
            settings_files=("settings.json",),
            hooks_file="settings.json",
            instructions_file="GEMINI.md",
            skills_parent=".agents",  # it reads Codex's folder too, so a copy of its own would double every skill
            hook_fields={"timeout": 10_000, "name": "thought-cycle"},
            hooks_off=Setting(("hooksConfig", "enabled"), False),
            if_thinking_is_missing="choose a model that thinks",
            home_variable="GEMINI_CLI_HOME",
            disabled_hooks=("hooksConfig", "disabled"),
            reads_comments=True,
        ),
    )
}


class Place(NamedTuple):
    """One host's files, for the user or for a project."""

    host: Host
    project: Path | None = None

    @property
    def folder(self) -> Path:
        moved = None if self.project else _path_in(self.host.folder_variable)
        return moved or self._base / f".{self.host.name}"

    @property
    def hooks_file(self) -> Path:
        return self.folder / self.host.hooks_file

    @property
    def settings_file(self) -> Path:
        return self.folder / self.host.settings_files[0]

    @property
    def settings_in_force(self) -> list[Path]:
        """Weakest first."""
        if not self.project:
            return [self.settings_file]
        return [Place(self.host).settings_file, *(self.folder / name for name in self.host.settings_files)]

    @property
    def skills_folder(self) -> Path:
        return (self._base / self.host.skills_parent if self.host.skills_parent else self.folder) / "skills"

    @property
    def instructions_file(self) -> Path:
        return (self.project or self.folder) / self.host.instructions_file

    @property
    def _base(self) -> Path:
        return self.project or _path_in(self.host.home_variable) or Path.home()


def is_present(host: Host, project: Path | None) -> bool:
    return Place(host).folder.is_dir() or Place(host, project).folder.is_dir() or bool(shutil.which(host.name))


def _path_in(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(os.path.abspath(os.path.expanduser(value))) if value else None
