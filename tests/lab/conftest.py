import pytest


@pytest.fixture(autouse=True)
def _solves_go_in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHSDICE_CACHE", str(tmp_path))
