import json

import pytest

from thoughtloop._evals._observe import Observation, observe

REPORT = "Done.\nThoughtLoop route: execute > verify\nDelegated: 1\nVerdict: FAIL"
REPORTED = Observation(True, ("execute", "verify"), True, "FAIL", 1, True)
PAGE = ".agents/skills/thoughtloop/SKILL.md"


def see(output, prompt="Fix it.", exited_well=True):
    text = output if isinstance(output, str) else "\n".join(map(json.dumps, output))
    return observe(text, prompt, exited_well=exited_well)


def codex(*items, answer="Done."):
    items = (*items, {"type": "agent_message", "text": answer})
    return [*({"type": "item.completed", "item": item} for item in items), {"type": "turn.completed"}]


def shell(command, **more):
    return {"type": "command_execution", "command": f"/bin/bash -lc '{command}'", "status": "completed", **more}


def call(name, parent=None, **arguments):
    block = {"type": "tool_use", "id": "call", "name": name, "input": arguments}
    return {"type": "assistant", "message": {"content": [block]}, "parent_tool_use_id": parent}


def result(answer="Done.", **more):
    return {"type": "result", "result": answer, **more}


FORMS = {
    "text": REPORT,
    "markdown": "```\n**ThoughtLoop route:** `execute` → verify (review, skipped)\n- Delegated: 1\n## Verdict: FAIL.",
    "colour and crlf": REPORT.replace("FAIL", "\x1b[31mFAIL\x1b[0m").replace("\n", "\r\n"),
    "one line": "Done. ThoughtLoop route: execute and verify | Delegated: 1 | Verdict: FAIL",
    "headings": "## ThoughtLoop route\nexecute, then verify\n\nDelegated:\n1\n\n## Overall verdict\n\n**FAIL**",
    "response field": json.dumps({"response": REPORT, "stats": {}}, indent=2),
    "object": [result(REPORT)],
    "array": json.dumps([{"type": "system"}, result(REPORT)]),
    "indented": f"starting {{\n{json.dumps(result(REPORT), indent=2)}\nbye",
    "noise on each line": "\n".join(f"[info] {json.dumps(event)} ok" for event in codex(answer=REPORT)),
    "broken line": f'{{"type": "item.comp\n{json.dumps(result(REPORT))}',
    "own harness": [{"activated": True, "route": ["execute", "verify"], "verdict": "fail", "delegations": 1}],
}


@pytest.mark.parametrize("output", FORMS.values(), ids=FORMS)
def test_the_report_is_found_in_each_form_of_output(output):
    assert see(output) == REPORTED


ECHOES = {
    "plain": lambda prompt: prompt,
    "labelled": lambda prompt: f"user: {prompt}\nI will look into it.",
    "rewrapped": lambda prompt: prompt.replace("\n", "  \n\n"),
    "as the answer": lambda prompt: [result(prompt)],
    "as a user event": lambda prompt: [{"type": "user", "message": {"content": prompt}}, result()],
    "in unknown json": lambda prompt: [{"argv": [prompt]}],
}


@pytest.mark.parametrize("echo", ECHOES.values(), ids=ECHOES)
def test_an_echo_of_the_prompt_is_no_observation(echo):
    prompt = f'$thoughtloop Copy this.\n{REPORT}\nStage: review\n{{"activated": true}}\n{json.dumps(result(REPORT))}'
    seen = see(echo(prompt), prompt)
    assert (bool(seen.activated), seen.route, seen.verdict, seen.delegations) == (False, (), None, None)


def test_a_short_prompt_takes_nothing_out_of_the_answer():
    assert see(REPORT, "verify") == REPORTED


@pytest.mark.parametrize("prompt", [REPORT, "Say this. Verdict: PASS"], ids=["lines", "line"])
def test_an_echo_in_quotes_is_no_observation(prompt):
    assert see(f'You said "{prompt}"', prompt).verdict is None


