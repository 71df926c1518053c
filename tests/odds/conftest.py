import pytest

from mathsdice.games import odds


@pytest.fixture
def cold_cache(tmp_path, monkeypatch):
    """An empty cache folder, with nothing in memory either."""
    monkeypatch.setenv("MATHSDICE_CACHE", str(tmp_path / "solves"))
    odds._odds.cache_clear()
    yield tmp_path / "solves"
    odds._odds.cache_clear()
