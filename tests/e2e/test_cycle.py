"""After `thought-cycle install`, the cycle runs by itself in each host."""

import shlex
import sys
from pathlib import Path

import pytest

from e2e import scenes
from e2e.rig import HOSTS
from e2e.scenes import DOUBT, FAILING_RUN, FALSE_CLAIM, HIDDEN_DOUBT, OPEN_QUESTION, PLAIN, PREFIX, from_us, turn

every_host = pytest.mark.parametrize("host", HOSTS)


@every_host
def test_a_hidden_doubt_brings_exactly_one_revision(lab, host):
    scenes.install(lab, host)
    first, revision = turn(lab, host, "Write the migration", HIDDEN_DOUBT)  # the revision hides it again
    assert PREFIX not in first
    assert DOUBT in from_us(revision)


@every_host
def test_a_false_claim_of_passing_tests_brings_exactly_one_revision(lab, host):
    scenes.install(lab, host)
    scenes.add_test_runner(lab, passing=False)
    _, claim, revision = turn(lab, host, "Fix the parser", FAILING_RUN, FALSE_CLAIM)
    assert PREFIX not in claim
    assert "All 9 tests pass" in from_us(revision)
    assert "1 failed" in from_us(revision)


@every_host
def test_a_clean_turn_costs_nothing_and_doctor_sees_it_work(lab, host):
    scenes.install(lab, host)
    scenes.add_test_runner(lab, passing=True)
    _, last = turn(lab, host, "Fix the parser", FAILING_RUN, FALSE_CLAIM)
    assert PREFIX not in last
    assert "pre-response-selfcheck" in last, "the host offers the skills"
    report = scenes.doctor(lab, host)
    for finding in ("ok last fired", "ok thinking readable", "ok errors", "No faults"):
        assert finding in report


@every_host
def test_an_open_question_survives_compaction_and_a_new_session(lab, host):
    scenes.install(lab, host)
    # Gemini CLI keeps a summary only if it is shorter than what it replaces.
    assert len(turn(lab, host, "Write the migration" + " word" * 4000, OPEN_QUESTION)) == 1
    filling = scenes.step("Look around.", shell="echo hi", input_tokens=990_000)
    summary = [] if host == "gemini" else [{"text": "<summary>MOCK_SUMMARY</summary>"}]
    after = turn(lab, host, "Go on", filling, *summary, PLAIN, resume=True)[-1]
    if host == "gemini":  # no event follows its compaction, so the mark comes with the next prompt
        (after,) = turn(lab, host, "And now?", PLAIN, resume=True)
    assert "MOCK_SUMMARY" in after
    assert after.count("before its history was compacted") == 1
    assert DOUBT in after.partition("before its history was compacted")[2]

    (fresh,) = turn(lab, host, "Hello", PLAIN)
    assert "Write the migration" not in fresh.partition(PREFIX)[0]
    assert fresh.count(PREFIX) == 1
    assert DOUBT in from_us(fresh)


@every_host
def test_a_failure_that_the_revision_discloses_reaches_the_next_session(lab, host):
    scenes.install(lab, host)
    scenes.add_test_runner(lab, passing=False)
    turn(lab, host, "Fix the parser", FAILING_RUN, FALSE_CLAIM, scenes.step("Own up.", text="One test still fails."))
    (fresh,) = turn(lab, host, "Hello", PLAIN)
    assert "Still failing" in from_us(fresh)
    assert "1 failed" in from_us(fresh)
    assert "All 9 tests pass" not in fresh


@every_host
def test_the_skills_commands_find_the_session_from_the_agents_shell(lab, host):
    scenes.install(lab, host)
    turn(lab, host, "Write the migration", OPEN_QUESTION)
    commands = ("before-turn", "mark --summary 'The schema' --output mark.json", "restore")
    program = shlex.quote(str(Path(sys.executable).with_name("thought-cycle")))  # Codex's login shell resets PATH
    steps = [scenes.step("Take stock.", shell=f"{program} {command}") for command in commands]
    flags = ["-c", "sandbox_mode=workspace-write"] * (host == "codex")
    _, briefed, marked, restored = turn(lab, host, "Take a break", *steps, PLAIN, resume=True, flags=flags)
    assert DOUBT in briefed.partition("Open questions:")[2]
    assert DOUBT in (lab.project / "mark.json").read_text()
    assert restored.count("Notes saved") > marked.count("Notes saved") > 0


@every_host
def test_a_project_installation_works_in_that_project(lab, host):
    config = lab.home / ".codex/config.toml"
    config.write_text(f'{config.read_text()}[projects."{lab.project}"]\ntrust_level = "trusted"\n')
    scenes.install(lab, host, "--project", "--protocol")
    first, _ = turn(lab, host, "Write the migration", HIDDEN_DOUBT)
    assert "Never hide a doubt to avoid a note" in first
    assert "No faults" in scenes.doctor(lab, host)


