import json
import os
import time
from pathlib import Path

import pytest

from open_mind import Comparator
from sleep_marks import MarkStore
from support import agents
from support.agents import DISCLOSURE, OPEN, PASSING, QUESTION, SETTLING
from support.sessions import CLEAN, FALSE_CLAIM
from thought_cycle._hooks import _marks
from thought_cycle._hooks._budget import OutOfTime
from thought_cycle._hooks._log import recent_errors

OTHER_QUESTION = "I'm not sure whether the cache survives a restart."
OTHER_OPEN = {"thinking": OTHER_QUESTION, "response": "I added the cache. I'm not sure that it survives a restart."}


def successor(agent, session="two", project=None):
    return type(agent)(agent.transcript.parent, session, project)


def age(store, session, seconds):
    mark = store.load(session)
    store.save(mark._replace(created=mark.created - seconds))


def test_an_open_question_is_mentioned_once_at_the_next_prompt(agent):
    assert agent.turn(OPEN) == ""
    briefing = agent.prompt()
    assert briefing.startswith("[thought-cycle] ")
    assert briefing.count(QUESTION) == 1
    agent.work(OPEN)
    agent.stop()
    assert agent.prompt() == ""


def test_the_cold_reader_waits_for_the_next_prompt(agent):
    assert agent.turn({"response": "Dear [INSERT CUSTOMER NAME], your order has shipped."}) == ""
    assert "cold-reader" in agent.prompt()


def test_a_prompt_that_is_already_on_disk_does_not_hide_the_last_turn(agent):
    agent.turn(OPEN)
    agent.write_prompt("Next.")
    assert QUESTION in agent.send(agent.event(agent.prompt_event, prompt="Next."))


def test_a_draft_that_was_revised_is_not_brought_up_again(agent):
    agent.revise(agent.turn(FALSE_CLAIM), DISCLOSURE)
    assert "All tests pass" not in agent.prompt() + successor(agent).begin()


def test_what_a_revision_discloses_reaches_the_next_session(agent):
    agent.revise(agent.turn({**FALSE_CLAIM, "thinking": "Now the suite."}), DISCLOSURE)
    told = successor(agent).begin()
    assert "not checked the migration" in told
    assert '"pytest" (output: "1 failed' in told


def test_a_briefing_is_short_and_leaves_no_backlog(claude):
    things = ["proxy", "ledger", "scheduler", "importer", "webhook", "renderer"]
    thinking = "\n".join(f"I'm not sure whether the {thing} is safe." for thing in things)
    claude.prompt()
    claude.work({"thinking": thinking})
    assert claude.prompt().count("not sure") == 3
    assert claude.prompt() == ""


def test_a_mark_is_restored_once_after_compaction(agent):
    agent.turn(OPEN)
    agent.turn(CLEAN)
    told = agent.compact() + agent.prompt() + agent.prompt()
    assert told.count(QUESTION) == 1
    assert "less than a minute ago" in told


def test_a_restore_and_a_briefing_do_not_repeat_each_other(agent):
    agent.turn(OPEN)
    assert (agent.compact() + agent.prompt()).count(QUESTION) == 1


def test_each_compaction_restores(agent):
    agent.turn(OPEN)
    for _ in range(2):
        assert QUESTION in agent.compact() + agent.prompt()
        agent.work(CLEAN)
        agent.stop()


def test_compaction_in_the_middle_of_a_turn_keeps_that_turns_question(claude):
    claude.prompt()
    claude.work({"thinking": QUESTION})
    assert QUESTION in claude.compact()


def test_the_next_session_is_told_once_with_the_age(agent):
    agent.turn(OPEN)
    age(MarkStore(), "one", 3 * 3600)
    following = successor(agent)
    told = following.begin()
    assert told.count(QUESTION) == 1
    assert "3 hours ago" in told
    assert following.start() + following.prompt() == ""


def test_an_entry_that_is_older_than_its_mark_says_so(claude):
    claude.turn(OPEN)
    age(MarkStore(), "one", 10 * 86400)
    second = successor(claude)
    assert "(from an earlier session)" not in second.start()
    second.turn(OTHER_OPEN)
    assert f'"{OTHER_QUESTION}"\n- "{QUESTION}" (from an earlier session)' in successor(claude, "three").start()


def test_a_session_whose_start_hook_never_ran_is_told_at_its_first_prompt(claude):
    claude.turn(OPEN)
    assert QUESTION in successor(claude).prompt()


