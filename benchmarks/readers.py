"""What the most awkward files cost to read: python -m benchmarks.readers"""

import sys
import tempfile
from contextlib import chdir

from benchmarks.cold_start import Cost, cost_of, in_new_process, report
from tests.fuzz.worst import ACCEPTED, REFUSED


def reading(name: str) -> Cost:
    read, make, *_ = (REFUSED | ACCEPTED)[name]
    data = make()

    def work() -> None:
        try:
            read(data)
        except ValueError:
            if name in ACCEPTED:
                raise
        else:
            assert name in ACCEPTED

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        return cost_of(work)


def main() -> bool:
    met = []
    for cases, seconds, megabytes in ((REFUSED, 5, 250), (ACCEPTED, 30, 500)):
        for name in cases:
            cost = in_new_process(reading, name)
            met += [
                report(name.capitalize(), cost.cpu_seconds, "s CPU", seconds),
                report("  peak memory", cost.megabytes, "MB", megabytes),
            ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
