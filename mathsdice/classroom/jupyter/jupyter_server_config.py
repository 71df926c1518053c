"""Jupyter reads this at start-up, both from `mathsdice` and on Binder."""

from pathlib import Path

c = get_config()  # type: ignore[name-defined]  # noqa: F821

c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
c.LabApp.news_url = None

c.LabApp.custom_css = True
c.ServerApp.tornado_settings.update({"static_custom_path": [str(Path(__file__).parent / "custom")]})

c.KernelSpecManager.allowed_kernelspecs = {"python3"}