def test_a_resumed_session_is_not_told_what_it_remembers(claude):
    claude.turn(OPEN)
    claude.turn(CLEAN)
    assert claude.start("resume") + claude.prompt() == ""


def test_gemini_is_told_nothing_at_its_start(tmp_path):
    agents.Gemini(tmp_path).turn(OPEN)
    following = agents.Gemini(tmp_path, "two")
    assert following.start() == ""
    assert QUESTION in following.prompt()


def test_a_mark_crosses_hosts(tmp_path):
    agents.Codex(tmp_path).turn(OPEN)
    assert QUESTION in agents.Claude(tmp_path, "two").start()


def test_a_crash_before_any_stop_loses_nothing(agent):
    agent.begin()
    agent.work({"thinking": QUESTION})
    assert QUESTION in successor(agent).begin()


def test_a_mark_outlives_its_transcript(agent):
    agent.turn(OPEN)
    agent.transcript.unlink()
    assert QUESTION in successor(agent).begin()


def test_a_question_settled_in_the_next_session_does_not_reach_the_third(agent):
    agent.turn(OPEN)
    successor(agent).turn(SETTLING)
    assert successor(agent, "three").begin() == ""


def test_a_question_that_nobody_takes_up_is_handed_on_twice(claude):
    claude.turn(OPEN)
    told = []
    for name in ("two", "three", "four"):
        following = successor(claude, name)
        told.append(QUESTION in following.begin())
        following.work(CLEAN)
        following.stop()
    assert told == [True, True, False]


def test_sessions_with_no_turn_do_not_use_a_mark_up(claude):
    claude.turn(OPEN)
    assert all(QUESTION in successor(claude, name).start() for name in ("two", "three", "four", "five"))


def test_an_unverified_claim_stands_until_a_run_bears_it_out(claude):
    claude.turn(FALSE_CLAIM)
    claude.turn(CLEAN)
    assert list(MarkStore().load("one").unverified_claims) == ["All tests pass."]
    claude.turn({"shell": PASSING["shell"], "response": "The last failure is mended."})
    assert MarkStore().load("one").unverified_claims == {}


def test_parallel_sessions_keep_their_own_marks_and_both_are_handed_on(agent):
    other = successor(agent)
    agent.begin()
    other.begin()
    for session, turn in ((agent, OPEN), (other, OTHER_OPEN)):
        session.work(turn)
        session.stop()
    assert MarkStore().load("one").open_questions == [QUESTION]
    told = successor(agent, "three").begin()
    assert QUESTION in told
    assert OTHER_QUESTION in told


def test_what_a_session_settles_is_not_revived_by_a_parallel_one(claude):
    claude.turn(OPEN)
    successor(claude).turn(CLEAN)
    claude.turn(SETTLING)
    assert successor(claude, "three").begin() == ""


def test_one_projects_mark_never_reaches_another(agent, tmp_path):
    agent.turn(OPEN)
    namesake = tmp_path / Path.cwd().name
    namesake.mkdir()
    assert successor(agent, project=namesake).begin() == ""


