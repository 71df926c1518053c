"""The manual's code runs, its links lead somewhere, and it lists every public name."""

import re
from pathlib import Path

import pytest

import mathsdice as md

TOP = Path(__file__).parents[1]
PAGES = {path.name: path for path in [TOP / "README.md", *sorted((TOP / "docs").glob("*.md"))]}
TEXT = {name: path.read_text(encoding="utf-8") for name, path in PAGES.items()}
CODE = {name: re.findall(r"^```python\n(.*?)^```", TEXT[name], re.M | re.S) for name in PAGES}


@pytest.mark.parametrize("page", [name for name in PAGES if CODE[name]])
def test_the_code_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"md": md, "lesson": md.Lesson("manual")}
    for block in CODE[page]:
        exec(compile(block, page, "exec"), names)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", TEXT[page], flags=re.S)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [each for each in targets if not (PAGES[page].parent / each).exists()] == []


def test_the_readme_lists_every_page():
    assert {*re.findall(r"\(docs/([\w-]+\.md)", TEXT["README.md"]), "README.md"} == set(PAGES)


def test_the_interface_page_lists_every_public_name():
    assert set(re.findall(r"\bmd\.(\w+)", TEXT["python.md"])) == set(md.__all__)
