"""Numbers in English words. Each reader gives None for words that are not exactly one number."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: number for number, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)},
    **dict.fromkeys(("nought", "nothing", "none", "nil"), 0),
    "fourty": 40,
    "ninty": 90,
}
_SCALES = (("million", 10**6), ("thousand", 1000), ("hundred", 100))
# The endings of fractions that are not a number with "th" after it.
_PARTS = {
    "half": "two", "halve": "two", "third": "three", "quarter": "four", "fifth": "five",
    "eighth": "eight", "ninth": "nine", "twelfth": "twelve", "twelth": "twelve",
}  # fmt: skip


def whole(text: str) -> int | None:
    """Such as 'twelve hundred' or 'two thousand and fifty'."""
    words = _words(text)
    return 0 if len(words) == 1 and _NUMBERS.get(words[0]) == 0 else _positive(words)


def digits(text: str) -> str | None:
    """What follows 'point': 'one six' gives '16'."""
    numbers = [_NUMBERS.get(word) for word in _words(text)]
    if not numbers or any(number is None or number > 9 for number in numbers):
        return None
    return "".join(map(str, numbers))


def fraction(text: str) -> tuple[int, int] | None:
    """The top and the bottom of 'a sixth', '2 thirds' or 'five thirty-sixths'."""
    *words, last = _words(text) or [""]
    part = last.removesuffix("s")
    ending = _PARTS.get(part) or (re.sub("ie$", "y", part[:-2]) if part.endswith("th") else "")
    if not words:
        return (1, 2) if last == "half" else None
    words = ["one" if word in ("a", "an") else word for word in [*words, ending]]
    readings = [
        (top, bottom)
        for cut in range(1, len(words))
        if (top := _positive(words[:cut]))
        and (bottom := _positive(words[cut:]) or _positive(["one", *words[cut:]]))
    ]
    return readings[0] if len(readings) == 1 else None


def _words(text: str) -> list[str]:
    return re.sub(r"(?<=[a-z])(?:-|,? )(?=[a-z])", " ", text).split()


def _positive(words: list[str]) -> int | None:
    for name, size in _SCALES:
        if name in words:
            at = words.index(name)
            before, after = words[:at], words[at + 1 :]
            many = 1 if before in ([], ["a"]) else _positive(before)
            rest = _positive(after[after[0] == "and" :]) if after else 0
            if many is None or rest is None or max(many, rest) >= size:
                return None
            return many * size + rest
    match [int(word) if word.isdecimal() else _NUMBERS.get(word) for word in words]:
        case [int(number)] if number:
            return number
        case [int(tens), int(ones)] if words[0] in _NUMBERS and tens >= 20 and 0 < ones < 10:
            return tens + ones
    return None
