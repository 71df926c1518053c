"""Reads the work out of a hand-in. The page around it is never parsed, and nothing is run."""

from mathsdice.engine.errors import BadFile
from mathsdice.learning.work.entries import Copy, check_size, read_copy

# widgets/saving/paper.js writes this. Typed text can't forge it, as its "<" is always escaped.
_OPENING = '<script type="application/jsonl" id="mathsdice-workbook">'


def copy_in(text: str) -> Copy:
    """The work in a hand-in or in a journal from disk. Raises BadFile if there is none."""
    check_size(len(text))
    if text.lstrip().startswith("{"):
        return read_copy(text)
    _, opened, rest = text.partition(_OPENING)
    if not opened:
        raise BadFile("It is not work that was saved from a mathsdice lesson.")
    inside, closed, _ = rest.partition("</script>")
    copy = read_copy(inside)
    if not closed:
        copy.faults.append("The end of the file is missing.")
    return copy
