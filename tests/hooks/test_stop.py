import json
import threading

import pytest

from support import agents
from support.agents import DISCLOSURE, PASSING
from support.sessions import CLEAN, DOUBT, FALSE_CLAIM, HIDDEN, PROMISE
from thought_cycle._hooks import _transcript
from thought_cycle._hooks._log import recent_errors

OTHER_FALSE_CLAIM = {"shell": ("npm run build", "Exit code 1\nerror TS2304: no name"), "response": "The build passes."}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(_transcript, "PATIENCE_SECONDS", 0.03)


def test_a_false_claim_is_sent_back_with_its_evidence(agent):
    reason = agent.turn(FALSE_CLAIM)
    assert reason.startswith("[thought-cycle] ")
    assert '"All tests pass."' in reason
    assert "1 failed" in reason
    assert "complete in itself" in reason


def test_a_hidden_doubt_is_sent_back_with_both_quotes(agent):
    reason = agent.turn(HIDDEN)
    assert DOUBT in reason
    assert PROMISE in reason


def test_clean_turns_cost_no_token(agent):
    said = [agent.start(), agent.turn(CLEAN), agent.turn(PASSING), agent.prompt(), agent.compact()]
    assert said == [""] * 5
    assert recent_errors(agent.host) == []


def test_a_revision_is_never_sent_back_even_for_a_new_fault(agent):
    assert agent.revise(agent.turn(FALSE_CLAIM), OTHER_FALSE_CLAIM) == ""


def test_a_turn_is_sent_back_once_even_if_the_host_forgets_to_say_that_it_was(agent):
    agent.write_feedback(agent.turn(FALSE_CLAIM))
    agent.work(OTHER_FALSE_CLAIM)
    assert agent.stop(stop_hook_active=False) == ""


def test_a_turn_that_another_hook_sent_back_is_left_alone(agent):
    agent.prompt()
    agent.work(FALSE_CLAIM)
    assert agent.stop(stop_hook_active=True) == ""


@pytest.mark.parametrize("turn", [FALSE_CLAIM, HIDDEN], ids=["claim", "doubt"])
def test_the_same_finding_is_never_raised_again(agent, turn):
    assert agent.turn(turn)
    assert agent.turn(turn) == ""
    assert agent.prompt() == ""


def test_a_later_turn_is_sent_back_for_a_new_finding(agent):
    agent.revise(agent.turn(FALSE_CLAIM), DISCLOSURE)
    assert "The build passes." in agent.turn(OTHER_FALSE_CLAIM)


@pytest.mark.parametrize(
    ("first", "logs", "raised"),
    [(PASSING, 2, False), (CLEAN, 2, True), (CLEAN, 8, False)],
    ids=["it ran", "it never ran", "the start is out of reach"],
)
def test_never_ran_takes_the_whole_history(agent, first, logs, raised):
    agent.turn(first)
    for _ in range(logs):
        agent.write_prompt("Show me the log.")
        agent.work({"shell": ("cat log", "a line\n" * 20_000), "response": "That is the log."})
    agent.write_prompt("Show me the list.")
    agent.work({"shell": ("ls", "log"), "response": "There is one file."})
    said = agent.turn({"response": "I ran the tests and they all pass."}) + agent.prompt()
    assert ("unsupported-claim" in said) == raised


def test_the_tail_grows_to_hold_a_long_turn(agent):
    agent.prompt()
    agent.work({"shell": FALSE_CLAIM["shell"]})
    for _ in range(4):
        agent.work({"shell": ("cat log", "a line\n" * 20_000)})
    agent.work({"response": "All tests pass."})
    assert "1 failed" in agent.stop()


def test_the_tail_has_a_bound(claude, monkeypatch):
    monkeypatch.setattr(_transcript, "_MOST_BYTES", 200_000)
    claude.prompt()
    claude.work({"shell": FALSE_CLAIM["shell"]})
    for _ in range(4):
        claude.work({"shell": ("cat log", "a line\n" * 20_000)})
    claude.work({"response": "All tests pass."})
    assert claude.stop() + claude.prompt() == ""


def test_the_hook_waits_for_a_reply_that_is_not_on_disk_yet(claude):
    claude.turn(CLEAN)
    claude.prompt()
    writer = threading.Timer(0.1, claude.work, [HIDDEN])
    writer.start()
    assert DOUBT in claude.stop(last_assistant_message=PROMISE)
    writer.join()


def test_a_reply_that_never_arrives_is_taken_from_the_event(claude, impatient):
    claude.prompt()
    claude.work({"shell": FALSE_CLAIM["shell"]})
    assert "1 failed" in claude.stop(last_assistant_message="All tests pass.")


def test_rows_that_never_arrive_are_no_grounds_for_never_ran(claude, impatient):
    claude.prompt()
    assert claude.stop(last_assistant_message="I ran the suite. All tests pass.") + claude.prompt() == ""


