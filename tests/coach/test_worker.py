import subprocess
import sys
import threading

import psutil
import pytest

import mathsdice as md
from mathsdice.analysis.win_solve import WinSolve
from mathsdice.analysis.worker import processes
from mathsdice.analysis.worker.processes import PROCESSES
from tests.coach.helpers import call, crash, held, refuse, until


def process_of(folder, name):
    until((folder / f"{name}.pid").exists)
    return psutil.Process(int((folder / f"{name}.pid").read_text()))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def finished(job):
    until(lambda: not job.busy)
    return job


def test_two_run_at_once_and_the_rest_queue_in_order(tmp_path):
    started = [PROCESSES.start(held, tmp_path, number) for number in range(5)]
    until(lambda: [job.view()["percent"] for job in started[:2]] == [50, 50])
    assert [job.status for job in started] == ["running"] * 2 + ["waiting"] * 3
    assert [job.view()["ahead"] for job in started[2:]] == [0, 1, 2]
    started[3].stop()
    (tmp_path / "go").touch()
    assert [finished(job).result for job in started] == [0, 1, 2, None, 4]
    assert not (tmp_path / "3.pid").exists()
    assert len({path.read_text() for path in tmp_path.glob("*.pid")}) == 2


def test_a_full_queue_refuses(tmp_path, monkeypatch):
    started = [PROCESSES.start(held, tmp_path, number) for number in range(2)]
    until(lambda: all(job.status == "running" for job in started))
    monkeypatch.setattr(processes, "MOST_WAITING", 1)
    started.append(PROCESSES.start(held, tmp_path, 2))
    with pytest.raises(ValueError, match="very busy"):
        PROCESSES.start(held, tmp_path, 3)
    for job in started:
        job.stop()


def test_shared_work_goes_on_until_its_last_owner_has_gone(tmp_path):
    first, second = (
        PROCESSES.start(held, tmp_path, name, key="same") for name in ("first", "second")
    )
    process = process_of(tmp_path, "first")
    first.stop()
    until(lambda: second.view()["percent"] == 50)
    assert (first.status, second.status, has_ended(process)) == ("stopped", "running", False)
    second = None  # as when a pupil's widget is dropped
    until(lambda: has_ended(process))
    assert not (tmp_path / "second.pid").exists()


def test_a_worker_dies_with_its_parent(tmp_path):
    program = (
        "import sys; from mathsdice.analysis.worker.processes import PROCESSES; "
        "from tests.coach.helpers import held; "
        "job = PROCESSES.start(held, sys.argv[1], 'it'); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program, tmp_path], stdin=subprocess.PIPE) as own:
        worker = process_of(tmp_path, "it")
        assert worker.ppid() == own.pid
        own.kill()
    until(lambda: has_ended(worker))


def test_failures_are_put_in_words_and_the_worker_carries_on(logged_errors):
    assert finished(PROCESSES.start(refuse)).problem == "Those dice can't be kept."
    assert finished(PROCESSES.start(crash)).problem == "Sorry, that could not be worked out."
    assert "A long job failed" in logged_errors.take()
    assert finished(PROCESSES.start(call, int)).result == 0


def test_a_notebooks_function_runs_although_no_other_process_has_it(monkeypatch):
    def typed_in_a_cell():
        return 42

    assert finished(PROCESSES.start(call, typed_in_a_cell)).result == 42
    # In a kernel it does pickle, as a name that the worker then can't find.
    typed_in_a_cell.__module__, typed_in_a_cell.__qualname__ = "__main__", "typed_in_a_cell"
    monkeypatch.setattr(sys.modules["__main__"], "typed_in_a_cell", typed_in_a_cell, raising=False)
    assert finished(PROCESSES.start(call, typed_in_a_cell)).result == 42


def test_stop_ends_a_pupils_endless_loop():
    threads = []

    def endless():
        threads.append(threading.current_thread())
        while True:
            pass

    job = PROCESSES.start(call, endless)
    until(lambda: threads)
    job.stop()
    until(lambda: not threads[0].is_alive())


def test_a_cache_that_cannot_be_written_only_costs_a_solve(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MATHSDICE_CACHE", str(tmp_path / "file" / "cache"))
    game, solve = md.Game(md.ThreesAway(dice=2, rounds=2), ["Red", "Blue"]), WinSolve(PROCESSES)
    assert solve.look(game.rules, game.state)
    until(lambda: solve.look(game.rules, game.state) is None)
    assert md.odds(game.rules).win_ready(game.state)
