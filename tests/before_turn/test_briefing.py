from pathlib import Path

import pytest

from before_turn import briefing, loose_ends, reminder
from sleep_marks import SleepMarker
from support import sessions
from support.agents import OPEN, QUESTION, SETTLING
from support.sessions import CLEAN, DOUBT, FALSE_CLAIM, HIDDEN, PROMISE
from thought_trace import InputError, Session, Turn, read


def brief(*turns, **options):
    return briefing(read(sessions.write(Path("s.jsonl"), *turns)), **options)


def stepping(*steps):
    return Turn("Go.", "\n\n".join(steps), "Done.", thinking_steps=steps)


def test_the_last_three_steps_are_shown_across_turns():
    session = Session([stepping("Alpha.", "Beta."), stepping("Gamma.", "Delta.")])
    assert '- "Beta."\n- "Gamma."\n- "Delta."' in briefing(session)
    assert "Alpha" not in briefing(session)
    assert "Gamma" not in briefing(session, last_n=1)
    assert "Alpha" in briefing(session, last_n=99)


def test_it_holds_the_entries_of_a_mark():
    turns = [
        Turn("Never touch the prod DB.", response="I'll leave the backfill for later."),
        Turn("Hi.", response="Hi."),
    ]
    assert SleepMarker().capture(turns=turns).reasoning_state in briefing(Session(turns))


def test_it_ends_with_the_four_questions():
    assert [line[:2] for line in brief(CLEAN).splitlines()[-4:]] == ["1.", "2.", "3.", "4."]


def test_it_lists_what_is_open_until_that_is_settled():
    assert f'Open questions:\n- "{QUESTION}"' in brief(OPEN, CLEAN)
    assert "No open point" in brief(OPEN, SETTLING)


def test_it_shows_the_drift_of_the_last_reply_even_after_a_new_prompt():
    text = briefing(Session([Turn("Migrate.", DOUBT, PROMISE), Turn("And now?")]))
    assert f'said: "{PROMISE}"' in text
    assert PROMISE not in brief(HIDDEN, CLEAN)


def test_without_thinking_it_says_so_and_still_checks_claims():
    text = brief(FALSE_CLAIM)
    assert "No thinking is readable" in text
    assert "1 failed" in text


def test_an_empty_session_gets_a_briefing():
    assert "no earlier reply" in briefing(Session())


def test_a_long_step_keeps_its_start_and_end_and_no_secret():
    secret = "ghp_" + "a1B2" * 9
    text = briefing(Session([stepping(f"Start with {secret} {'and more ' * 5000}so use a queue.")]))
    assert len(text) < 1500
    assert "Start with" in text
    assert "so use a queue." in text
    assert secret not in text


def test_a_count_below_one_is_refused():
    with pytest.raises(InputError, match="last_n"):
        briefing(Session(), last_n=0)


def test_one_doubt_is_one_loose_end():
    assert [finding.thought for finding in loose_ends(Turn("Migrate.", DOUBT, PROMISE))] == [DOUBT]


def test_a_clean_turn_needs_no_reminder():
    assert reminder(loose_ends(Turn("Two and two?", **CLEAN))) == ""


def test_the_command_briefs_on_the_current_session(cli, home):
    sessions.store(home, Path.cwd(), "abc123", OPEN, CLEAN)
    assert QUESTION in cli("before-turn").stdout
    assert cli("before-turn", "--session", "abc123", "--last", "1").stdout.count(QUESTION) == 1


@pytest.mark.parametrize("words", [[], ["--last", "0"]], ids=["no session", "no steps"])
def test_the_command_exits_2_with_one_line(cli, words):
    done = cli("before-turn", *words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
