"""A real browser for tests: the machine's own Chromium, driven by Playwright.

with browser_page() as page:
    page.goto(url)
"""

import os
import shutil
from contextlib import contextmanager

from tests.support import require

# Without these, Chromium calls its makers' hosts at every start.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium():
    names = (os.environ.get("COUNTERPARTS_TEST_BROWSER"), "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, filter(None, names))), None)
    return require(found, "needs chromium on PATH, or COUNTERPARTS_TEST_BROWSER")


@contextmanager
def browser_page(width=1280, height=900, **context_options):
    """Yield a page. A script error or a dialog, such as injected markup would open, fails the test."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        require(None, "needs playwright: pip install playwright")
    path, mishaps = chromium(), []

    def on_dialog(dialog):
        mishaps.append(f"a dialog opened: {dialog.message}")
        dialog.dismiss()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET, timeout=120_000)
        try:
            page = browser.new_page(viewport={"width": width, "height": height}, **context_options)
            page.on("pageerror", lambda error: mishaps.append(f"a script failed: {error}"))
            page.on("dialog", on_dialog)
            yield page
        finally:
            browser.close()
    assert not mishaps, mishaps
