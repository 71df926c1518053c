import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("MATHSDICE_CACHE", str(tmp_path_factory.getbasetemp() / "lesson-solves"))
