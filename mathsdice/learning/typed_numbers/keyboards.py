"""Turns the digits and signs of any keyboard into plain ones."""

import re
import unicodedata

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SIGNS = {"/": "⁄∕", ".": "·٫。", ",": "٬،、", "%": "٪", "'": "’", "-": "‐‑–"}
_PLAIN = _FULL_WIDTH | {ord(each): ord(sign) for sign, many in _SIGNS.items() for each in many}
# A raised digit is plain only in a fraction: 2² is not 22.
_SMALL_FRACTION = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+/[₀-₉]+")


def plain(typed: str) -> str:
    """In small letters, with single spaces. '１６⅔％' gives '16 2/3%'."""  # noqa: RUF002
    text = typed.translate(_PLAIN).lower()
    text = _SMALL_FRACTION.sub(lambda found: f" {unicodedata.normalize('NFKC', found[0])}", text)
    return " ".join("".join(map(_character, text.translate(_PLAIN))).split())


def _character(typed: str) -> str:
    if typed.isdecimal():
        return str(int(typed))
    return "" if unicodedata.category(typed) == "Cf" else typed  # such as a mark of direction
