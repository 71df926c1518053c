"""Fills in the HTML templates in this package's folders."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,  # a misspelt name is an error, not a gap in the page
    keep_trailing_newline=True,
    auto_reload=False,
)


def render(template: str, /, **values: object) -> str:
    """`template` is like "share/poster". A value stays text unless it is marked as HTML."""
    return _templates.get_template(f"{template}.template").render(values)
