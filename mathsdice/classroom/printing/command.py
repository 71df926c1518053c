"""`mathsdice print`: the print form's job, from a terminal."""

from collections.abc import Sequence
from pathlib import Path

from mathsdice.classroom.printing.order import ABOUT_A_GAME, Order, menu, usual_rules
from mathsdice.classroom.typed_rules import with_typed_changes
from mathsdice.engine.errors import Refusal


def write_printable(
    folder: Path,
    kind: str,
    names: Sequence[str],
    *,
    game: str | None,
    changes: Sequence[str],
    level: int,
    seed: int,
    count: int,
    out: Path | None,
) -> None:
    names = [_as_key(name) for name in names] if kind == "worksheet" else [_as_key(" ".join(names))]
    game = names[0] if kind in ABOUT_A_GAME else game and _as_key(game)
    if not any(names):
        raise Refusal(f"Say which one. Try: {', '.join(menu(kind, folder))}.")
    if changes and not game:
        raise Refusal("--rule changes a game. For a worksheet, name one with --game.")
    rules = with_typed_changes(usual_rules(game), changes) if game else None
    order = Order(kind, names, rules, level, seed, count)
    html = order.html(folder)
    path = out or Path(order.file_name)
    path.write_text(html, encoding="utf-8")
    print(f"Open {path.resolve()} in a browser, and print it.")


def _as_key(name: str) -> str:
    return "-".join(name.lower().split())
