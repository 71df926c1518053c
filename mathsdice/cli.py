"""The `mathsdice` command: arguments only."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from mathsdice.classroom import SetupError
from mathsdice.classroom.lesson_folder import default_folder


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except SetupError as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mathsdice", description="Open the dice lessons in JupyterLab."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('mathsdice')}")
    parser.add_argument(
        "--folder",
        type=lambda text: Path(text).expanduser(),
        default=default_folder(),
        help="where your lessons and work are kept (default: %(default)s)",
    )
    parser.add_argument(
        "--port", type=_port, help="the port to use (default: 8888, or a free one if that is busy)"
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="print the address without opening it"
    )
    # A subcommand sets its own `run`, which replaces this one.
    parser.set_defaults(run=_launch)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 65535")
    return int(text)


def _launch(options: argparse.Namespace) -> None:
    from mathsdice.classroom.launch import launch  # JupyterLab is slow to import

    launch(options.folder, port=options.port, open_browser=not options.no_browser)


if __name__ == "__main__":
    main()
