"""Jupyter reads this at start-up, both from `mathsdice` and on Binder."""

import re
from pathlib import Path

from tornado.httputil import HTTPServerRequest
from tornado.web import GZipContentEncoding, OutputTransform

from mathsdice.analysis.figures import plotly_script

HERE = Path(__file__).parent


def compress_static_files(request: HTTPServerRequest) -> OutputTransform:
    """Pages are left alone: the size of a compressed page can give away the token in it."""
    static = re.search(r"/static/.*\.(js|css)$|/lab/api/(settings|themes)\b", request.path)
    return (GZipContentEncoding if static else OutputTransform)(request)


c = get_config()  # type: ignore[name-defined]  # noqa: F821

c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
c.LabApp.news_url = None

c.LabApp.custom_css = True
# Not .update(): a JupyterHub's servers fail to start on the lazy value that it leaves.
c.ServerApp.tornado_settings = {
    "static_custom_path": [str(HERE / "custom")],
    "transforms": [compress_static_files],
}

# Each widget sends its script down the kernel's socket.
c.ServerApp.websocket_compression_options = {}

# Our stand-in for plotly's extension, and the plotly.js that it loads.
c.LabApp.extra_labextensions_path = [str(HERE / "labextensions")]
c.ServerApp.extra_static_paths = [str(plotly_script().parent)]

c.KernelSpecManager.allowed_kernelspecs = {"python3"}
c.ServerApp.kernel_websocket_connection_class = (
    "mathsdice.classroom.kernel_connection.PromptConnection"
)
