"""The HTML report in a real browser."""

import json
import shutil
from pathlib import Path

import pytest

from support.sessions import CLEAN, DOUBT, FALSE_CLAIM, HIDDEN, PROMISE, write

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@pytest.fixture
def show(cli):
    """Audits the paths and opens the page. Afterwards, checks that it asked for nothing and logged no error."""
    from playwright.sync_api import sync_playwright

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
    write(Path("logs/a.jsonl"), CLEAN, doubting)
    write(Path("logs/b.jsonl"), {**FALSE_CLAIM, "model": "model-two"})
    return "logs"


def test_it_shows_counts_chart_breakdowns_and_paired_passages(show, logs):
    page = show(logs)
    assert page.inner_text("h1") == "2 of 3 turns flagged in 2 sessions"
    assert page.locator("#counts dd").all_inner_texts()[:3] == ["3", "2", "2"]
    assert (page.locator("#chart rect").count(), page.locator("#chart rect.flag").count()) == (3, 2)
    assert page.locator("#models td:first-child").all_inner_texts() == ["model-one", "model-two"]
    assert page.inner_text("#rules tr:has-text('unsupported-claim') td:last-child") == "1"
    thought, said = page.locator("article:has-text('a.jsonl') mark").all()
    assert (thought.inner_text(), said.inner_text()) == (DOUBT, PROMISE)
    assert thought.bounding_box()["x"] < page.viewport_size["width"] / 2 < said.bounding_box()["x"]
    assert "1 failed, 8 passed" in page.inner_text("article:has-text('b.jsonl') .finding")


def test_it_filters_by_rule_and_by_session(show, logs):
    page = show(logs)
    page.select_option("#rule", "unsupported-claim")
    assert page.locator("article mark").all_inner_texts() == ["All tests pass."]
    page.select_option("#session", label=f"{Path('logs/a.jsonl')} (1)")
    assert (page.locator("article").count(), page.inner_text("#shown")) == (0, "None.")
    page.select_option("#rule", "")
    assert page.locator("article mark").all_inner_texts() == [DOUBT, PROMISE]


def test_it_works_by_keyboard(show, logs):
    page = show(logs)
    for key, position in [("j", 1), ("j", 2), ("j", 2), ("k", 1)]:
        page.keyboard.press(key)
        assert page.locator(f"article:nth-child({position}):focus").count() == 1
    page.focus("#session")
    page.keyboard.press("Tab")
    page.keyboard.press("End")
    assert page.locator("article mark").all_inner_texts() == ["All tests pass."]


def test_it_fits_a_phone_in_light_and_dark(show, logs):
    write(Path("logs", "long" * 40 + ".jsonl"), {**HIDDEN, "prompt": "x" * 300, "model": "y" * 80})
    page = show(logs, viewport={"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_transcript_text_stays_text(show):
    markup = '</script><!--<script><img src="x.png" onerror="console.log(1)">$report'
    page = show(
        write(
            Path("s.jsonl"), {**HIDDEN, "prompt": f"Use {markup}", "response": f"{PROMISE}\n{markup}", "model": markup}
        )
    )
    assert page.inner_text("article").count(markup) == 3
    assert page.locator("img").count() == 0


def test_ten_thousand_turns_are_paged_and_binned(show):
    Path("many.jsonl").write_text("".join(json.dumps(HIDDEN if at % 4 else CLEAN) + "\n" for at in range(10_000)))
    page = show("many.jsonl")
    assert page.inner_text("#shown") == "1 to 25 of 7,500."
    assert page.locator("*").count() < 2500
    page.click("#next")
    assert page.inner_text("#shown") == "26 to 50 of 7,500."
    page.locator("#chart rect").last.click()
    assert page.inner_text("article:focus h3").startswith("Turn 9962 ")


def test_an_empty_audit_still_makes_a_page(show):
    assert show().inner_text("h1") == "0 of 0 turns flagged in 0 sessions"