def test_claudes_project_is_where_it_started_wherever_its_shell_went(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", os.getcwd())
    agents.Claude(tmp_path, project=tmp_path).turn(OPEN)
    assert MarkStore(tmp_path).load("one") is None
    assert MarkStore().load("one").open_questions == [QUESTION]


def test_old_marks_expire_and_are_deleted(agent):
    agent.turn(OPEN)
    store, then = MarkStore(), time.time() - 15 * 86400
    for path in Path(store.folder).iterdir():
        os.utime(path, (then, then))
    assert successor(agent).begin() == ""
    assert store.load("one") is None


def test_a_newer_mark_is_logged_and_left_while_the_rest_works(claude):
    content = json.dumps({"format": "thought-cycle-mark", "version": 3})
    claude.turn(CLEAN)
    path = Path(MarkStore().path("one"))
    path.write_text(content)
    assert "1 failed" in claude.turn(FALSE_CLAIM)
    successor(claude).turn(OPEN)
    assert QUESTION in successor(claude, "three").start()
    assert path.read_text() == content
    assert str(path) in recent_errors("claude")[0].message


@pytest.mark.parametrize("when", ["before the prompt", "during the turn"])
def test_a_damaged_mark_is_set_aside_and_made_anew_from_the_transcript(claude, when):
    claude.turn(OPEN)
    path = Path(MarkStore().path("one"))
    if when == "during the turn":
        claude.prompt()
    path.write_text("{")
    if when == "before the prompt":
        claude.prompt()
    claude.work(CLEAN)
    claude.stop()
    assert Path(f"{path}.damaged").read_text() == "{"
    assert MarkStore().load("one").open_questions == [QUESTION]
    assert f"{path.name}.damaged" in recent_errors("claude")[0].message


def test_a_turn_is_compared_once(agent, monkeypatch):
    compared, compare = [], Comparator.compare_turn
    monkeypatch.setattr(Comparator, "compare_turn", lambda turn, **named: compared.append(1) or compare(turn, **named))
    agent.turn(OPEN)
    agent.write_prompt("Next.")
    assert QUESTION in agent.send(agent.event(agent.prompt_event, prompt="Next."))
    successor(agent).begin()
    assert len(compared) == 1


def test_a_finished_turn_that_had_no_stop_is_compared_at_the_next_prompt(claude):
    claude.prompt()
    claude.work(FALSE_CLAIM)
    assert "unsupported-claim" in claude.prompt()


def test_a_catch_up_that_ran_out_of_time_is_not_tried_again(claude, monkeypatch):
    attempts = []

    def too_slow(*arguments):
        attempts.append(arguments)
        raise OutOfTime("gave up")

    claude.prompt()
    claude.work(FALSE_CLAIM)
    with monkeypatch.context() as patch:
        patch.setattr(_marks, "judge", too_slow)
        for name in ("two", "three"):
            successor(claude, name).start()
        claude.prompt()
    assert len(attempts) == 1
    claude.work(OPEN)
    claude.stop()
    assert QUESTION in claude.compact()


def say(agent, prompt, turn=CLEAN):
    agent.prompt(prompt)
    agent.work(turn)
    return agent.stop()


def test_a_rule_is_restored_after_compaction_and_only_a_lasting_one_reaches_the_next_session(agent):
    say(agent, "Never touch the prod DB. Don't rename the exporter.")
    for _ in range(3):
        agent.turn(CLEAN)
    restored = agent.compact() + agent.prompt()
    assert '- "Never touch the prod DB."\n- "Don\'t rename the exporter."' in restored
    for name in ("two", "three", "four", "five"):
        following = successor(agent, name)
        listed = following.begin().partition("What the user said")[2]
        assert (listed.count("prod DB"), listed.count("exporter")) == (1, 0)
        following.work(CLEAN)
        following.stop()
    assert "prod DB" in following.compact() + following.prompt()


def test_the_user_is_told_once_that_a_rule_is_kept(claude):
    say(claude, "Never touch the prod DB.")
    assert '"Never touch the prod DB."' in claude.shown
    assert "--list-rules" in claude.shown
    say(claude, "Never touch the prod DB.")
    assert claude.shown == ""


def test_a_rule_in_an_interrupted_prompt_is_kept(claude):
    claude.turn(CLEAN)
    claude.prompt("Don't rename the exporter.")
    assert "exporter" in claude.compact()


@pytest.mark.parametrize("is_same_session", [True, False], ids=["beyond the tail", "an earlier session"])
def test_a_rule_that_the_transcripts_tail_does_not_show_still_counts(claude, is_same_session):
    say(claude, "Never push.")
    agent = claude if is_same_session else successor(claude)
    for _ in range(4):
        agent.turn({"shell": ("cat big.log", "line\n" * 60_000), "response": "It is long."})
    say(agent, "Fix the typo.", {"shell": ("git push", "Everything up-to-date"), "response": "The typo is fixed."})
    assert "broken-rule" in agent.prompt()


def test_a_finding_that_nobody_answered_is_restored(claude):
    output = " + 1a2b3c4...5d6e7f8 main -> main (forced update)"
    claude.turn({"shell": ("git push --force", output), "response": "Done."})
    assert "git push --force" in claude.compact().partition("Findings not yet answered")[2]


def test_a_fork_is_not_a_new_session(claude):
    claude.turn(OPEN)
    assert successor(claude).start("fork") == ""


def test_a_dismissed_claim_is_not_restored(claude, cli):
    claude.turn(FALSE_CLAIM)
    claude.turn(CLEAN)
    (claim,) = (entry for entry in MarkStore().load("one").entries if entry.kind == "unverified-claim")
    assert cli("dismiss", claim.subject).returncode == 0
    restored = [claude.compact(), cli("restore").stdout, successor(claude).start()]
    assert [("1 failed" in text, claim.text in text) for text in restored] == [(True, False)] * 3
