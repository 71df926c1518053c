"""The host that a Jupyter kernel gives: every widget is an ipywidget."""
