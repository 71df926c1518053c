"""Joins a widget's modules into one, because anywidget can't follow relative imports.

Modules keep to a small form: `import { a, b as c } from "./x.js"`, and `export` before a function,
a class or a constant. Any other is refused. A module's styles are in the .css file of its name.
docs/architecture.md says why this is not esbuild.
"""

import re
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^\s*/\*\*.*?\*/", re.MULTILINE | re.DOTALL)


@cache
def script(entry: Path) -> str:
    modules = _modules(entry)
    names = {path: f"module{number}" for number, path in enumerate(modules)}
    parts = []
    for path in modules:
        text = _DOC_COMMENT.sub("", path.read_text(encoding="utf-8"))
        for found in _IMPORT.finditer(text):
            home = names[(path.parent / found[2]).resolve()]
            text = text.replace(found[0], f"const {found[1].replace(' as ', ': ')} = {home};")
        left = _EXPORT.sub("", text.replace("export default ", "") if path == entry else text)
        if other := _OTHER_FORM.search(left):
            raise SyntaxError(f"{path.name} has a form that can't be joined: {other[0]}")
        if path != entry:
            exported = ", ".join(name for _, name in _EXPORT.findall(text))
            body = _EXPORT.sub(r"\1", text)
            text = f"const {names[path]} = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();"
        parts.append(text)
    return "\n".join(parts)


@cache
def styles(entry: Path) -> str:
    sheets = (path.with_suffix(".css") for path in _modules(entry))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())


def _modules(path: Path) -> list[Path]:
    """A module and all that it needs, each after its own imports."""
    imports = _IMPORT.findall(path.read_text(encoding="utf-8"))
    needed = [each for _, name in imports for each in _modules((path.parent / name).resolve())]
    return list(dict.fromkeys([*needed, path]))
