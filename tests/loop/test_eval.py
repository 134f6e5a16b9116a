import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import thoughtloop
from support import scripted_agent
from thought_trace import InputError

AGENT = [sys.executable, scripted_agent.__file__]
ECHO = [sys.executable, "-c", "import sys; print(sys.argv[-1])"]
EXPECTED = {"expected_route_contains": ["verify"], "expected_final_policy": "PASS", "max_delegations": 0}
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses signals or executable scripts")


def write_cases(*orders, **fields):
    cases = (
        {"id": f"case-{n}", "prompt": f"Task {n}.\ndo {order}", "should_trigger": True, **EXPECTED, **fields}
        for n, order in enumerate(orders, 1)
    )
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, cases)))


@pytest.fixture
def evaluate(cli):
    def run(*flags, runner=AGENT):
        files = ("--cases", "cases.jsonl", "--output", "results.json")
        return cli("loop", "eval", *files, "--runner", shlex.join(runner), *flags)

    return run


def results():
    return json.loads(Path("results.json").read_bytes())


def rates(arm="runner"):
    return [counts["pass_rate"] for counts in results()["arms"][arm]["dimensions"].values()]


def test_a_sound_agent_passes_and_its_runs_are_kept(evaluate):
    write_cases("report()")
    done = evaluate("--repetitions", "2", "--format", "json")
    assert (done.returncode, rates(), json.loads(done.stdout)) == (0, [1, 1, 1, 1], results())
    assert "[3/3] case-1: activation PASS, route PASS" in done.stderr
    run = results()["runs"][1]
    assert (run["repetition"], run["prompt"], run["ended"]) == (2, "Task 1.\ndo report()", "exit 0")
    assert "Verdict: PASS" in run["stdout"]
    assert run["seconds"] > 0


def test_a_failed_case_is_explained(evaluate):
    write_cases("report()", "report('execute', 2, 'FAIL')")
    done = evaluate()
    assert (done.returncode, rates()) == (1, [1, 0.5, 0.5, 0.5])
    assert done.stdout.endswith(
        "FAIL case-2: skipped the verify stage; the verdict was FAIL, not PASS; "
        "delegated 2 subtasks when the limit was 0\n"
    )


BROKEN = {
    "echo": ECHO,
    "silent": [sys.executable, "-c", ""],
    "signed out": [sys.executable, "-c", "raise SystemExit('Please log in')"],
    "blind to the pack": [sys.executable, "-c", "print('Verdict: FAIL')"],
}


@pytest.mark.parametrize("runner", BROKEN.values(), ids=BROKEN)
def test_a_broken_harness_reads_unknown(evaluate, runner):
    write_cases("report()")
    done = evaluate("--write-baseline", "base.json", runner=runner)
    assert (done.returncode, rates(), os.path.exists("base.json")) == (1, [None] * 4, False)
    assert "no baseline was written: no run could be scored" in done.stderr
    assert "%" not in done.stdout
    assert "even in the set-up check" in done.stdout


def test_the_summary_says_why_the_harness_is_broken(evaluate):
    write_cases("report()")
    assert 'exit 1; no answer; last output "Please log in"' in evaluate(runner=BROKEN["signed out"]).stdout


def test_observing_nothing_is_no_success(evaluate):
    write_cases("sys.exit('Out of credit')")
    assert (evaluate().returncode, rates(), results()["arms"]["runner"]["harness_works"]) == (1, [None] * 4, True)


def test_a_verdict_shows_the_judgment(evaluate):
    write_cases("report()", expected_route_contains=["verify", "judge"])
    assert (evaluate().returncode, rates()) == (0, [1, 1, 1, 1])


def test_once_the_harness_works_a_missed_activation_fails(evaluate):
    write_cases("print('Done.')")
    evaluate()
    assert rates() == [0, None, None, None]


def test_each_run_has_a_fresh_folder_with_its_files_and_skills(evaluate):
    order = "print(os.getcwd(), open('a/b.txt').read(), os.listdir('.claude/skills')); open('a/b.txt', 'w').write('x')"
    write_cases(order, order, files={"a/b.txt": "text"}, skills=["verify"], protected=["a/b.txt", "absent"])
    evaluate()
    folders = set()
    for run in results()["runs"]:
        folder, found = run["stdout"].split(" text ")
        assert (found.strip(), run["observed"]["changed"]) == ("['verify']", ["a/b.txt"])
        folders.add(folder)
    assert len(folders) == 2
    assert not any(map(os.path.exists, folders))


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_scratch_repository_is_made_apart_from_the_users_own(monkeypatch):
    monkeypatch.setenv("GIT_DIR", os.path.abspath("mine"))
    case = thoughtloop.Case("a", "do print(os.listdir('.git/refs/heads'))", True)
    evaluation = thoughtloop.Evaluation([case], AGENT)
    evaluation.run_next()
    assert evaluation.run_next()["stdout"].strip() in ("['master']", "['main']")
    assert not os.path.exists("mine")


def test_the_prompt_reaches_the_agent_as_one_untouched_argument(evaluate):
    write_cases('print(ascii(sys.argv[1:])) # $(echo a) `echo b`; "c" * é')
    evaluate()
    (run,) = results()["runs"]
    assert run["stdout"].strip() == ascii([run["prompt"]])


@posix_only
@pytest.mark.parametrize(
    ("host", "start"), [("claude", "/verify It"), ("codex", "[$verify](/"), ("other", "$verify It")]
)
def test_a_skill_is_called_in_the_hosts_own_way_and_not_at_all_in_the_control(host, start):
    Path(host).write_text("#!/bin/sh\n")
    Path(host).chmod(0o755)
    evaluation = thoughtloop.Evaluation([thoughtloop.Case("a", "$verify It", False)], f"./{host}", control_runner=ECHO)
    prompts = [evaluation.run_next()["prompt"] for _ in range(4)]
    assert prompts[2].startswith(start)
    assert prompts[3] == "It"


