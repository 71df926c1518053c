"""The class, a pupil at a time, as the teacher's view shows it."""

import re
import time
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mathsdice.classroom.live.cards import Card
from mathsdice.classroom.live.device import Device
from mathsdice.classroom.live.limits import MOST_ON_A_DEVICE
from mathsdice.classroom.live.room import Room
from mathsdice.classroom.live.stuck import Stuck, asked_in, stuck_on_answers, stuck_waiting
from mathsdice.learning.saving.answers import text_of
from mathsdice.learning.saving.entries import digest

_QUIET_SECONDS = 180
_LONGEST_SHOWN = 5000


@dataclass(frozen=True)
class _Member:
    id: str
    name: str
    card: Card | None  # a name that was typed in at a table has none
    device: Device | None


class Register:
    """Made afresh for each look. With names hidden, nothing that tells who is who is in it."""

    def __init__(self, room: Room, hide_names: bool) -> None:
        self._room = room
        self._hide = hide_names
        members = [
            _Member(card.id, card.alias, card, room.device_of(card)) for card in room.cards.values()
        ]
        for device in room.devices.values():
            guests = [pupil for pupil in device.workbook.pupils if pupil.id not in room.cards]
            members += [
                _Member(one.id, one.name, None, device) for one in guests[:MOST_ON_A_DEVICE]
            ]
        self._members = sorted(members, key=lambda member: member.name.casefold())
        self._labels = {member.id: member.name for member in members}
        if hide_names:
            # The order of the aliases, or of joining, would give them away.
            self._members.sort(key=lambda one: (not one.device, digest(room.about.secret, one.id)))
            self._labels = {one.id: f"Pupil {at}" for at, one in enumerate(self._members, start=1)}

    def pupils(self) -> list[dict[str, Any]]:
        return [self._row(member) for member in self._members]

    def questions(self) -> dict[str, str]:
        """What anyone has answered in writing, by a key, in the order of the sheets."""
        ordered = sorted(self._written.items(), key=lambda pair: self._order[pair[0]])
        return {digest(words): self._scrubbed(words) for words, _ in ordered}

    def answers(self, key: str) -> dict[str, Any]:
        given = next((each for words, each in self._written.items() if digest(words) == key), {})
        joined = [member for member in self._members if member.device]
        answers = [
            {"name": self._labels[member.id], "text": self._scrubbed(given[member.id])}
            for member in joined
            if member.id in given
        ]
        alike = Counter(answer["text"] for answer in answers).most_common(8)
        return {
            "given": answers,
            "alike": [[text, times] for text, times in alike if times > 1],
            "waiting": [self._labels[one.id] for one in joined if one.id not in given and one.card],
        }

    def _row(self, member: _Member) -> dict[str, Any]:
        card, device = member.card, member.device
        row: dict[str, Any] = {"name": self._labels[member.id], "state": "unused"}
        if card and not self._hide:
            row |= {"id": card.id, "picture": card.picture}
        if device is None:
            return row
        attempts = [each for each in device.workbook.attempts if each.pupil == member.id]
        first_tries = [each.correct for each in attempts if each.try_number == 1]
        idle = 0 if self._room.about.paused else time.monotonic() - device.worked_at
        stuck = stuck_on_answers(attempts, time.time()) or _waiting(member, device, idle)
        others = [self._labels[one.id] for one in self._room.cards_at(device) if one is not card]
        return row | {
            "state": "here" if device.is_here else "away",
            "guest": card is None,
            "step": device.session.step_of(device.busy_with),
            "quiet": int(idle // 60) if idle >= _QUIET_SECONDS else 0,
            "right": sum(first_tries),
            "asked": len(first_tries),
            "partners": [] if self._hide else others,
            "stuck": {name: self._scrubbed(words) for name, words in stuck._asdict().items()}
            if stuck and device.is_here
            else None,
        }

    @cached_property
    def _written(self) -> dict[str, dict[str, str]]:
        """Each pupil's words, under the wording of the question that the class shares."""
        written: dict[str, dict[str, str]] = {}
        self._order: dict[str, tuple[str, int]] = {}
        for device in self._room.devices.values():
            for asked, answer in device.workbook.written.items():
                value = answer.value
                words = (text_of(value, "asked") or text_of(value, "question"))[:_LONGEST_SHOWN]
                if words and (text := text_of(value).strip()):
                    written.setdefault(words, {})[asked.pupil] = text[:_LONGEST_SHOWN]
                    order = value.get("order")
                    self._order[words] = asked.place, order if type(order) is int else 0
        return written

    def _scrubbed(self, text: str) -> str:
        """Pupils write about each other, and questions quote their games."""
        return self._any_name.sub("(a pupil)", text) if self._hide else text

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        names = sorted({member.name for member in self._members}, key=len, reverse=True)
        either = "|".join(r"\s*".join(map(re.escape, name.split())) for name in names)
        return re.compile(rf"(?<!\w)(?:{either or '(?!)'})(?!\w)", re.IGNORECASE)


def _waiting(member: _Member, device: Device, idle: float) -> Stuck | None:
    widget = device.session.widgets.get(device.busy_with)
    asking = asked_in(widget.view) if widget else None
    return stuck_waiting(asking, idle) if asking and asking.pupil == member.id else None
