"""Pickles a call for a worker. A notebook's function goes with its globals and its source."""

import io
import linecache
import marshal
import pickle
from collections.abc import Callable
from types import CodeType
from typing import Any

import cloudpickle


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.sources: dict[str, list[str]] = {}

    def reducer_override(self, part: object) -> Any:
        if isinstance(part, CodeType):  # a cell has no file, and an error must quote its line
            self.sources[part.co_filename] = linecache.getlines(part.co_filename)
            return marshal.loads, (marshal.dumps(part),)  # cloudpickle would drop the cell's name
        return super().reducer_override(part)


def pack(call: Callable[..., object]) -> bytes:
    file = io.BytesIO()
    pickler = _Pickler(file)
    pickler.dump(call)
    pickle.dump(pickler.sources, file)
    return file.getvalue()


def unpack(packed: bytes) -> Callable[..., object]:
    file = io.BytesIO(packed)
    call: Callable[..., object] = pickle.load(file)
    for name, lines in pickle.load(file).items():
        linecache.cache[name] = 0, None, lines, name
    return call
