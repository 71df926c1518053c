"""`mathsdice report`."""

from collections.abc import Sequence
from pathlib import Path

from mathsdice.classroom import SetupError
from mathsdice.classroom.report.report import report
from mathsdice.classroom.report.roster import cards_page
from mathsdice.engine.words import counted


def write_report(
    folder: Path,
    paths: Sequence[Path],
    *,
    roster: Path | None,
    out: Path,
    csv: Path | None,
    xlsx: Path | None,
) -> None:
    if not paths and not roster:
        raise SetupError("Name the hand-ins, a folder, a zip or a class database to report on.")
    given = {path.resolve() for path in (*paths, roster) if path}
    for path in (out, csv, xlsx):
        if path and path.resolve() in given:
            raise SetupError(f"{path} is one of the files to read. Write to another name.")
    if roster:
        cards = out.with_name("alias-cards.html")
        cards.write_text(cards_page(roster, folder), encoding="utf-8")
        print(f"The alias cards are in {cards.resolve()}")
    if not paths:
        return
    made = report(
        *map(Path.absolute, paths), roster=roster and roster.absolute(), folder=folder.absolute()
    )
    found = made.findings
    for file, problem in found.problems:
        print(f"{file}: {problem}")
    if not found.files_read:
        raise SetupError("No work was found, so there is no report.")
    out.write_text(made.html(), encoding="utf-8")
    print(f"The report on {counted(len(found.pupils), 'pupil')} is in {out.resolve()}")
    for path, make in ((csv, made.csv), (xlsx, made.xlsx)):
        if path:
            path.write_bytes(make())
            print(f"The gradebook is in {path.resolve()}")
