"""A child reads only what was written for them. Any other error is logged."""

import pytest

import mathsdice as md
from mathsdice.analysis.worker.processes import PROCESSES
from mathsdice.widgets.controller import SORRY
from tests.coach.test_worker import finished
from tests.table.pupil import AtTable


def misread(*_, **__):
    return int("three")


def test_a_value_error_in_an_action_is_logged_and_not_shown(logged_errors, monkeypatch):
    at = AtTable.real(md.Pig())
    assert "1 to 6" in at.enter("7")
    monkeypatch.setattr(md.Game, "roll", misread)
    assert at.enter("4") == SORRY
    assert "invalid literal" in logged_errors.take()


def test_a_value_error_in_a_job_is_logged_and_not_shown(logged_errors):
    assert finished(PROCESSES.start(misread)).problem == "Sorry, that could not be worked out."
    assert "invalid literal" in logged_errors.take()


def test_a_refusal_is_still_a_value_error_to_a_program():
    with pytest.raises(ValueError, match="target"):
        md.Pig(target=0)
