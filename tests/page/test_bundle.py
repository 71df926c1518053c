"""The joiner of modules does what the modules mean, or refuses."""

import pytest

from mathsdice.widgets import bundle

PARTS = "export const a = 1;\nexport function twice(n) {\n  return 2 * n;\n}\n"


def joined(folder, entry, parts=PARTS):
    (folder / "parts.js").write_text(parts)
    (folder / "entry.js").write_text(entry)
    return bundle.script(folder / "entry.js")


def test_an_import_can_be_renamed(tmp_path):
    script = joined(tmp_path, 'import { a as b, twice } from "./parts.js";\ntwice(b);\n')
    assert "const { a: b, twice } = module0;" in script
    assert "return { a, twice };" in script


@pytest.mark.parametrize(
    ("entry", "parts"),
    [
        ('import parts from "./parts.js";', PARTS),
        ('import * as parts from "./parts.js";', PARTS),
        ('import "./parts.js";', PARTS),
        ('import { h } from "preact";', PARTS),
        ('import { a } from "./parts.js";', "const a = 1;\nexport { a };"),
        ('import { a } from "./parts.js";', "export let a = 1;"),
        ('import { a } from "./parts.js";', "export default 1;"),
    ],
)
def test_any_other_form_is_refused_with_its_line(tmp_path, entry, parts):
    with pytest.raises(SyntaxError, match=r"(entry|parts)\.js has a form .*: (import|export) "):
        joined(tmp_path, entry, parts)
