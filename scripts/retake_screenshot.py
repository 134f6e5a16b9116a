"""Retakes docs/report.png from the demo's page. Needs the test dependencies, and chromium on PATH."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "report.png"


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        report = Path(folder, "report.html")
        audit = [sys.executable, "-m", "thought_cycle", "audit", "--demo", "--output", report]
        subprocess.run(audit, cwd=folder, check=True)
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 700}, locale="en-US", timezone_id="UTC")
        page.goto(report.as_uri())
        page.locator(".timeline > summary").first.click()
        page.wait_for_selector(".timeline > ol")
        page.screenshot(path=PICTURE, full_page=True)


if __name__ == "__main__":
    main()
