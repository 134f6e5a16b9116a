"""The four skills of the cycle, and the protocol block that points to them."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from thought_cycle._cli import build_parser

OCCASIONS = {
    "before-turn": ["start of a turn", "tool result", "pause", "topic"],
    "open-mind": ["before stating a fact or a status"],
    "pre-response-selfcheck": ["before sending"],
    "sleep-marks": ["at a break"],
}


@pytest.fixture(params=OCCASIONS)
def skill(request, repo):
    return repo / request.param / "SKILL.md"


def text(path):
    return path.read_text(encoding="utf-8")


def test_a_skill_copied_alone_passes_the_reference_validator(skill):
    pytest.importorskip("skills_ref", reason="the validator needs Python 3.11")
    folder = Path(skill.parent.name)
    folder.mkdir()
    shutil.copy(skill, folder)
    validator = shutil.which("agentskills", path=Path(sys.executable).parent) or "agentskills"
    done = subprocess.run([validator, "validate", str(folder)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_skill_stays_under_500_words(skill):
    assert len(text(skill).split()) < 500


def test_the_description_says_when_to_use_it(skill):
    (description,) = re.findall(r"^description: (Use .*)", text(skill), re.MULTILINE)
    assert [words for words in OCCASIONS[skill.parent.name] if words not in description] == []
    assert ": " not in description  # some installers skip a skill whose description is not plain YAML


def test_every_command_and_flag_that_a_skill_names_exists(skill):
    named = re.findall(r"(?:^|`)thought-cycle ([^`\n<]+)", text(skill), re.MULTILINE)
    assert named
    parsers = []
    for words in map(shlex.split, named):
        parser = build_parser(words[0])
        assert callable(parser.parse_args(words).run)
        parsers.append((parser, words))
    for flag in re.findall(r"`(--[^`]+)`", text(skill)):
        assert any(not parser.parse_known_args([*words, *shlex.split(flag)])[1] for parser, words in parsers), flag


def test_a_skill_needs_no_other_file_and_says_what_to_do_without_readable_thinking(skill):
    assert not re.search(r"\]\(|```python", text(skill))
    assert "\n## If your thinking is not readable\n" in text(skill)


def test_a_skill_never_asks_for_reasoning_in_a_reply(skill):
    asks = r"(?i)\b(show|print|paste|quote|reproduce|repeat|include|share) your (\w+ )?(thinking|reasoning)"
    assert not re.search(asks, text(skill))


@pytest.mark.parametrize("name", ["CLAUDE.md", "AGENTS.md"])
def test_the_protocol_block_has_one_source(repo, name):
    assert text(repo / name) == text(repo / "thought_cycle/protocol.md"), f"cp thought_cycle/protocol.md {name}"


def test_the_protocol_block_is_short_and_names_each_skill(repo):
    block = text(repo / "thought_cycle/protocol.md")
    assert sorted(re.findall(r"skill `(.*?)`", block)) == sorted(OCCASIONS)
    assert len(block.split()) < 150
