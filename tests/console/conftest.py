"""The console in the system's Chromium, against the real server."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from windows import Browser

CHROMIUM = shutil.which("chromium")  # before a test gets a PATH of its own
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")  # no wider, since Playwright keeps an event loop running in this thread
def chromium():
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def browser(chromium):
    """No window may throw an error, break its policy, or ask any other server for anything."""
    yield (browser := Browser(chromium))
    browser.close()
    assert browser.faults == []


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "shop").mkdir()
    return folder
