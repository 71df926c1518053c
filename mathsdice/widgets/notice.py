"""A warning under the running cell, for when there is no widget to carry it."""

from html import escape

from IPython.display import display_html

_LOOK = (
    "padding: 10px 16px; border-radius: 12px; background: #ffeccc; color: #7a3500; font-size: 17px"
)


def show_notice(words: str) -> None:
    # MathJax would take text between dollar signs for a formula.
    notice = f'<p role="alert" class="mathjax_ignore" style="{_LOOK}">{escape(words)}</p>'
    display_html(notice, raw=True)  # type: ignore[no-untyped-call]
