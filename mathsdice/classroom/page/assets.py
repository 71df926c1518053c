"""Our own scripts and styles, each named by its content, so a browser fetches it once."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from tornado import web

from mathsdice.widgets import bundle

_KINDS = {"js": "text/javascript", "css": "text/css"}
_published: dict[str, bytes] = {}


@cache
def publish(text: str, ending: str) -> str:
    """The name that `text` is served under. Anyone may fetch it, so it holds no one's work."""
    content = text.encode()
    name = f"{hashlib.sha256(content).hexdigest()[:16]}.{ending}"
    _published[name] = gzip.compress(content)
    return name


def page_assets() -> tuple[str, str]:
    entry = Path(__file__).with_name("page.js").resolve()
    return publish(bundle.script(entry), "js"), publish(bundle.styles(entry), "css")


class AssetHandler(web.RequestHandler):
    def get(self, name: str) -> None:
        if name not in _published:
            raise web.HTTPError(404)
        self.set_header("Content-Type", f"{_KINDS[name.rpartition('.')[2]]}; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.finish(_published[name])
