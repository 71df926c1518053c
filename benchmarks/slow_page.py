"""From following a link to the first roll, on a slow tablet and a 10 Mbit/s link.

Run it with `python -m benchmarks.slow_page`. It lists each host's largest costs. The visits are
those of benchmarks/page.py, with the browser's CPU slowed four times.
"""

import os
import statistics

from playwright.sync_api import sync_playwright

from benchmarks.page import HOSTS, RUNS, summary, visit

BYTES_A_SECOND = 10_000_000 / 8
SLOWDOWN = 4
LISTED = 6


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("MATHSDICE_BROWSER"))
        for name, way in HOSTS.items():
            visits = [visit(browser, way, BYTES_A_SECOND, SLOWDOWN) for _ in range(RUNS)]
            print(summary(name, visits))
            for stage in visits[0].stages:
                seconds = statistics.median(each.stages[stage] for each in visits)
                print(f"  {seconds:6.1f} s  {stage}")
            files = visits[-1].files
            costs = files | {"sockets and requests": visits[-1].size - sum(files.values())}
            for cost in sorted(costs, key=costs.__getitem__, reverse=True)[:LISTED]:
                print(f"  {costs[cost] / 1000:6,.0f} KB {cost}", flush=True)


if __name__ == "__main__":
    main()
