"""Runs one measurement in a new process with an empty cache, and prints it against its target."""

import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the whole process


def cost_of(work: Callable[[], object]) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Cost(wall, cpu, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def in_new_process(measure: Callable[..., T], *arguments: object) -> T:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["MATHSDICE_CACHE"] = cache
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(measure, *arguments).result()


def report(name: str, value: float, unit: str, limit: float, note: str = "") -> bool:
    met = value < limit
    verdict = "ok" if met else "MISSED"
    print(f"{name:<52}{value:>9.3f} {unit:<5} limit {limit:<5g}{verdict:<7}{note}", flush=True)
    return met


def report_time(name: str, cost: Cost, limit: float) -> bool:
    return report(name, cost.seconds, "s", limit, f"({cost.cpu_seconds:.3f} s of CPU)")
