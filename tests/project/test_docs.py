"""The manual's examples run, its links lead somewhere, and its command reference is the commands' own help."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import open_mind
import thought_trace
from support.sessions import FALSE_CLAIM, store
from thought_cycle._cli import build_parser
from thought_cycle._commands import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.md", "docs/*.md", ".github/*.md", "*/README.md")
    for path in ROOT.glob(pattern)
    if path.parent.name != ".pytest_cache"
)
# These need a model, an agent or a download. test_installation.py, tests/e2e and .ci/run cover the scripts among them.
NOT_OFFLINE = re.compile(
    r"--(model|review|runner|a)\b|^(claude|codex|pip|pipx|bash (install|test)\.sh|tests/e2e/run\.sh|git clone) ?"
)


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```$", text(page), re.DOTALL | re.MULTILINE)


def prose(page):
    return re.sub(r"^```.*?^```$", "", text(page), flags=re.DOTALL | re.MULTILINE)


def shell_examples(page):
    """Each command of the page's `sh` and `console` blocks, with the lines of output that are shown for it."""
    for block in blocks(page, "sh|console"):
        block = block.replace("\\\n", "")
        examples = re.split(r"^\$ ", block, flags=re.MULTILINE) if block.startswith("$ ") else block.splitlines()
        for command, *shown in map(str.splitlines, filter(None, examples)):
            if not command.startswith("#"):
                yield command, shown


def offline_examples(page):
    return [(command, shown) for command, shown in shell_examples(page) if not NOT_OFFLINE.search(command)]


def quoted_commands(page):
    """The arguments of each `thought-cycle` command in the page's code blocks and sentences."""
    code = [command for command, _ in shell_examples(page)]
    code += "\n".join(blocks(page, "yaml")).splitlines()
    # In a synopsis, optional parts stand in brackets, and a table escapes the bar between choices.
    code += [re.sub(r"[\[\]]|\.\.\.|\\\|\S+", "", span) for span in re.findall(r"`([^`]+)`", prose(page))]
    for line in code:
        if found := re.search(r"(?:^|[|&:] )\s*thought-cycle\s(.*)", line, re.DOTALL):
            yield shlex.split(re.split(r" [|<>&]", found[1])[0], comments=True)


@pytest.fixture
def terminal(home, tmp_path):
    """Runs a shell command in a project that has a branch and an agent's session, and answers yes if it asks."""
    pty = pytest.importorskip("pty")
    for program in ("git", "sh"):  # PATH holds nothing else, so no example can start an agent
        (tmp_path / program).symlink_to(shutil.which(program))
    (tmp_path / "thought-cycle").write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m thought_cycle "$@"\n')
    (tmp_path / "thought-cycle").chmod(0o755)
    keyboard, stdin = pty.openpty()

    def run(command):
        os.write(keyboard, b"y\n")
        env = {**os.environ, "PATH": str(tmp_path), "PYTHONIOENCODING": "utf-8"}
        done = subprocess.run(command, shell=True, stdin=stdin, env=env, capture_output=True, timeout=120)
        return done.returncode, (done.stdout + done.stderr).decode()

    commit = "git -c user.name=A -c user.email=a@example.invalid commit --allow-empty -m Work"
    assert run(f"git init -b main && {commit} && git checkout -b fix && {commit}")[0] == 0
    store(home, Path.cwd(), "work", {**FALSE_CLAIM, "branch": "fix", "edit": "cart.py", "time": "2099-01-01T00:00:00Z"})
    Path("thoughtloop").mkdir()
    shutil.copy(ROOT / "thoughtloop/sample-log.jsonl", "thoughtloop")
    yield run
    os.close(keyboard)
    os.close(stdin)


# The examples for agent frameworks need fake models, which tests/frameworks/test_recipes.py gives them.
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python") and page != "docs/your-agent.md"])
def test_python_examples_run(page):
    Path("example.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    done = subprocess.run([sys.executable, "-X", "utf8", "example.py"], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", list(filter(offline_examples, PAGES)))
def test_shell_examples_run_and_print_what_is_shown(terminal, page):
    for command, shown in offline_examples(page):
        status, printed = terminal(command)
        # An example that shows its output may show a check that fails.
        assert status in ((0, 1) if shown else (0,)), f"{command}\n{printed}"
        assert [line for line in shown if line not in ["", "...", *printed.splitlines()]] == [], printed


@pytest.mark.parametrize("page", [page for page in PAGES if any(quoted_commands(page))])
def test_the_parser_accepts_every_command_that_a_page_quotes(page, capsys):
    for words in quoted_commands(page):
        # A sentence may name a command without its arguments.
        words += ["--help"] if len(words) == 1 else []
        try:
            build_parser(words[0]).parse_args(words)
        except SystemExit as stop:
            assert stop.code == 0, f"{shlex.join(words)}: {capsys.readouterr().err}"


@pytest.mark.parametrize("skill", [*(path.parent.name for path in sorted(ROOT.glob("*/SKILL.md"))), "thoughtloop"])
def test_each_skills_folder_shows_one_python_call(skill):
    assert len(blocks(f"{skill}/README.md", "python")) == 1


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", line.lower()).replace(" ", "-") for line in headings]


def test_the_readme_opens_with_a_reply_of_the_demo_and_its_receipt():
    turn = thought_trace.read(ROOT / "thought_cycle/demo.jsonl").turns[-1]
    assert f"> {turn.response}\n" in text("README.md")
    assert blocks("README.md", "text") == [f"[thought-cycle] {open_mind.receipt(turn).text}\n"]


def test_the_example_of_a_new_rule_needs_only_its_file():
    page = "docs/architecture.md"
    shutil.copytree(Path(open_mind.__file__).parent, "open_mind")
    Path("open_mind/_rules/unreported_merge.py").write_text(*blocks(page, "py"), encoding="utf-8")
    program = (
        "import json, sys, open_mind; from support.cases import turn_of\n"
        "print(json.dumps([[finding.code for finding in open_mind.Comparator.compare_turn(turn_of(case)).findings]"
        " for case in map(json.loads, sys.argv[1:])]))"
    )
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([".", str(ROOT / "tests")])}
    printed = subprocess.check_output([sys.executable, "-c", program, *blocks(page, "json")], env=env)
    assert json.loads(printed) == [["unreported-merge"], []]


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
