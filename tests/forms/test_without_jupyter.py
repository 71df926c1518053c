"""Every form but the class's, which starts a server, works under the plainest host."""

import subprocess
import sys

import pytest

from tests.forms import bare_teacher


@pytest.mark.parametrize("use", bare_teacher.USES)
def test_a_form_needs_no_jupyter_pandas_threads_or_processes(use, tmp_path, pytestconfig):
    command = [sys.executable, "-m", bare_teacher.__name__, use.__name__, tmp_path]
    ran = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, ""), ran.stderr
