"""Jupyter reads this at start-up, both from `mathsdice` and on Binder."""

from pathlib import Path

c = get_config()  # type: ignore[name-defined]  # noqa: F821

c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
c.LabApp.news_url = None

c.LabApp.custom_css = True
# Not .update(): a JupyterHub's servers fail to start on the lazy value that it leaves.
c.ServerApp.tornado_settings = {"static_custom_path": [str(Path(__file__).parent / "custom")]}

c.KernelSpecManager.allowed_kernelspecs = {"python3"}
c.ServerApp.kernel_websocket_connection_class = (
    "mathsdice.classroom.kernel_connection.PromptConnection"
)
