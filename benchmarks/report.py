"""How long `mathsdice report` takes on a zip of 30 hand-ins, and of 300.

Run from the top folder: python -m benchmarks.report
"""

import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from tests.report.pupils import hand_in, whole_lesson

MOST_SECONDS = 5
MOST_TIMES_AS_LONG = 13


def timed(folder, hand_ins):
    """Seconds by the clock and of processor time for the whole command, from a cold cache."""
    export = folder / f"{len(hand_ins)}.zip"
    with zipfile.ZipFile(export, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, data in enumerate(hand_ins):
            archive.writestr(f"Pupil {number}_assignsubmission_file/hand-in.html", data)
    command = [sys.executable, "-m", "mathsdice.cli", "report", export, "--csv", "gradebook.csv"]
    cold = {**os.environ, "MATHSDICE_CACHE": str(export.with_suffix(".cache"))}
    began, used = time.perf_counter(), sum(os.times()[2:4])
    said = subprocess.check_output(command, cwd=folder, env=cold, text=True)
    seconds, processor = time.perf_counter() - began, sum(os.times()[2:4]) - used
    assert said.startswith(f"The report on {len(hand_ins)} pupils"), said
    print(f"{len(hand_ins)} hand-ins: {seconds:.1f} s, with {processor:.1f} s of processor time")
    return seconds


def main():
    workbooks = [whole_lesson([f"Player {number}"], number) for number in range(300)]
    moves = sum(len(game.moves) for workbook in workbooks for game in workbook.games())
    tries = sum(len(workbook.attempts) for workbook in workbooks)
    hand_ins = [hand_in(workbook, padding=100_000) for workbook in workbooks]
    size = sum(map(len, hand_ins))
    print(f"Each has about {moves // 300} moves, {tries // 300} tries and {size // 300_000} KB")
    with tempfile.TemporaryDirectory() as scratch:
        few, many = (timed(Path(scratch), hand_ins[:count]) for count in (30, 300))
    print(f"300 take {many / few:.1f} times as long as 30")
    if few >= MOST_SECONDS or many > MOST_TIMES_AS_LONG * few:
        sys.exit(f"Missed the target: under {MOST_SECONDS} s, and {MOST_TIMES_AS_LONG} times.")


if __name__ == "__main__":
    main()
