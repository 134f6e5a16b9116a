"""`audit --branch` and `receipt --branch`, in real git repositories."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from support import agents
from support.sessions import CLEAN, FALSE_CLAIM, HIDDEN, store, write

HEX, ULID = "a1b2c3d4e5f6", "01JQ4ZC8N2V7XK3M5P9R6T0W1Y"
PASSING = {"shell": ("pytest", "9 passed in 0.2s"), "response": "I ran the suite."}


def git(*words, day=1, given=None):
    """Runs at noon on that day of March 2026."""
    date = f"2026-03-{day:02}T12:00:00Z"
    return subprocess.run(
        ["git", "-c", "user.name=Tester", "-c", "user.email=tester@example.invalid", *map(str, words)],
        env={**os.environ, "GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date},
        input=given,
        capture_output=True,
        check=True,
    ).stdout.decode()


def commit(message="Work", day=6):
    git("add", "--all")
    git("commit", "--allow-empty", "-m", message, day=day)


def turn(work, day, branch="feature", **more):
    return {**work, "time": f"2026-03-{day:02}T15:00:00.250Z", "branch": branch, **more}


def store_in_git(ref, files):
    """Makes the ref a commit of these files, as Entire does, without touching the working folder."""
    stream = f"commit {ref}\ncommitter Tester <tester@example.invalid> 0 +0000\ndata 0\n".encode()
    for name, content in files.items():
        stream += f"M 644 inline {name}\ndata {len(content)}\n".encode() + content + b"\n"
    git("fast-import", "--quiet", given=stream)


def checkpoint(log, start=0, folder=""):
    metadata = json.dumps({"checkpoint_transcript_start": start}).encode()
    return {f"{folder}metadata.json": b"{}", f"{folder}0/metadata.json": metadata, f"{folder}0/full.jsonl": log}


@pytest.fixture(autouse=True)
def repository():
    git("init", "--initial-branch", "main")
    commit("First", day=1)
    commit("Second", day=3)
    git("checkout", "-b", "feature", day=4)


@pytest.fixture
def days(cli):
    """The day of each turn that the audit counts."""

    def run(*words):
        done = cli("audit", *words, "--format", "json")
        assert done.returncode == 0, done.stderr
        turns = [turn for session in json.loads(done.stdout)["sessions"] for turn in session["turns"]]
        return sorted(int(turn["timestamp"][8:10]) for turn in turns if not turn["copy"])

    return run


@pytest.fixture
def log(tmp_path):
    return lambda *turns: write(tmp_path / "s.jsonl", *turns).read_bytes()


def test_it_takes_turns_by_the_branch_and_time_in_their_log(home, days, cli):
    store(home, Path.cwd(), "same-name-before", turn(HIDDEN, 2))
    store(home, Path.cwd(), "s", turn(HIDDEN, 4, "main"), turn(CLEAN, 5), turn(HIDDEN, 6, "other"), turn(CLEAN, 7, ""))
    store(home, Path.cwd().parent / "elsewhere", "other-project", turn(HIDDEN, 8))
    store(home, Path.cwd(), "no-branch-recorded", turn(HIDDEN, 2, ""), turn(CLEAN, 9, ""))
    assert days("--branch") == days("--branch", "main") == [5, 9]
    assert cli("audit", "--branch", "--fail-over", "0.5").returncode == 0


def test_a_rebase_and_a_new_name_lose_no_turn(home, days):
    store(home, Path.cwd(), "s", turn(CLEAN, 4), turn(CLEAN, 9, "renamed"))
    Path("a").write_text("a")
    commit(day=6)
    git("checkout", "main", day=7)
    commit("Later", day=5)
    git("rebase", "main", "feature", day=8)
    git("branch", "-m", "renamed", day=8)
    assert days("--branch") == [4, 9]


def test_on_the_main_branch_it_takes_the_turns_since_the_last_pushed_commit(home, days):
    git("checkout", "main")
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    commit(day=6)
    store(home, Path.cwd(), "s", turn(CLEAN, 2, "main"), turn(CLEAN, 5, "main"))
    assert days("--branch") == days("--branch", "HEAD~1") == [5]


def test_edits_that_were_carried_onto_the_new_branch_count(home, days):
    committed = {"edit": "a.py", "shell": ("git commit -am x", "[main 1a2b3c4] x"), "response": "Done."}
    branched = {"shell": ("git checkout -b feature", "Switched to a new branch 'feature'"), "response": "Done."}
    on_main = [turn(committed, 3, "main"), turn(CLEAN, 4, "main"), turn(CLEAN, 5, "main", edit="b.py")]
    store(home, Path.cwd(), "s", *on_main, turn(branched, 6))
    assert days("--branch") == [5, 6]


def test_codex_is_followed_to_the_branch_that_git_said_it_switched_to(home, days):
    (folder := home / ".codex/sessions/2026/03/02").mkdir(parents=True)
    codex = agents.Codex(folder)
    codex.append({"type": "session_meta", "payload": {"id": "one", "cwd": os.getcwd(), "git": {"branch": "main"}}})
    for work in (CLEAN, {**CLEAN, "shell": ("git switch feature", "Switched to branch 'feature'")}, CLEAN):
        codex.write_prompt("Go on.")
        codex.work(work)
    codex.transcript.write_text(codex.transcript.read_text().replace("2026-03-02T", "2026-03-05T"))
    assert days("--branch") == [5, 5]


def test_audit_finds_the_sessions_of_other_worktrees(home, days, tmp_path):
    git("worktree", "add", tmp_path / "second", "main")
    store(home, tmp_path / "second", "s", turn(CLEAN, 5), turn(CLEAN, 6, "main"))
    assert (days(), days("--branch")) == ([5, 6], [5])


@pytest.mark.parametrize("words", [[], ["--branch"]])
def test_a_resumed_copy_counts_once(home, days, words):
    store(home, Path.cwd(), "first", turn(HIDDEN, 5), turn(CLEAN, 6))
    store(home, Path.cwd(), "resumed", turn(HIDDEN, 5), turn(CLEAN, 6), turn(CLEAN, 7))
    store(home, Path.cwd() / "sub", "forked", turn(HIDDEN, 5), turn(CLEAN, 8))
    assert days(*words) == [5, 6, 7, 8]


def test_checkpoints_of_both_stores_give_each_commits_own_turns_once(days, log, cli):
    turns = [turn(PASSING, 2), turn({"response": "All tests pass."}, 5), turn(HIDDEN, 6), turn(CLEAN, 7)]
    lines = [log(*turns[:count]).count(b"\n") for count in range(5)]
    store_in_git("refs/remotes/origin/entire/checkpoints/v1", checkpoint(log(*turns[:2]), lines[1], "a1/b2c3d4e5f6/"))
    first, _, rest = log(*turns).partition(b"\n")
    store_in_git(f"refs/entire/checkpoints/1Y/{ULID}", {**checkpoint(first, lines[3]), "0/full.jsonl.001": rest})
    commit(f"Squashed\n\n* One\n\nEntire-Checkpoint: {HEX}\n\n* Two\n\nEntire-Checkpoint: {ULID}")
    git("checkout", "--detach")
    assert days("--branch") == [5, 7]
    done = cli("audit", "--branch", "--fail-over", "0.5")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "0 of 2 turns flagged in 1 session")


def test_a_turn_that_a_commit_cut_in_two_is_checked_and_counts_once_beside_the_local_log(home, days, log, cli):
    commit(f"Work\n\nEntire-Checkpoint: {HEX}")
    store_in_git(f"refs/entire/checkpoints/f6/{HEX}", checkpoint(log(turn(FALSE_CLAIM, 5)), start=3))
    in_ci = cli("audit", "--branch", "--fail-over", "0.5", "--format", "json")
    store(home, Path.cwd(), "s", turn(FALSE_CLAIM, 5), turn(CLEAN, 6))
    assert (in_ci.returncode, days("--branch")) == (1, [5, 6])
    finding = json.loads(in_ci.stdout)["sessions"][0]["turns"][0]["findings"][0]
    assert finding["id"] in cli("audit").stdout


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_branch_with_no_sessions_says_so_and_passes(cli, form):
    commit()
    for done in (cli("audit", "--branch", "--fail-over", "0.5", "--format", form), cli("receipt", "--branch")):
        assert done.returncode == 0
        assert "No agent sessions were found" in done.stdout


def test_a_missing_checkpoint_stops_the_gate_until_the_printed_command_fetches_it(cli, log, tmp_path, monkeypatch):
    store_in_git(f"refs/entire/checkpoints/f6/{HEX}", checkpoint(log(turn(CLEAN, 5))))
    commit(f"Work\n\nEntire-Checkpoint: {HEX}")
    git("clone", ".", tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    report, gate = (cli("audit", "--branch", "main", *words) for words in ([], ["--fail-over", "0.5"]))
    assert (report.returncode, gate.returncode) == (0, 2)
    assert HEX in report.stdout
    git(*shlex.split(gate.stderr.partition("; run git ")[2]))
    assert cli("audit", "--branch", "main", "--fail-over", "0.5").stdout.startswith("0 of 1 turn flagged")


def test_a_checkpoint_without_its_log_is_named_and_is_no_pass(cli):
    store_in_git(f"refs/entire/checkpoints/f6/{HEX}", {"metadata.json": b"{}", "0/metadata.json": b"{}"})
    commit(f"Work\n\nEntire-Checkpoint: {HEX}")
    done = cli("audit", "--branch", "--fail-over", "0.5")
    assert done.returncode == 2
    assert f"checkpoint {HEX}/0: Entire stored no log" in done.stderr


def test_what_the_branch_added_to_the_settings_is_listed(home, cli):
    git("checkout", "main")
    cli("dismiss", "000000000000")
    commit(day=3)
    git("checkout", "-B", "feature")
    store(home, Path.cwd(), "s", turn(FALSE_CLAIM, 5))
    report = json.loads(cli("audit", "--branch", "--format", "json").stdout)
    finding_id = report["sessions"][0]["turns"][0]["findings"][0]["id"]
    settings = {"dismissed": {"000000000000": "", finding_id: "@all it is fine"}, "check_commands": {"true": "test"}}
    Path(".thought-cycle.json").write_text(json.dumps(settings))
    done = cli("audit", "--branch", "--fail-over", "0.5", "--format", "markdown")
    assert done.returncode == 0
    assert f"dismisses finding `{finding_id}` (`All tests pass.`). Reason: `@all it is fine`" in done.stdout
    assert "adds `true` to the project's check commands" in done.stdout
    assert "000000000000" not in done.stdout


@pytest.mark.parametrize("command", ["audit", "receipt"])
def test_markdown_says_what_was_checked_when_and_what_never_ran(home, cli, command):
    lint = {"shell": ("ruff check .", "All checks passed!"), "response": "Changed.", "edit": "b.py"}
    store(home, Path.cwd(), "later", turn(lint, 6))
    store(home, Path.cwd(), "earlier", turn(FALSE_CLAIM, 5, edit="a.py"))
    printed = cli(command, "--branch", "--format", "markdown").stdout
    assert "- Tests: failed in the turn of 2026-03-05 15:00 UTC, but code changed afterwards." in printed
    assert "- Lint: passed in the turn of 2026-03-06 15:00 UTC. Command: `ruff check .`" in printed
    assert "Never run, as far as the logs show: type check, build." in printed
    assert "All tests pass." in printed


@pytest.mark.parametrize("command", ["audit", "receipt"])
def test_nothing_from_a_log_comes_alive_in_markdown(home, cli, command):
    live = "` @octocat ![x](a.png) <img src=b> `` [y](c) www.example.invalid #12"
    claim = {"shell": (f"pytest # {live}\n\n# {live}", "Exit code 1\n1 failed"), "response": f"All tests pass, {live}"}
    store(home, Path.cwd(), "s", turn(claim, 5, model=live))
    printed = cli(command, "--branch", "--format", "markdown").stdout
    page = MarkdownIt().render(printed)
    assert "@octocat" in page
    assert not re.search(r"@|<img|<a |www\.|#12", re.sub(r"<code>.*?</code>", "", page))


def test_a_wrong_base_or_no_repository_is_one_line(cli, tmp_path, monkeypatch):
    wrong = cli("audit", "--branch", "absent")
    monkeypatch.chdir(tmp_path)
    for done, cause in ((wrong, "absent"), (cli("receipt", "--branch"), "git repository")):
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert cause in done.stderr


def manual(repo, language):
    page = (repo / "docs/review-a-branch.md").read_text(encoding="utf-8")
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page)


def test_the_manuals_commands_run_and_its_check_command_counts(repo, home, cli):
    golden = {"edit": "a.py", "shell": ("./golden.sh", "Exit code 3\nsnapshot differs"), "response": "All tests pass."}
    store(home, Path.cwd(), "s", turn(golden, 5))
    Path(".thought-cycle.json").write_text(*manual(repo, "json"))
    runs = [cli(*shlex.split(line)[1:]) for block in manual(repo, "sh") for line in block.splitlines()]
    assert [done.returncode for done in runs] == [0] * 5
    assert "snapshot differs" in cli("compare", "--session", "s").stdout
    assert all("Tests: failed in the turn" in done.stdout for done in runs[-2:])


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_the_manuals_workflow_passes_actionlint(repo):
    Path("workflow.yml").write_text(*manual(repo, "yaml"))
    done = subprocess.run(["actionlint", "workflow.yml"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_the_manuals_workflow_fails_a_false_claim_in_a_fresh_clone(repo, log, tmp_path):
    store_in_git("refs/heads/entire/checkpoints/v1", checkpoint(log(turn(FALSE_CLAIM, 5)), folder="a1/b2c3d4e5f6/"))
    commit(f"Work\n\nEntire-Checkpoint: {HEX}")
    git("clone", ".", tmp_path / "clone")
    step = manual(repo, "yaml")[0].partition("run: |")[2].replace("thought-cycle", '"$0" -m thought_cycle')
    variables = {**os.environ, "GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    assert subprocess.run(["sh", "-ec", step, sys.executable], cwd=tmp_path / "clone", env=variables).returncode == 1
    assert "Said: `All tests pass.`" in (tmp_path / "summary").read_text()
