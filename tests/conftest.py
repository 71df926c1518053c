"""What every test needs."""

import pytest


@pytest.fixture(scope="session", autouse=True)
def _work_and_solves_go_in_temporary_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MATHSDICE_WORK", str(tmp_path_factory.mktemp("work")))
        patch.setenv("MATHSDICE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def pytest_collection_modifyitems(items):
    """The shared browser goes last: Playwright's event loop would stop other tests running one."""
    items.sort(key=lambda item: item.path.parent.name == "browser")
