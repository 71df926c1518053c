"""Names that load their module on first use, so that importing costs next to nothing."""

from collections.abc import Callable, Mapping
from importlib import import_module


def lazy_names(
    module: str, homes: Callable[[], Mapping[str, str]]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A module's `__getattr__` and `__dir__`. `homes` says where each name is in the package."""

    def names() -> list[str]:
        return sorted(homes())

    def find(name: str) -> object:
        if name == "__all__":
            return names()
        home = None if name.startswith("_") else homes().get(name)
        if home is None:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        found = import_module(f"mathsdice.{home}")
        return found if found.__name__ == f"{module}.{name}" else getattr(found, name)

    return find, names
