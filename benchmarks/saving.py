"""What saving adds to a move, early and late in a game, and how long saved work takes to open.

Run from the top folder: python -m benchmarks.saving
"""

import statistics
import tempfile
import time
from pathlib import Path

import mathsdice as md
from tests.workbook.working import Device, begun, move, text_of

SAMPLE = 100


def move_time(game, start):
    """Median milliseconds of processor time for the moves that follow `start`."""
    while len(game.moves) < start:
        move(game)
    times = []
    for _ in range(SAMPLE):
        began = time.process_time()
        move(game)
        times.append(time.process_time() - began)
    return 1000 * statistics.median(times)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        workbook = begun(Device(Path(scratch)).workbook, seed=1)
        (saved,) = workbook.games()
        unsaved = md.Game(saved.rules, ["Red", "Blue"], seed=1, first="Red")
        for start in (10, 1000, 10_000):
            cost = move_time(saved, start) - move_time(unsaved, start)
            text = text_of(workbook)
            device = Device(Path(scratch))
            began = time.process_time()
            device.ask("open", text, book=workbook.id)
            opening = 1000 * (time.process_time() - began)
            assert device.workbook.games()[0].moves == saved.moves
            print(
                f"from move {start:,}: saving adds {cost:.2f} ms a move; "
                f"{len(text) / 1000:,.0f} KB, which opens in {opening:,.0f} ms"
            )


if __name__ == "__main__":
    main()
