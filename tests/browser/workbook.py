"""Drives a lesson's welcome and hand-in, and starts servers that a test may lose."""

import json
import shutil
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.setup.serving import fresh_user, serving

AWKWARD_NAME = "Zoë <b>&amp; \"'🎲"
AWKWARD_TEXT = '</script><img src=x onerror="alert(1)"> <!-- ça va?\n👩‍👧 =1+1 \\u003c %{y}'


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.locator(".md-welcome h2")


def join(page, name, *partners):
    page.locator(".md-welcome").get_by_role("textbox", name="Your game name").fill(name)
    page.keyboard.press("Enter")
    for partner in partners:
        button(page, "Add a partner").click()
        page.keyboard.type(partner)
        page.keyboard.press("Enter")
    expect(heading(page)).to_have_text(f"Hello, {' and '.join([name, *partners])}!")


def download(page, folder, press="Hand in"):
    with page.expect_download() as started:
        button(page, press).click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    expect(page.get_by_role("list", name="Receipt").first).to_contain_text(path.name)
    return path


def open_saved_work(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Open my saved work").click()
    chooser.value.set_files(path)


def stored_lines(page):
    """Every entry in the browser's own storage."""
    return page.evaluate(
        """() => new Promise((resolve) => {
          indexedDB.open("mathsdice").onsuccess = ({ target }) => {
            const all = target.result.transaction("entries").objectStore("entries").getAll();
            all.onsuccess = () => resolve(all.result.map((entry) => entry[2]));
          };
        })"""
    )


@contextmanager
def new_server(home, port, base, notebook=None):
    """A server with a disk of its own, which holds at most this notebook."""
    env = fresh_user(home)
    del env["MATHSDICE_WORK"]
    (home / "jupyter-config").mkdir()
    settings = json.dumps({"ServerApp": {"base_url": base}})
    (home / "jupyter-config" / "jupyter_server_config.json").write_text(settings)
    folder = home / "lessons"
    launch = ["-m", "mathsdice.cli", "--no-browser", "--folder", folder, "--port", str(port)]
    with serving([sys.executable, *launch], cwd=home, env=env, log=home / "server.log") as server:
        server.folder = folder
        if notebook:
            shutil.copy(notebook, folder)
        yield server
