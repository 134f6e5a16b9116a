"""The `apply_patch` format of Codex and OpenCode, as changes."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._model import Change


def patch_changes(text: str) -> tuple[Change, ...]:
    """A change for each hunk, its context lines included. A move is a deletion and changes to the new path."""
    changes: list[Change] = []
    for section in text.split("\n*** ")[1:]:
        heading, _, body = section.partition("\n")
        action, _, path = heading.strip().partition(": ")
        if action == "Delete File":
            changes.append((path, None, ""))
        elif action == "Update File" and not body:
            changes.append((path, None, None))
        elif action in ("Add File", "Update File", "Move to"):
            if action == "Move to" and changes:
                changes[-1] = (changes[-1][0], None, "")
            changes += hunks(path, body) or [(path, None, None)]
    return tuple(changes)


def is_only_a_patch(command: str) -> bool:
    """True for a shell command that applies a patch and, apart from `cd`, runs nothing else."""
    before = command.partition("apply_patch")[0].strip()
    after = command.rpartition("*** End Patch")[2]
    changes_folder = before.startswith("cd ") and before.count("&&") == 1 and before.endswith("&&")
    return (not before or changes_folder) and len(after.split()) <= 1


def hunks(path: str, body: str) -> list[Change]:
    groups: list[list[str]] = [[]]
    for line in body.split("\n") if body else ():
        if line.startswith("@@"):
            groups.append([])
        else:
            groups[-1].append(line)
    return [(path, _side(lines, "+"), _side(lines, "-")) for lines in groups if lines]


def _side(lines: list[str], left_out: str) -> str:
    return "\n".join(line[1:] for line in lines if not line.startswith(left_out))
