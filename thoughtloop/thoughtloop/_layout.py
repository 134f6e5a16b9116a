"""Where the pack is, what it holds, and the form in which each host needs it."""

from __future__ import annotations

from pathlib import Path

ORCHESTRATOR = "thoughtloop"
STAGE_SKILLS = ("gapfinder", "discover", "investigate", "decide", "verify", "review", "handoff")
SKILLS = (ORCHESTRATOR, *STAGE_SKILLS)
STAGES = (*STAGE_SKILLS, "execute", "judge", "correct")
VERDICTS = ("PASS", "FAIL", "UNKNOWN")


def pack_folder() -> Path:
    """The folder that holds `skills/` and the plugin manifests."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "_pack"
    return in_wheel if in_wheel.is_dir() else package.parent


def skill_files(host: str) -> dict[str, bytes]:
    """The files for a host's skills folder, by relative path such as `verify/SKILL.md`.

    For `claude`, every skill but the orchestrator gains the key that stops it from starting by itself.
    The Agent Skills format forbids that key, so the source cannot hold it.
    """
    skills = pack_folder() / "skills"
    paths = sorted(path for name in SKILLS for path in (skills / name).rglob("[!.]*") if path.is_file())
    files = {path.relative_to(skills).as_posix(): path.read_bytes() for path in paths}
    if host == "claude":
        for name in STAGE_SKILLS:
            page = f"{name}/SKILL.md"
            files[page] = files[page].replace(b"\n---", b"\ndisable-model-invocation: true\n---", 1)
    return files
