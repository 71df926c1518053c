from tests.odds.conftest import shared_cache  # noqa: F401
