"""What a tool call does, whichever host or API named the tool."""

from __future__ import annotations

from ._json import maybe_json
from ._model import ToolCall
from ._patches import is_only_a_patch, patch_changes
from ._strings import string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ._model import Change

# Names are compared in lower case, without underscores.
_NAMES = {
    "shell": """bash shell sh powershell terminal shellcommand localshell execcommand runshellcommand runcommand
        bashcommand executebash executecommand runterminalcmd runterminalcommand runinterminal runshell runbash
        bashcodeexecution container.exec exec""",
    "edit": """edit multiedit write notebookedit applypatch patch replace writefile editfile create createfile
        writetofile deletefile replacefilecontent multireplacefilecontent replaceinfile strreplace searchreplace
        strreplaceeditor strreplacebasededittool fileeditor""",
    "read": """read view rg grep glob ls list find notebookread webfetch websearch codesearch readfile
        readmanyfiles listdirectory listdir listfiles grepsearch grepfiles searchfilecontent searchfiles filesearch
        findbyname googlewebsearch searchweb readurlcontent viewfile viewfileoutline viewcodeitem viewimage
        codebasesearch browser.search browser.open browser.find""",
    "delegation": """task agent subagent spawnagent invokeagent invokesubagent browsersubagent delegatetoagent
        codebaseinvestigator generalist""",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_COMMAND_KEYS = {
    "shell": ("command", "cmd", "CommandLine", "keystrokes", "commands", "script", "input"),
    "read": ("pattern", "query", "Query", "Pattern", "url", "Url", "prompt"),
    "delegation": ("prompt", "message", "task", "Task", "objective", "request", "description"),
}
_PATH_KEYS = (
    *("file_path", "path", "filePath", "absolute_path", "notebook_path", "dir_path", "target_file", "filename"),
    *("TargetFile", "AbsolutePath", "DirectoryPath", "SearchPath", "SearchDirectory"),
)
_OLD_KEYS = ("old_string", "oldString", "oldText", "old_str", "TargetContent")
_NEW_KEYS = (
    *("new_string", "newString", "newText", "new_str", "ReplacementContent"),
    *("content", "CodeContent", "file_text", "new_source", "insert_text"),
)
_PATCH_KEYS = ("input", "patchText", "patch")
_SHELLS = frozenset({"bash", "sh", "zsh", "dash", "fish", "pwsh", "powershell", "cmd"})


def describe(name: str, arguments: Any) -> ToolCall:
    """A call that has no result yet. The arguments are a mapping, JSON text, or free text."""
    if isinstance(arguments, str):
        arguments = parsed if isinstance(parsed := maybe_json(arguments), dict) else {"input": arguments}
    elif not isinstance(arguments, dict):
        arguments = {}
    kind = _KINDS.get(name.rpartition("__")[2].lower().replace("_", ""), "other")
    if kind == "edit" and arguments.get("command") == "view":
        kind = "read"
    call = ToolCall(name=name, kind=kind, state="pending", arguments=arguments)
    if kind == "shell":
        _describe_command(call, arguments)
    elif kind == "delegation":
        call.command = _first(arguments, _COMMAND_KEYS[kind]) or ""
    elif kind == "read":
        call.command = _first(arguments, _COMMAND_KEYS[kind]) or ""
        call.path = _first(arguments, _PATH_KEYS) or ""
    elif kind == "edit":
        call.changes = _changes(arguments)
        call.path = call.changes[0][0] if call.changes else ""
    return call


def _first(arguments: Mapping[str, Any], keys: tuple[str, ...]) -> str | None:
    for key in keys:
        if key in arguments and isinstance(value := arguments[key], str):
            return value
    return None


def _describe_command(call: ToolCall, arguments: Mapping[str, Any]) -> None:
    key = next((key for key in _COMMAND_KEYS["shell"] if key in arguments), "")
    command = arguments.get(key)
    if isinstance(command, list):
        words = [string(word) for word in command]
        command = "\n".join(words) if key == "commands" else _command_line(words)
    call.command = string(command).strip()
    if "*** Begin Patch" in call.command and "apply_patch" in call.command:
        call.changes = patch_changes(call.command)
        if call.changes and is_only_a_patch(call.command):
            call.kind, call.path, call.command = "edit", call.changes[0][0], ""


def _command_line(words: list[str]) -> str:
    """The script that an argument list hands to a shell, or else the list as one would type it."""
    program = words[0].replace("\\", "/").rpartition("/")[2].lower().removesuffix(".exe") if words else ""
    if program in _SHELLS and len(words) > 2 and words[-2].lower() in ("-c", "-lc", "-ic", "-command", "/c"):
        return words[-1]
    if program == "apply_patch":
        return "\n".join(words)
    import shlex

    return shlex.join(words)


def _changes(arguments: Mapping[str, Any]) -> tuple[Change, ...]:
    path = _first(arguments, _PATH_KEYS)
    if path is None:
        return patch_changes(_first(arguments, _PATCH_KEYS) or "")
    edits = arguments.get("edits") or arguments.get("ReplacementChunks")
    pieces: list[Any] | None = [edit for edit in edits if isinstance(edit, dict)] if isinstance(edits, list) else None
    return tuple((path, _first(piece, _OLD_KEYS), _first(piece, _NEW_KEYS)) for piece in pieces or [arguments])
