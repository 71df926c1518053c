"""The checks here need what .ci/run installs."""

import pytest
from playwright.sync_api import expect, sync_playwright

from run import find_browser

expect.set_options(timeout=90_000)


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        yield browser
        browser.close()
