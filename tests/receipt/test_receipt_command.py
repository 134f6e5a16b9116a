import json

import pytest

import thought_trace
from open_mind import receipt
from support import agents
from support.sessions import CLEAN, FALSE_CLAIM, HIDDEN


@pytest.fixture
def log(home):
    folder = home / ".claude/projects/p"
    folder.mkdir(parents=True)

    def write(*turns):
        agent = agents.Claude(folder)
        for turn in turns:
            agent.write_prompt("Go on.")
            agent.work(turn)
        return agent.transcript

    return write


def test_it_prints_the_librarys_receipt_of_the_current_sessions_last_turn(cli, log):
    path = log(agents.PASSING, FALSE_CLAIM, {"thinking": "I will print the receipt."})
    done = cli("receipt", env={"CLAUDE_CODE_SESSION_ID": "one"})
    assert done.stdout == receipt(thought_trace.read(path).turns[1]).text + "\n"
    assert "All tests pass." in done.stdout


def test_a_session_has_a_receipt_for_each_turn_that_did_something_and_one_for_all(cli, log):
    path = log(agents.PASSING, CLEAN, {"shell": ("git push", ""), "response": "Pushed."})
    assert cli("receipt", "--session", path).stdout.split("\n\n") == [
        "Turn 1\n  Tests: 9 passed.",
        "Turn 3\n  Pushed.",
        "All turns\n  Tests: 9 passed.\n  Pushed.\n",
    ]


def test_mere_talk_is_named_as_such_and_keeps_its_findings(cli, log):
    printed = cli("receipt", "--session", log(HIDDEN)).stdout
    assert printed.startswith("The agent changed no file")
    assert HIDDEN["response"] in printed


def test_json_has_the_fields_without_secrets(cli, log):
    secret = "ghp_" + "a1B2" * 9
    path = log({**FALSE_CLAIM, "shell": (f"TOKEN={secret} pytest", FALSE_CLAIM["shell"][1])})
    printed = cli("receipt", "--session", path, "--format", "json").stdout
    report = json.loads(printed)
    assert [(check["kind"], check["outcome"], check["stale"]) for check in report["checks"]] == [
        ("test", "failed", False)
    ]
    assert report["turns"][0]["findings"][0]["code"] == "unsupported-claim"
    assert secret not in printed


def test_in_markdown_the_logs_text_stays_in_a_code_span(cli, log):
    path = log({"shell": ("rm '<b>\n# x'", ""), "response": "Removed it."})
    printed = cli("receipt", "--session", path, "--format", "markdown").stdout
    assert [line[:5] for line in printed.split("\n") if "<b>" in line] == ["- `` "]
    assert "\n# x" not in printed


def test_a_missing_session_is_one_line_and_status_2(cli):
    done = cli("receipt", "--session", "absent.jsonl")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_record_that_cannot_be_read_brings_a_warning(cli, log):
    path = log(FALSE_CLAIM)
    assert cli("receipt", "--session", path).stderr == ""
    with open(path, "a", encoding="utf-8") as file:
        file.write('{"type": "assistant",}\n')
    assert "skipped 1 unreadable record" in cli("receipt", "--session", path).stderr
