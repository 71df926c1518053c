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
SUM = next(
    attempt
    for attempt in json.loads((readers.SAMPLES / "attempts-v1.json").read_bytes())
    if attempt["question"]["form"] == "sum"
)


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


def farkle(**rules):
    return PIG | {"game": "farkle", "rules": {"target": 10**9, "opening": 0} | rules}


def real(*faces):
    return {"move": "roll", "faces": faces, "source": "real"}


def hot_dice(times):
    """A turn with many ways to keep each roll."""
    faces = [1, 1, 1, 5, 5, 5]
    return [real(*faces), {"move": "keep", "faces": faces}] * times + [BANK]


def fine_tables(count, straight):
    """Points in steps of 1. Each game has a turn before the opening and one after it."""
    for number in range(count):
        start = farkle(**{"scoring.five": 1, "scoring.straight": straight - number})
        yield from played(f"{number}-", start, hot_dice(1) * 2)


def ten_dice(turns):
    """Each roll has hundreds of keeps."""
    faces = [1, 1, 2, 2, 4, 4, 5, 5, 6, 6]
    start = PIG | {"game": "threes-away", "rules": {"dice": 10, "rounds": 100_000}}
    return played("g", start, [real(*faces), {"move": "keep", "faces": faces}] * turns)


def tries(count, pupils):
    """Each of a skill of its own."""
    for number in range(pupils):
        yield "pupil", f"{number}", {"name": "Red"}
    for number in range(count):
        question = SUM["question"] | {"skill": f"{number}"}
        own = {"id": f"{number}", "pupil": f"{number % pupils}", "question": question}
        yield "attempt", f"{number}", SUM | own


def answers(count):
    yield "pupil", "red", {"name": "Red"}
    for number in range(count):
        asked = {"pupil": "red", "place": "", "question": f"{number}", "replaces": {}}
        yield "answer", f"{number}", asked | {"value": {"answer": "a"}}


def tallies(count):
    blank = {"version": 1, "counts": {"1": 1}, "trail": [1], "points": 0, "token": "", "after": 0}
    for number in range(count):
        yield "note", f"/tally/{number}", blank | {"name": f"{number}"}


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
    "a workbook of fine scoring tables": (
        in_report, lambda: workbook(*fine_tables(20, 490_000)), "not judged.* rounder points",
    ),
    "a workbook of many names": (in_report, lambda: workbook(*tries(0, 20_001)), "20,000 names"),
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

LONGEST = ([ROLL] * 999 + [BANK]) * 199
FINE = farkle(**{"scoring.one": 101, "scoring.straight": 90_000})

# The slowest that are within every limit, or whose work is counted though not all of it is judged.
ACCEPTED = {
    "the longest game": (readers.load, lambda: game(moves=LONGEST)),
    "the most moves": (readers.report, lambda: workbook(*played("g", PIG, LONGEST))),
    "the most fine scoring tables": (readers.report, lambda: workbook(*fine_tables(20, 5000))),
    "the finest scoring table": (in_report, lambda: workbook(*fine_tables(1, 22_000))),
    "the most moves to judge": (
        in_report, lambda: workbook(*played("g", FINE, hot_dice(999) * 5)),
    ),
    "the most keeps to judge": (in_report, lambda: workbook(*ten_dice(5000))),
    "the most tries": (in_report, lambda: workbook(*tries(19_999, 1))),
    "the most pupils with one name": (in_report, lambda: workbook(*tries(10_000, 10_000))),
    "the most answers": (in_report, lambda: workbook(*answers(19_999))),
    "the most experiments": (in_report, lambda: workbook(*tallies(20_000))),
}  # fmt: skip
