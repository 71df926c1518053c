"""From following a link to the first roll: the pupil page against JupyterLab.

Run it with `python -m benchmarks.page`. Each visit is the first, in a new browser profile, to a
server that has just started, as on Binder. It fails if the page misses a target.
"""

import os
import re
import socket
import statistics
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from tests.setup.serving import free_port, fresh_user, serving

LESSON = "farkle"
RUNS = 3
MOST_BYTES = 300_000
MOST_SHARE_OF_TIME = 1 / 5


class Meter:
    """A relay in front of the server that counts every byte on the wire, both ways."""

    def __init__(self, port: int) -> None:
        self.chunks: list[int] = []
        self._behind = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            near = self._listener.accept()[0]
            far = socket.create_connection(("127.0.0.1", self._behind))
            for ends in ((near, far), (far, near)):
                ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 18):
                self.chunks.append(len(data))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def reach_first_roll(page: Page, way: str) -> None:
    if way == "jupyterlab":
        page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
        page.get_by_role("button", name="Start the lesson").click()
    else:
        page.get_by_role("link", name=re.compile(r"^Step \d+: Play")).click()
    table = page.locator(".md-table")
    table.get_by_role("button", name="Start the game").click()
    table.get_by_role("button", name=re.compile("^Roll")).wait_for()


def visit(browser: Browser, way: str) -> tuple[float, int]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        home = Path(name)
        options = ["--no-browser", "--folder", home / "lessons", "--port", str(free_port())]
        command = [sys.executable, "-m", "mathsdice.cli", *options]
        with (
            serving(command, cwd=home, env=fresh_user(home), log=home / "log") as server,
            browser.new_context(viewport={"width": 1366, "height": 768}) as context,
        ):
            address = urlsplit(server.url(f"mathsdice/{way}/{LESSON}"))
            meter = Meter(address.port)
            page = context.new_page()
            page.set_default_timeout(120_000)
            began = time.perf_counter()
            page.goto(
                address._replace(netloc=f"127.0.0.1:{meter.port}").geturl(), wait_until="commit"
            )
            reach_first_roll(page, way)
            seconds = time.perf_counter() - began
            # Whatever the page fetches while a pupil looks at the dice counts too.
            page.wait_for_timeout(2000)
            size = sum(meter.chunks)
            page.locator(".md-table").get_by_role("button", name=re.compile("^Roll")).click()
            page.get_by_role("button", name=re.compile("^Die 1, showing")).wait_for()
            return seconds, size


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("MATHSDICE_BROWSER"))
        runs = [[visit(browser, way) for way in ("lesson", "jupyterlab")] for _ in range(RUNS)]
    figures = []
    for name, visits in zip(("Pupil page", "JupyterLab"), zip(*runs, strict=True), strict=True):
        times, sizes = zip(*visits, strict=True)
        figures.append((statistics.median(times), max(sizes)))
        print(
            f"{name}: median {statistics.median(times):.2f} s "
            f"({min(times):.2f} to {max(times):.2f}), at most {max(sizes) / 1000:,.0f} KB"
        )
    (page_time, page_size), (lab_time, _) = figures
    print(f"The page takes {page_time / lab_time:.0%} of JupyterLab's time.")
    if page_size >= MOST_BYTES or page_time / lab_time >= MOST_SHARE_OF_TIME:
        sys.exit("The targets are under 300 KB, and under a fifth of the time.")


if __name__ == "__main__":
    main()
