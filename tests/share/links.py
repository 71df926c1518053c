"""Reading a link's settings, opening a lesson with them, and changing what is to be shared."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import mathsdice as md
from mathsdice.host import Host
from mathsdice.hosting import hosted_by
from mathsdice.learning.links.settings import unpack

HUB = ("--hub", "hub.example.org")


def settings_in(text):
    link = re.search(r"https://hub\S+", text)[0]
    return unpack(parse_qs(urlsplit(link).query).get("settings", [""])[0])


def opened_with(settings):
    with hosted_by(Host(Path("farkle.ipynb"), link_settings=settings)):
        return md.Lesson("farkle")


def add_questions(folder, *questions, to="farkle"):
    with (folder / "sheets" / f"{to}.txt").open("a", encoding="utf-8") as sheet:
        sheet.writelines(f"\nQuestion: {question}\n" for question in questions)


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
