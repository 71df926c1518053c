import pytest

from mathsdice.games import odds


@pytest.fixture(autouse=True)
def cold_cache(tmp_path, monkeypatch):
    """No test finds another's solve, on disk or in memory."""
    monkeypatch.setenv("MATHSDICE_CACHE", str(tmp_path / "cache"))
    odds._odds.cache_clear()
