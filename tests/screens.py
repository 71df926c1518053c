"""Hears what a controller sends to the browser, other than its views."""

import json
from types import SimpleNamespace


def overhear(widget, hear):
    def send(content, _buffers):
        json.dumps(content)
        hear(content)

    widget.screens.append(SimpleNamespace(send=send, update=lambda _: 0, repeat_view=lambda: 0))
