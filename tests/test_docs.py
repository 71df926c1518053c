"""The manual's code runs, its links lead somewhere, and it keeps to what is public."""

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


@pytest.mark.parametrize("page", sorted(PAGES.keys() - {"adding-a-game.md"}))
def test_no_private_module_is_offered_for_use(page):
    assert re.findall(r"`mathsdice\.[a-z_]+\.[\w.]+", TEXT[page]) == []


def test_every_sample_is_in_the_list_of_formats():
    samples = [path.name for path in (TOP / "tests" / "samples").iterdir()]
    assert [name for name in samples if f"samples/{name})" not in TEXT["files.md"]] == []
