"""What every test needs."""

import pytest


@pytest.fixture(scope="session", autouse=True)
def _work_goes_in_a_temporary_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MATHSDICE_WORK", str(tmp_path_factory.mktemp("work")))
        yield
