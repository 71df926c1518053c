"""What pupils wrote, under the wording that the whole class shares."""

from collections.abc import Iterable, Iterator

from mathsdice.classroom.report.people import People
from mathsdice.classroom.report.rows import Reflection, alphabetical, showable
from mathsdice.learning.saving.answers import text_of
from mathsdice.learning.workbook import Workbook

_REASONS = "Reasons given for choices at the table"


def reflections(workbooks: Iterable[Workbook], people: People) -> list[Reflection]:
    """Question by question, in the order of the sheet. The sheet comes before the rest."""
    found = [each for workbook in workbooks for each in _written(workbook, people)]
    orders: dict[tuple[str, ...], int] = {}
    for order, row in found:
        orders[_question(row)] = min(order, orders.get(_question(row), order))

    def place(row: Reflection) -> tuple[object, ...]:
        section = row.lesson, not row.place.startswith("sheet/"), row.place
        return *section, orders[_question(row)], _question(row), alphabetical(row.pupil)

    return sorted((row for _, row in found), key=place)


def _question(row: Reflection) -> tuple[str, ...]:
    return row.lesson, row.place, row.question_id, row.question


def _written(workbook: Workbook, people: People) -> Iterator[tuple[int, Reflection]]:
    for asked, answer in workbook.written.items():
        value, person = answer.value, people.get(asked.pupil)
        if person is None or not isinstance(value, dict):
            continue
        words = text_of(value).strip()
        # What was typed in another tab, unless the answer grew from it.
        others = dict.fromkeys(text_of(other).strip() for other in answer.others())
        words = "\n".join([words, *(each for each in others if not words.startswith(each))]).strip()
        question = text_of(value, "asked") or text_of(value, "question")
        about = _quoted(value.get("quote"))
        key = asked.question
        if "move" in value:
            key, question, about = "reasons", _REASONS, question
        if words:
            texts = map(showable, (workbook.lesson, asked.place, key, question, about, words))
            order = value.get("order")
            yield order if type(order) is int else 0, Reflection(*person[:2], *texts)


def _quoted(quote: object) -> str:
    match quote:
        case {"words": str(words), "dice": [_, *_] as dice}:
            return f"{words} Dice: {', '.join(map(str, dice))}."
    return text_of(quote, "words")