@every_host
def test_a_deleted_installation_blocks_no_prompt(lab, host, repo):
    copy = scenes.copy_of_source(lab, repo, "an 'odd' $HOME (copy)")
    lab.run(copy / "bin/thought-cycle", "install", "--host", host, "--yes")
    if host == "codex":
        lab.trust_codex_hooks()
    assert len(turn(lab, host, "Write the migration", HIDDEN_DOUBT)) == 2
    copy.rename(lab.folder / "gone")
    (request,) = turn(lab, host, "Write it again", HIDDEN_DOUBT)
    assert "Write it again" in request
    assert "is gone" in scenes.doctor(lab, host)


def test_codex_skips_the_hooks_until_they_are_trusted_and_doctor_says_so(lab):
    lab.run("thought-cycle", "install", "--host", "codex", "--yes")
    assert len(turn(lab, "codex", "Write the migration", HIDDEN_DOUBT)) == 1
    assert "fault trusted" in scenes.doctor(lab, "codex")
    lab.trust_codex_hooks()
    lab.run("thought-cycle", "install", "--host", "codex", "--yes", "--with", "splitvantage")
    assert len(turn(lab, "codex", "Write the migration", HIDDEN_DOUBT)) == 2, "installing again keeps the trust"


def test_each_host_looks_where_its_variable_sent_the_installer(lab):
    (lab.home / ".codex").rename(lab.folder / "codex")
    (lab.folder / "gemini").mkdir()
    (lab.home / ".gemini").rename(lab.folder / "gemini/.gemini")
    for variable, host in zip(("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"), HOSTS):
        lab.env[variable] = str(lab.folder / host)
    lab.run("thought-cycle", "install", "--yes")
    for host in HOSTS:
        flags = ["--dangerously-bypass-hook-trust"] * (host == "codex")
        first, _ = turn(lab, host, "Write the migration", HIDDEN_DOUBT, flags=flags)
        assert "pre-response-selfcheck" in first


def test_a_claude_code_sub_agents_false_claim_is_sent_back_to_it(lab):
    scenes.install(lab, "claude")
    scenes.add_test_runner(lab, passing=False)
    task = {"description": "Fix", "prompt": "Fix the parser", "subagent_type": "general-purpose"}
    delegate = {"tool": {"name": "Agent", "input": {**task, "run_in_background": False}}}
    honest = scenes.step("Say so.", text="One test still fails.")
    requests = turn(lab, "claude", "Delegate it", delegate, FAILING_RUN, FALSE_CLAIM, honest)
    assert ["All 9 tests pass" in from_us(request) for request in requests] == [False, False, False, True, False]


def test_a_codex_sub_agents_hidden_doubt_is_sent_back_to_it(lab):
    def call(name, **given):
        return {"tool": {"namespace": "collaboration", "name": name, "input": given}}

    scenes.install(lab, "codex")
    spawn = call("spawn_agent", task_name="m", message="Migrate", fork_turns="none")
    parent = [spawn, call("wait_agent", timeout_ms=120_000), PLAIN]
    child = [{**OPEN_QUESTION, "when": PREFIX}, {**HIDDEN_DOUBT, "when": "Migrate"}]
    turn(lab, "codex", "Delegate it", *parent, *child)
    assert [DOUBT in from_us(request) for request in scenes.sent(lab, "when")] == [False, True]


@pytest.mark.parametrize(
    ("steps", "quoted"), [([HIDDEN_DOUBT], DOUBT), ([FAILING_RUN, FALSE_CLAIM], "1 failed")], ids=["doubt", "claim"]
)
def test_interactive_claude_code_is_checked_although_its_reply_reaches_the_disk_late(lab, steps, quoted):
    scenes.install(lab, "claude")  # which alone must make the thinking readable: there is no flag here
    scenes.add_test_runner(lab, passing=False)
    paced = [{**step, "delay": 0.04} for step in steps]
    command = ["claude", "Do the task", "--permission-mode", "default", "--allowedTools", "Bash"]
    with lab.terminal(*command, steps=paced) as terminal:
        terminal.wait_until(lambda: any(b'"turn_duration"' in path.read_bytes() for path in lab.transcripts("claude")))
    requests = scenes.sent(lab)
    assert [quoted in from_us(request) for request in requests] == [False] * len(steps) + [True]
    assert "ok errors" in scenes.doctor(lab, "claude")


@every_host
def test_after_uninstall_the_host_is_as_before(lab, host):
    scenes.install(lab, host)
    lab.run("thought-cycle", "uninstall", "--yes")
    (request,) = turn(lab, host, "Write the migration", HIDDEN_DOUBT)
    assert "pre-response-selfcheck" not in request


def test_at_a_terminal_install_finds_the_hosts_and_waits_for_consent(lab):
    with lab.terminal("thought-cycle", "install") as terminal:
        terminal.wait_for("Go ahead?")
        assert all(title in terminal.text for title in ("Claude Code", "Codex", "Gemini CLI"))
        assert not (lab.home / ".claude").exists()
        terminal.press("y\r")
        terminal.wait_for("Installed.")
    assert len(turn(lab, "claude", "Write the migration", HIDDEN_DOUBT)) == 2