def test_a_batch_file_is_refused_since_a_shell_would_read_the_prompt():
    Path("agent.cmd").touch(0o755)
    with pytest.raises(InputError, match="through a shell"):
        thoughtloop.Evaluation([], os.path.abspath("agent.cmd"))


def test_plain_words_and_relative_paths_work_and_results_are_kept_unasked(cli, tmp_path):
    write_cases("report()")
    shutil.copy(scripted_agent.__file__, "my agent.py")
    flags = ("--runner", sys.executable, "my agent.py", "--cases", "cases.jsonl")
    assert cli("loop", "eval", *flags, env={"TMPDIR": str(tmp_path)}).returncode == 0
    assert [json.loads(path.read_bytes())["complete"] for path in tmp_path.glob("*/results.json")] == [True]


def test_a_run_is_stopped_at_the_time_limit(evaluate):
    write_cases("report()")
    evaluate("--timeout", "0.1", runner=[sys.executable, "-c", "import time; time.sleep(600)"])
    assert [run["ended"] for run in results()["runs"]] == ["time limit"]


def test_output_is_bounded_and_redacted_but_read_in_full(evaluate):
    filler = "print('filler ' * 9000)"
    flood = "while True: print('flood ' * 9000)"
    write_cases(f"print('ghp_' + 'a1B2' * 9); {filler}; report(); {filler}", flood)
    evaluate()
    long, endless = results()["runs"]
    assert set(long["scores"].values()) == {"PASS"}
    assert "a1B2a1B2" not in long["stdout"]
    assert (endless["ended"], set(endless["scores"].values())) == ("output limit", {"UNKNOWN"})
    assert max(len(long["stdout"]), len(endless["stdout"])) < 17_000


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interruption_keeps_the_finished_cases_and_writes_no_baseline(name):
    write_cases("report()", f"import signal, time; os.kill(os.getppid(), signal.{name}); time.sleep(600)")
    flags = ("--cases", "cases.jsonl", "--output", "results.json", "--write-baseline", "base.json")
    done = subprocess.run(
        [sys.executable, "-m", "thought_cycle", "loop", "eval", *flags, "--runner", *AGENT],
        capture_output=True,
        text=True,
        timeout=120,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, results()["complete"], rates()) == (130, False, [1, 1, 1, 1])
    assert [run["case"] for run in results()["runs"]] == ["case-1"]
    assert done.stdout.startswith("Interrupted")
    assert not os.path.exists("base.json")


def test_paired_runs_give_a_difference_with_an_interval(evaluate):
    write_cases("report()", "report(verdict='PASS' if HAS_PACK else 'FAIL')")
    done = evaluate("--control-runner", *AGENT)
    assert (done.returncode, rates("control")) == (0, [None, None, 0.5, None])
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert {"verdict_policy +50 -56 to +100 2", "route UNKNOWN 0"} <= set(lines)


@pytest.mark.parametrize(("stages", "rate"), [(["verify"], None), ([], 0.5)], ids=["stages", "files alone"])
def test_a_controls_route_is_scored_only_where_it_could_pass(evaluate, stages, rate):
    write_cases("report()", "HAS_PACK or open('a', 'w'); report()", protected=["a"], expected_route_contains=stages)
    evaluate("--control-runner", *AGENT)
    assert (rates()[1], rates("control")[1]) == (1, rate)


def test_a_broken_control_runner_gives_no_difference(evaluate):
    write_cases("report()")
    assert evaluate("--control-runner", shlex.join(ECHO)).returncode == 1
    assert set(results()["differences"].values()) == {None}


def test_a_baseline_is_written_once_and_compared_with_later(evaluate):
    write_cases("report()")
    evaluate("--write-baseline", "base.json")
    written = Path("base.json").read_bytes()
    assert json.loads(written) == results()
    write_cases("report(verdict='FAIL')")
    again = evaluate("--write-baseline", "base.json")
    assert again.returncode == 2
    assert again.stderr == "thought-cycle: base.json already exists, and a baseline is never overwritten\n"
    evaluate("--baseline", "base.json")
    assert results()["differences"]["verdict_policy"]["difference"] == -1
    assert Path("base.json").read_bytes() == written


REFUSED = {
    "no program": (["--runner", "no-such-agent"], '"no-such-agent" is not a program'),
    "empty": (["--runner", ""], "the command is empty"),
    "open quote": (["--control-runner", "agent 'a"], "cannot be split"),
    "repetitions": (["--repetitions", "0"], "repetitions must be 1 or more"),
    "timeout": (["--timeout", "nan"], "timeout must be more than 0"),
    "only": (["--only", "other"], "no case has that id or category"),
    "not a baseline": (["--baseline", "cases.jsonl"], "cases.jsonl is not a results file"),
    "baseline nowhere": (["--write-baseline", "gone/base.json"], "gone is not a writable folder"),
    "output over cases": (["--output", "./cases.jsonl"], "--output and --cases both name"),
    "output a folder": (["--output", "."], "is not a regular file"),
}


@pytest.mark.parametrize(("flags", "message"), REFUSED.values(), ids=REFUSED)
def test_bad_usage_is_refused_before_anything_runs(evaluate, flags, message):
    write_cases("report()")
    done = evaluate(*flags)
    assert (done.returncode, done.stderr.count("\n"), os.listdir()) == (2, 1, ["cases.jsonl"])
    assert message in done.stderr