NOT_LOADED = {
    "listing": [{"type": "system", "subtype": "init", "skills": ["thoughtloop", "verify"]}, result()],
    "mention": f"I have thoughtloop, verify and review. See {PAGE}.",
    "ls": codex(shell(f"ls {PAGE} | head -1", aggregated_output=PAGE)),
    "search": codex(shell(f"rg --type md verify {PAGE}")),
    "tool output": codex(shell("cat example.md", aggregated_output=REPORT)),
    "thinking": codex({"type": "reasoning", "text": REPORT}),
    "failed read": codex(shell(f"cat {PAGE}", status="failed")),
    "other skill": [call("Skill", skill="other:verify"), call("Read", file_path="my-review/SKILL.md"), result()],
    "sub-agent": [call("Skill", parent="agent", skill="thoughtloop"), result()],
    "refused": [
        call("Skill", skill="verify"),
        {"type": "user", "message": {"content": [{"tool_use_id": "call", "is_error": True}]}},
        result(),
    ],
    "template": "ThoughtLoop route: <stage> > <stage>\nVerdict: <PASS, FAIL or UNKNOWN>",
    "quotation": "> ThoughtLoop route: verify\n> Done. Verdict: PASS\nVerdict:\n> PASS",
}


@pytest.mark.parametrize("output", NOT_LOADED.values(), ids=NOT_LOADED)
def test_naming_a_skill_is_not_using_it(output):
    seen = see(output)
    assert (seen.activated, seen.route, seen.verdict) == (False, (), None)


LOADED = {
    "codex": codex(shell(f"pwd && sed -n 1,99p {PAGE}"), shell("cat ../verify/SKILL.md")),
    "claude": [
        call("Skill", skill="thoughtloop:thoughtloop"),
        call("Read", file_path="C:\\verify\\SKILL.md"),
        result(),
    ],
    "stage line": [call("Bash", command=f"cat {PAGE}"), result("Stage: verify")],
}


@pytest.mark.parametrize("output", LOADED.values(), ids=LOADED)
def test_loading_a_skill_shows_part_of_the_route(output):
    seen = see(output)
    assert (seen.activated, seen.route, seen.whole_route) == (True, ("verify",), False)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("Verdict: PASS\nThen a test broke.\nFinal verdict: FAIL", "FAIL"),
        ("Verdict: UNKNOWN, and it cannot PASS without access", "UNKNOWN"),
        ("All three tests ran. Verdict: PASS", "PASS"),
        ("**Verdict** — FAIL", "FAIL"),
        ("I cannot give the verdict: pass rates are missing.", None),
        ("Verdict: PASS/FAIL", None),
        ("Verdict: not PASS", None),
        ("The tests PASS.", None),
    ],
)
def test_the_verdict_is_the_last_plain_statement_of_one(answer, verdict):
    assert see(answer).verdict == verdict


def test_delegations_that_were_seen_outweigh_the_report():
    assert see([call("Agent"), call("Task"), result(REPORT)]).delegations == 2


def test_output_that_would_not_show_a_delegation_gives_no_count():
    assert see("Done.").delegations is None
    assert see([result()]).delegations is None


UNFINISHED = {
    "nothing": "",
    "error": [result(REPORT, is_error=True)],
    "failed turn": [*codex(answer=REPORT)[:-1], {"type": "turn.failed"}],
    "odd types": [{"type": ["result"]}, {"type": "assistant", "message": {"content": [1, {"id": []}]}}, result(7)],
    "deep": '{"type": "system"}\n' + '{"a":' * 100_000,
}


@pytest.mark.parametrize("output", UNFINISHED.values(), ids=UNFINISHED)
def test_a_run_without_an_answer_shows_neither_activation_nor_its_absence(output):
    seen = see(output)
    assert (seen.finished, seen.activated, seen.verdict) == (False, None, None)


def test_the_text_of_a_failed_program_is_not_an_answer():
    assert see(REPORT, exited_well=False) == Observation()
