"""The manual's examples run, its links lead somewhere, and its command reference is the commands' own help."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from thought_cycle._commands import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob(".github/*.md")]
)


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", text(page), re.DOTALL | re.MULTILINE)


def prose(page):
    return re.sub(r"^```.*?^```$", "", text(page), flags=re.DOTALL | re.MULTILINE)


# The examples for agent frameworks need fake models, which tests/frameworks/test_recipes.py gives them.
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python") and page != "docs/your-agent.md"])
def test_python_examples_run(page):
    Path("example.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    done = subprocess.run([sys.executable, "-X", "utf8", "example.py"], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def test_the_readme_shows_what_the_demo_prints(cli):
    (example,) = blocks("README.md", "console")
    command, *shown = example.splitlines()
    printed = cli(*shlex.split(command)[2:]).stdout.splitlines()
    assert len(shown) > 8
    assert [line for line in shown if line not in printed] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", line.lower()).replace(" ", "-") for line in headings]


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if page.startswith("docs/") and f"({page})" not in text("README.md")] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_has_exactly_the_flags_of_each_command(cli, command):
    helps = [
        cli(command, *sub, "--help").stdout
        for sub in ([["validate"], ["metrics"], ["eval"]] if command == "loop" else [[]])
    ]
    flags = set(re.findall(r"^  (--[a-z-]+)", "\n".join(helps), re.MULTILINE))
    section = text("docs/commands.md").split(f"\n## {command}\n")[1].split("\n## ")[0]
    first_cells = "\n".join(re.findall(r"^\| (.*?) \|", section, re.MULTILINE))
    assert set(re.findall(r"--[a-z-]+", first_cells)) == flags
