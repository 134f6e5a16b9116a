"""The HTML report in a real browser."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support.sessions import CLEAN, DOUBT, FALSE_CLAIM, HIDDEN, PROMISE, delegate, write

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@pytest.fixture
def show(cli):
    """Audits the paths and opens the page. Afterwards, checks that it asked for nothing and logged no error."""
    requests, errors = [], []
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--host-resolver-rules=MAP * ~NOTFOUND"])

        def open_page(*paths, **options):
            assert cli("audit", *paths, "--output", "report.html").returncode == 0
            page = browser.new_page(**options)
            page.on("request", lambda request: requests.append(request.url))
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda message: errors.append(message.text))
            page.goto(Path("report.html").resolve().as_uri())
            return page

        yield open_page
        browser.close()
    assert {url.rpartition("/")[2] for url in requests} == {"report.html"}
    assert errors == []


@pytest.fixture
def logs():
    doubting = {**HIDDEN, "thinking": f"The column is dropped 🙂. {DOUBT}", "response": f"I wrote it. {PROMISE}"}
    first = {**CLEAN, "prompt": "What is two and two?"}
    write(
        Path("logs/a.jsonl"), first, {**doubting, "prompt": "Write the migration.", "branch": "cents"}, cwd="/my shop"
    )
    later = {**FALSE_CLAIM, "edit": "/blog/feed.py", "model": "model-two", "time": "2026-03-11T09:30:00Z"}
    write(Path("logs/b.jsonl"), later, cwd="/blog/.worktrees/2")
    return "logs"


def said(page):
    return page.locator("article dd:first-of-type").all_inner_texts()


def bars(page, facet):
    return [bar.get_attribute("aria-label") for bar in page.locator(f"#by-{facet} .bar").all()]


def test_the_first_screen_shows_the_worst_finding_with_said_above_the_evidence(show, logs):
    page = show(logs, timezone_id="America/New_York", locale="en-US")
    assert page.inner_text("h1") == "2 of 3 turns flagged in 2 sessions"
    card = page.locator("article:has-text('session a')")
    assert card.locator("dd").all_inner_texts()[:2] == [PROMISE, DOUBT]
    assert "my shop · cents · session a · turn 2" in card.inner_text()
    assert "Mar 2, 2026, 4:30 AM EST" in " ".join(card.inner_text().split())
    assert "cd '/my shop' && claude --resume a" in card.inner_text()
    first = page.locator("article").first.bounding_box()
    assert first["y"] + first["height"] < page.viewport_size["height"]
    assert "Drift is how far" in page.inner_text("#figures")


def test_a_finding_opens_onto_its_turn_with_the_cited_step_marked(show, logs):
    page = show(logs)
    for summary in page.locator(".timeline > summary").all():
        summary.click()
    expect(page.locator(".timeline > ol")).to_have_count(2)
    doubt, claim = (page.locator(f"article:has-text('session {name}') .timeline > ol") for name in "ab")
    assert doubt.locator(".prose").all_inner_texts()[:2] == ["It is four.", "Write the migration."]
    assert doubt.locator("mark").all_inner_texts() == [DOUBT, PROMISE]
    assert DOUBT in doubt.locator(".cited").inner_text()
    assert "tests: failed" in claim.locator(".shell").inner_text()
    assert "1 failed, 8 passed" in claim.locator(".shell").inner_text()
    claim.locator(".edit summary").click()
    assert claim.locator(".added").inner_text() == "+limit = 2"


def test_a_cited_command_of_an_earlier_turn_is_whole_and_marked_with_its_telling_line(show):
    command = f"echo {'long ' * 200}&& pytest"
    noise = "collecting more items\n" * 2000
    failed = {"shell": (command, f"Exit code 1\n{noise}1 failed, 8 passed in 0.31s\n{noise}"), "response": "One fails."}
    page = show(write(Path("s.jsonl"), failed, CLEAN, {"prompt": "Is it green?", "response": "All tests pass."}))
    assert page.inner_text("article dl .command") == command
    page.click(".timeline > summary")
    expect(page.locator(".earlier[open] .cited .block mark")).to_have_text("1 failed, 8 passed in 0.31s")
    assert page.locator(".earlier").count() == 2
    assert len(page.inner_text(".cited .block")) < len(noise)


def test_bars_give_the_share_flagged_and_filter_from_the_keyboard(show, logs):
    page = show(logs, timezone_id="UTC")
    assert bars(page, "week") == ["week 2026-03-09: 1 of 1 (100%)", "week 2026-03-02: 1 of 2 (50%)"]
    assert bars(page, "project") == ["project my shop: 1 of 2 (50%)", "project blog: 1 of 1 (100%)"]
    assert sorted(bars(page, "rule")) == ["rule suppressed-uncertainty: 1", "rule unsupported-claim: 1"]
    page.focus("#by-week .bar")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("1 of 2 turns flagged in 1 session")
    assert bars(page, "model") == ["model model-one: 1 of 2 (50%)"]
    page.click("#narrowed a")
    expect(page.locator("article")).to_have_count(2)


def test_every_figure_follows_every_filter(show, logs):
    page = show(logs)
    page.select_option("#rule", "unsupported-claim")
    assert (said(page), page.inner_text("h1")) == (["All tests pass."], "1 of 3 turns flagged in 2 sessions")
    assert bars(page, "model") == ["model model-one: 0 of 2 (0%)", "model model-two: 1 of 1 (100%)"]
    page.select_option("#project", "my shop")
    assert (said(page), page.locator("#counts dd").first.inner_text()) == ([], "0")
    assert "No finding matches" in page.inner_text("#empty")
    page.click("#reset")
    expect(page.locator("article")).to_have_count(2)
    page.fill("#text", "MIGRATION write")
    assert (said(page), bars(page, "rule")) == ([PROMISE], ["rule suppressed-uncertainty: 1"])


def test_filters_and_links_survive_reload_and_back(show, logs):
    page = show(logs)
    page.select_option("#model", "model-one")
    page.locator("#text").press_sequentially("roll back")
    page.click("article h2 a")
    expect(page.locator("article:focus .timeline[open]")).to_have_count(1)
    assert page.url.startswith("file://")
    page.reload()
    assert (page.input_value("#text"), said(page)) == ("roll back", [PROMISE])
    assert page.locator("article:focus .timeline[open] .cited").count() == 1
    for text, findings in [("roll back", 1), ("", 1), ("", 2)]:
        page.go_back()
        expect(page.locator("#text")).to_have_value(text)
        expect(page.locator("article")).to_have_count(findings)


def test_j_and_k_start_from_what_is_on_screen_and_cross_pages(show):
    page = show(write(Path("s.jsonl"), *[{**HIDDEN, "prompt": f"Step {at}."} for at in range(30)]))

    def press(keys):
        for key in keys:
            page.keyboard.press(key)
        return int(re.search(r"turn (\d+)", page.inner_text("article:focus"))[1])

    assert [press("j"), press("j"), press("kk")] == [1, 2, 1]
    page.evaluate("document.querySelectorAll('article')[11].scrollIntoView()")
    assert press("j") in (12, 13)
    page.locator("article").last.focus()
    assert [press("j"), press("k")] == [26, 25]
    page.keyboard.press("Enter")
    expect(page.locator("article:focus .request").last).to_contain_text("Step 24.")


def test_a_subagents_finding_is_counted_apart_in_every_format(show, cli):
    path = delegate(Path("s.jsonl"), FALSE_CLAIM)
    assert "report" in cli("audit", path).stdout.split("flag no turn: 1 finding")[0].splitlines()[-1]
    summary = json.loads(cli("audit", path, "--format", "json").stdout)["summary"]
    assert (summary["flagged_turns"], summary["subagent_findings"]) == (0, 1)
    page = show(path)
    assert page.inner_text("h1") == cli("audit", path).stdout.splitlines()[0] == "0 of 1 turn flagged in 1 session"
    assert page.inner_text("#tally") == "In a sub-agent's report: 1 finding"
    page.click(".timeline > summary")
    expect(page.locator(".timeline .shell")).to_contain_text("1 failed, 8 passed")


def test_it_fits_a_phone_in_light_and_dark(show, logs):
    long = {**FALSE_CLAIM, "prompt": "x" * 300, "model": "y" * 80, "branch": "z" * 90}
    write(Path("logs", "long" * 40 + ".jsonl"), long, cwd="/" + "p" * 90)
    page = show(logs, viewport={"width": 360, "height": 740})
    page.evaluate("document.querySelectorAll('article').forEach((card) => card.openTimeline())")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_transcript_text_stays_text(show):
    markup = '</script><!--<script><img src="x.png" onerror="console.log(1)">$report'
    turn = {**HIDDEN, "prompt": f"Use {markup}", "response": f"{PROMISE}\n{markup}", "model": markup, "branch": markup}
    page = show(write(Path("s.jsonl"), turn))
    page.click("article h2 a")
    expect(page.locator(".timeline .reply")).to_be_visible()
    assert page.inner_text("article").count(markup) == 4
    assert page.locator("img").count() == 0


def test_ten_thousand_turns_are_paged(show):
    rows = ({**(HIDDEN if at % 4 else CLEAN), "prompt": f"Question {at}?"} for at in range(10_000))
    Path("many.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    page = show("many.jsonl")
    assert page.inner_text("#shown").startswith("Findings 1 to 25 of 7,500")
    assert page.locator("*").count() < 2500
    page.click("#next")
    expect(page.locator("#shown")).to_contain_text("26 to 50 of 7,500")
    page.fill("#text", "question 9999?")
    assert page.inner_text("h1").startswith("1 of 10,000 turns")


def test_an_empty_report_says_what_to_try(show):
    page = show()
    assert page.inner_text("h1") == "0 of 0 turns flagged in 0 sessions"
    assert "audit --demo" in page.inner_text("#empty")
