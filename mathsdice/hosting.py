"""Gives the host to a cell's `md.Lesson`, `md.play` or form, which are not told where they are."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from mathsdice.host import Host

_running_cells: ContextVar[Host] = ContextVar("host")


@contextmanager
def hosted_by(host: Host) -> Iterator[None]:
    token = _running_cells.set(host)
    try:
        yield
    finally:
        _running_cells.reset(token)


def find_host() -> Host:
    """Code that no host of ours is running is in a kernel, or in a program of its own."""
    if host := _running_cells.get(None):
        return host
    from mathsdice.jupyter.host import JupyterHost

    return JupyterHost.of_kernel()
