import pytest


@pytest.fixture(autouse=True)
def _readers_write_in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MATHSDICE_WORK", str(tmp_path / "work"))
    monkeypatch.setenv("MATHSDICE_CACHE", str(tmp_path / "cache"))
