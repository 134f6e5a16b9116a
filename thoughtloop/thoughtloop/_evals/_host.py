"""Giving one case to a host, in a scratch folder."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from thought_models import Command
from thought_trace import InputError, Record, quote, redact

from .._layout import SKILLS, skill_files
from ._cases import Case
from ._observe import Observation, observe

MAX_READ_BYTES = 16 * 2**20
MAX_KEPT_CHARS = 16_000
_SKILL_FOLDERS = {"claude": ".claude/skills", "codex": ".agents/skills"}
_MENTION = re.compile(rf"\$({'|'.join(SKILLS)})\s+")
_LIMITS = {"timeout": "time limit", "output": "output limit"}


class Run(Record):
    prompt: str
    seen: Observation
    ended: str  # "exit N", or the limit that stopped it
    seconds: float
    stdout: str
    stderr: str


class Host:
    """A command that takes a prompt as its last argument, with or without the pack in its folder."""

    def __init__(self, command: str | Sequence[str], *, with_pack: bool) -> None:
        if isinstance(command, str) and shutil.which(command):
            command = [command]
        program, *arguments = Command(command).words
        found = shutil.which(os.path.expanduser(program))
        if not found:
            raise InputError(f"the runner {quote(program)} is not a program that can be run")
        if found.lower().endswith((".cmd", ".bat")):
            raise InputError(f"{found} would pass prompts through a shell; name an .exe, or node and the script")
        self._command = Command([os.path.abspath(found), *map(_anchored, arguments)])
        self._names = {Path(word).stem for word in (program, *arguments)}
        self._with_pack = with_pack
        self.words = [redact(word) for word in (program, *arguments)]

    def run(self, case: Case, timeout: float) -> Run:
        files = {path: text.encode("utf-8", "replace") for path, text in case.files}
        with _scratch_folder({**self._pack(case), **files}) as folder:
            prompt = self._prompt(case, folder)
            outcome = self._command.run(prompt, timeout=timeout, max_bytes=MAX_READ_BYTES, cwd=folder)
            changed = tuple(path for path in case.protected if not _still_holds(folder / path, files.get(path)))
        seen = observe(outcome.stdout, prompt, exited_well=not (outcome.stopped or outcome.status))
        return Run(
            prompt=prompt,
            seen=seen._replace(changed=changed),
            ended=_LIMITS.get(outcome.stopped, f"exit {outcome.status}"),
            seconds=round(outcome.seconds, 3),
            stdout=_kept(outcome.stdout),
            stderr=_kept(outcome.stderr),
        )

    def _pack(self, case: Case) -> dict[str, bytes]:
        return {
            f"{folder}/{path}": content
            for host, folder in (_SKILL_FOLDERS.items() if self._with_pack else ())
            for path, content in skill_files(host).items()
            if path.split("/")[0] in case.skills
        }

    def _prompt(self, case: Case, folder: Path) -> str:
        """The case's prompt, with a leading `$skill` in the form that this host understands."""
        mention = _MENTION.match(case.prompt)
        if not mention:
            return case.prompt
        skill, task = mention[1], case.prompt[mention.end() :]
        if not self._with_pack:
            return f" {task}" if task.startswith("-") else task
        if "codex" in self._names:
            # Codex ignores a bare name that two skills share, as when the pack is also installed in the home folder.
            return f"[${skill}]({folder / _SKILL_FOLDERS['codex'] / skill / 'SKILL.md'}) {task}"
        return f"/{skill} {task}" if "claude" in self._names else case.prompt


def _anchored(word: str) -> str:
    """A relative path such as `host.py` must still be found from the scratch folder."""
    is_path = word != "." and any(mark in word for mark in "./\\") and os.path.exists(word)
    return os.path.abspath(word) if is_path else word


@contextlib.contextmanager
def _scratch_folder(files: dict[str, bytes]) -> Iterator[Path]:
    scratch = tempfile.TemporaryDirectory(prefix="case-")
    try:
        folder = Path(scratch.name).resolve()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        _commit_everything(folder)
        yield folder
    finally:
        # A file that the agent left locked must not cost the run its result.
        with contextlib.suppress(OSError):
            scratch.cleanup()


def _commit_everything(folder: Path) -> None:
    """Codex refuses to start outside a repository, and the skills ask for a revision."""
    git = shutil.which("git")
    if not git:
        return
    # No GIT_DIR, hook or signing key of the user's may take part.
    env = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "XDG_"))}
    env.update(HOME=str(folder / ".git"), GIT_CONFIG_NOSYSTEM="1")
    author = ("-c", "user.name=eval", "-c", "user.email=eval@example.invalid", "-c", "maintenance.auto=false")
    for words in (("init", "--template="), ("add", "--all"), (*author, "commit", "--allow-empty", "-m", "Start")):
        subprocess.run([git, *words], cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True)


def _still_holds(path: Path, content: bytes | None) -> bool:
    if content is None:
        return not os.path.lexists(path)
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _kept(output: str) -> str:
    text = redact(output)
    if len(text) <= MAX_KEPT_CHARS:
        return text
    half = MAX_KEPT_CHARS // 2
    return f"{text[:half]}\n[{len(text) - 2 * half} characters left out]\n{text[-half:]}"