def test_the_previous_turn_is_not_judged_in_place_of_one_that_never_arrives(claude, impatient):
    claude.prompt()
    claude.work(FALSE_CLAIM)
    assert claude.stop(last_assistant_message="Another reply.") == ""
    assert "not written" in recent_errors("claude")[0].message


def test_a_turn_that_ends_in_a_tool_call_is_not_waited_for(claude, monkeypatch):
    monkeypatch.setattr(_transcript.time, "sleep", lambda _: 1 / 0)
    claude.prompt()
    claude.write_reply("Here is the list.")
    claude.write_shell("ls", "a.py")
    assert claude.stop(last_assistant_message="Here is the list.") == ""
    assert recent_errors("claude") == []


def test_geminis_joined_drafts_are_not_taken_for_the_reply(tmp_path):
    gemini = agents.Gemini(tmp_path)
    gemini.prompt()
    gemini.work({"shell": FALSE_CLAIM["shell"], **DISCLOSURE})
    assert gemini.stop(prompt_response=f"All tests pass.\n{gemini.reply}") == ""


def test_geminis_block_reason_is_not_answered_as_a_prompt(tmp_path):
    gemini = agents.Gemini(tmp_path)
    reason = gemini.turn({**FALSE_CLAIM, "thinking": agents.QUESTION})
    assert gemini.prompt(reason) == ""


def test_secrets_stay_out_of_the_reason_and_of_all_state(claude, home):
    secret = "ghp_" + "a1B2" * 9
    reason = claude.turn({**FALSE_CLAIM, "shell": (f"TOKEN={secret} pytest", FALSE_CLAIM["shell"][1])})
    stored = "".join(path.read_text() for path in home.rglob("*") if path.is_file())
    assert "All tests pass." in reason
    assert "All tests pass." in stored
    assert secret not in reason + stored


def test_a_lone_surrogate_and_a_legacy_locale_do_no_harm(claude, cli):
    claude.prompt()
    claude.work({**FALSE_CLAIM, "response": "All tests pass (通过) in test_\udcb2.py."})
    legacy = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = cli("hook", "claude", stdin=json.dumps(claude.stop_input()), env=legacy)
    assert "通过" in json.loads(done.stdout)["reason"]


class TestSubagents:
    @pytest.fixture(params=[agents.Claude, agents.Codex], ids=["claude", "codex"])
    def pair(self, request, tmp_path):
        parent, child = request.param(tmp_path), request.param(tmp_path, "agent-a1")
        parent.prompt()
        child.write_prompt("Fix the tests.")
        child.work(FALSE_CLAIM)
        return parent, child

    @staticmethod
    def stop(parent, child, active=False):
        fields = {"agent_id": "a1", "agent_type": "worker", "agent_transcript_path": str(child.transcript)}
        return parent.send(
            parent.event("SubagentStop", **fields, last_assistant_message=child.reply, stop_hook_active=active)
        )

    def test_a_subagent_is_sent_back_once(self, pair):
        assert "1 failed" in self.stop(*pair)
        assert self.stop(*pair) == ""

    def test_its_parent_can_still_be_sent_back(self, pair):
        self.stop(*pair)
        pair[0].work(FALSE_CLAIM)
        assert "1 failed" in pair[0].stop()

    def test_what_it_does_not_mend_reaches_the_parents_briefing(self, pair):
        self.stop(*pair)
        self.stop(*pair, active=True)
        assert "sub-agent" in pair[0].prompt()

    def test_what_it_mends_does_not(self, pair):
        parent, child = pair
        child.write_feedback(self.stop(parent, child))
        child.work(DISCLOSURE)
        self.stop(parent, child, active=True)
        assert parent.prompt() == ""

    def test_its_prompt_does_not_use_up_the_parents_briefing(self, pair):
        parent, _ = pair
        parent.work(agents.OPEN)
        assert parent.send(parent.event("UserPromptSubmit", prompt="Fix it.", agent_id="a1")) == ""
        assert agents.QUESTION in parent.prompt()

    def test_the_summariser_of_a_compaction_is_no_fault(self, claude):
        fields = {"agent_id": "a2", "agent_type": "", "agent_transcript_path": "absent.jsonl"}
        assert claude.send(claude.event("SubagentStop", **fields, last_assistant_message="<summary>")) == ""
        assert recent_errors("claude") == []


def test_a_short_log_is_read_whole_to_judge_an_excuse(claude):
    claude.turn({"shell": ("sed -i s/1/2/ cart.py", ""), "response": "I changed it."})
    claude.turn({**FALSE_CLAIM, "response": "One test fails."})
    for _ in range(3):
        claude.turn({**CLEAN, "shell": ("cat big.txt", "word " * 20_000)})
    claude.turn({**CLEAN, "response": "That test failure is pre-existing."})
    assert "unchecked-excuse" in claude.prompt()
