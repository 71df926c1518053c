"""Inputs built to be slow or huge. Tests check the refusals, and a benchmark the cost."""

import json
import zipfile
from io import BytesIO

import openpyxl

from tests.fuzz import readers

ACCENTS = "a" + "\u0301" * 45_000 + "\u0316" * 45_000  # putting these in order is quadratic
SHEET = "mathsdice sheet 1\nTitle: T\n"
PIG = json.loads((readers.SAMPLES / "game-pig-v1.json").read_bytes()) | {
    "rules": {"target": 10**9},
    "seats": [{"pupils": [{"id": "red", "name": "Red"}], "score": 0}],
    "moves": [],
}
ROLL, BANK = {"move": "roll", "faces": [2], "source": "real"}, {"move": "bank"}


def game(**changes):
    return json.dumps(PIG | changes).encode()


def workbook(*entries):
    top = {"format": "mathsdice workbook", "version": 1, "id": "0" * 16, "lesson": "every-widget"}
    lines = [[kind, name, 1, "", value] for kind, name, value in entries]
    return "\n".join(json.dumps(each, separators=(",", ":")) for each in [top, *lines]).encode()


def played(name, start, moves):
    """A game's entries in a workbook."""
    yield "pupil", "red", {"name": "Red"}
    yield "game", f"{name}0", {"place": "table", "start": start}
    for number, move in enumerate(moves):
        yield "move", f"{name}{number + 1}", {"after": f"{name}{number}", **move}


def many_rule_sets():
    for number in range(1000):
        yield from played(f"{number}-", PIG | {"rules": {"target": 9 + number}}, [ROLL, BANK])


def zipped(files):
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def zip_bomb(packed_name="work.html", megabytes=501):
    archive = zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open(packed_name, "w") as file:
        for _ in range(megabytes):
            file.write(bytes(1_000_000))
    return packed.getvalue()


def nested_zips(depth):
    return zipped({"a.zip": nested_zips(depth - 1)}) if depth else b"{"


def spreadsheet(*cells, sheets=1):
    book = openpyxl.Workbook(write_only=True)
    for _ in range(sheets):
        book.create_sheet().append(cells)
    book.save(saved := BytesIO())
    return saved.getvalue()


def link(**settings):
    return readers.packed(json.dumps({"lesson": "a", **settings}, ensure_ascii=False).encode())


def in_report(data):
    """What a report has to say against a file, as a refusal."""
    if len(problems := readers.report(data).problems):
        raise ValueError(" ".join(problems["problem"]))


# Each has its reader, its maker, and words from its refusal.
REFUSED = {
    "a game with one endless turn": (
        readers.saved_game, lambda: game(moves=[ROLL] * 20_000), "1,000 rolls",
    ),
    "a game with a name of accents": (
        readers.saved_game,
        lambda: game(seats=[{"pupils": [{"id": "a", "name": ACCENTS * 30}], "score": 0}]),
        "too long",
    ),
    "a workbook of tiny lines": (in_report, lambda: workbook() + b"\n1" * 5_000_000, "lines"),
    "a workbook of many rule sets": (
        in_report, lambda: workbook(*many_rule_sets()), "sets of rules",
    ),
    "a zip bomb": (in_report, zip_bomb, "unpacks past"),
    "zips inside zips": (in_report, lambda: nested_zips(20), "deep"),
    "a zip of many files": (in_report, lambda: zipped({f"{n}": b"" for n in range(5001)}), "5,000"),
    "a sheet of line ends": (readers.sheet, lambda: b"\r" * 199_000, "empty"),
    "a sheet of accents": (readers.sheet, lambda: f"{SHEET}Intro: {ACCENTS}".encode(), "too long"),
    "a sheet of choices": (
        readers.sheet, lambda: (f"{SHEET}Question: a" + "\nchoice:" * 24_000).encode(), "choices",
    ),
    "a link bomb": (readers.link, lambda: readers.packed(bytes(25_000_000)), "too long"),
    "a link to a sheet of endings": (
        readers.link, lambda: link(sheets={"a": {"shipped": ".txt" * 120_000 + "a"}}), "no sheet",
    ),
    "a class list of brackets": (
        readers.class_list, lambda: (b"(" * 130_000 + b"\n") * 30, "names",
    ),
    "a class list of accents": (
        readers.class_list, lambda: f"{ACCENTS}\n".encode() * 25, "not a name",
    ),
    "a class list of commas": (readers.class_list, lambda: b"a," * 2_400_000, "not a CSV"),
    "a spreadsheet bomb": (readers.class_list, lambda: zip_bomb("xl/workbook.xml", 51), "limit"),
    "a spreadsheet of many sheets": (
        readers.class_list, lambda: spreadsheet("Name", sheets=200), "sheets",
    ),
}  # fmt: skip

# The slowest that are within every limit.
ACCEPTED = {
    "the longest game": (readers.saved_game, lambda: game(moves=([ROLL] * 999 + [BANK]) * 199)),
    "the fullest workbook": (
        in_report, lambda: workbook(*played("g", PIG, ([ROLL] * 999 + [BANK]) * 199)),
    ),
}  # fmt: skip
