import pytest

from support.logs import PATCH, Claude
from thought_trace import parse

HUNK = ("a.py", "keep\nold", "keep\nnew")


def call_of(name, arguments):
    return (
        parse(Claude().user("Go").block(type="tool_use", id="t", name=name, input=arguments).rows)
        .turns[0]
        .tool_calls[0]
    )


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("shell", {"command": ["git", "commit", "-m", "a b"]}, ("shell", "git commit -m 'a b'", "")),
        ("shell", {"command": ["C:\\pwsh.exe", "-NoProfile", "-Command", "ls"]}, ("shell", "ls", "")),
        ("mcp__acp__Bash", {"command": "ls"}, ("shell", "ls", "")),
        ("Grep", {"pattern": "x", "path": "src"}, ("read", "x", "src")),
        ("str_replace_editor", {"command": "view", "path": "a"}, ("read", "", "a")),
        ("Agent", {"description": "Short", "prompt": "Long"}, ("delegation", "Long", "")),
        ("TodoWrite", {"todos": []}, ("other", "", "")),
        ("shell", {"command": ["apply_patch", PATCH]}, ("edit", "", "a.py")),
        ("Bash", {"command": f"cd src && apply_patch <<'E'\n{PATCH}\nE"}, ("edit", "", "a.py")),
    ],
)
def test_kind_command_and_path(name, arguments, expected):
    call = call_of(name, arguments)
    assert (call.kind, call.command, call.path) == expected


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Edit", {"file_path": "a", "old_string": "x", "new_string": ""}),
        ("MultiEdit", {"file_path": "a", "edits": [{"old_string": "x", "new_string": ""}]}),
        ("edit", {"filePath": "a", "oldString": "x", "newString": ""}),
        ("edit", {"path": "a", "oldText": "x", "newText": ""}),
        ("replace_file_content", {"TargetFile": "a", "TargetContent": "x", "ReplacementContent": ""}),
        ("apply_patch", "*** Begin Patch\n*** Update File: a\n@@\n-x\n*** End Patch"),
    ],
)
def test_an_edit_is_the_same_change_on_every_host(name, arguments):
    assert call_of(name, arguments).changes == (("a", "x", ""),)


def test_a_patch_adds_deletes_and_moves():
    sections = "Add File: new\n+a\n+b", "Delete File: gone", "Update File: from", "Move to: to\n@@\n-x\n+y\n@@\n+z"
    patch = "\n*** ".join(["*** Begin Patch", *sections, "End of File", "End Patch"])
    moved = ("from", None, ""), ("to", "x", "y"), ("to", "", "z")
    assert call_of("apply_patch", patch).changes == (("new", "", "a\nb"), ("gone", None, ""), *moved)


def test_a_command_that_patches_and_then_tests_is_a_command_with_changes():
    call = call_of("Bash", {"command": f"apply_patch <<E\n{PATCH}\nE\npytest"})
    assert (call.kind, call.changes) == ("shell", (HUNK,))
