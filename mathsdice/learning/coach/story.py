"""A review, told in a pupil's words."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from mathsdice.analysis.review import Moment, Review, Split, banks_to_lose
from mathsdice.engine.dice import places_of
from mathsdice.learning.coach.phrases import FELL_SHORT, KIND_NAMES, Scale, done, kind_of, to_do


class Story:
    def __init__(self, review: Review, names: Sequence[str]) -> None:
        self._review, self._names = review, names
        self._scale = Scale(review.rules, review.aim)

    def verdict(self, place: int) -> str:
        """The choice, and then the roll that it led to: 'Good choice, unlucky roll'."""
        moment, following = self._review.moments[place], self._following(place)
        if moment.landing.is_bust:
            return f"A {self._review.rules.bust_name}: nothing to choose"
        if not (moment.chosen and moment.best):
            return "Left the game"
        if banks_to_lose(moment.landing.after, moment.chosen):
            return KIND_NAMES["short"]
        kind = "finish" if moment.for_the_win else kind_of(self._scale, moment.chosen, moment.best)
        name = KIND_NAMES[kind] if moment.options > 1 else "The only choice"
        if following is None:
            return name
        if kind == "risky":
            paid = self._scale.sign * (following.rolled - moment.rolled) > 0
            return f"{name} that {'paid off' if paid else 'did not pay off'}"
        return f"{name}, {self._luck_word(following)} roll"

    def step(self, place: int) -> dict[str, Any]:
        moment, following = self._review.moments[place], self._following(place)
        landing = moment.landing
        return {
            "place": place,
            "where": self._where(moment),
            "verdict": self.verdict(place),
            "faces": list(landing.faces),
            "kept": list(places_of(landing.kept, landing.faces)),
            "roll": self._luck(moment) if landing.starts_turn or landing.is_bust else "",
            "choice": self._choice(moment),
            "next_faces": list(following.landing.faces) if following else [],
            "luck": self._luck(following) if following else "",
        }

    def costliest(self, seats: Sequence[int]) -> list[dict[str, Any]]:
        moments = ((place, self._review.moments[place]) for place in self._review.costliest(seats))
        return [
            {"place": place, "where": self._where(moment), "text": " ".join(self._choice(moment))}
            for place, moment in moments
        ]

    def splits(self) -> dict[str, Any]:
        """A table whose columns add up as they are written."""
        win = self._review.aim == "win"
        labels = {
            "start": "Chance at the start" if win else "Starting score",
            "par": "Best play, with ordinary luck",
            "choices": "Choices",
            "luck": "Luck",
            "leaving": "Leaving in the middle of a turn",
            "rival": "The other player's choices and luck",
        }
        columns = [self._rounded(split) for split in self._review.splits]
        rows = []
        for part, label in labels.items():
            write = self._scale.number if part in ("start", "par") else self._scale.change
            if part in ("choices", "luck") or any(column[part] for column in columns):
                rows.append({"label": label, "cells": [write(each[part]) for each in columns]})
        results = [self._scale.number(split.result) for split in self._review.splits]
        return {
            "names": list(self._names),
            "rows": rows,
            "result": {"label": "Chance at the end" if win else "Score", "cells": results},
            "hint": "Low scores win, so a minus is good." if self._scale.sign < 0 else "",
        }

    def _rounded(self, split: Split) -> dict[str, Fraction]:
        parts = {name: self._scale.rounded(value) for name, value in vars(split).items()}
        parts["luck"] += self._scale.rounded(split.result) - sum(parts.values())
        return parts

    def _following(self, place: int) -> Moment | None:
        moments = self._review.moments
        return moments[place + 1] if moments[place].landing.then == "roll" else None

    def _where(self, moment: Moment) -> str:
        return f"{self._names[moment.landing.seat]}, round {moment.landing.before.round}"

    def _choice(self, moment: Moment) -> list[str]:
        if not (moment.chosen and moment.best):
            return []
        name, rules = self._names[moment.landing.seat], self._review.rules
        lines = [f"{name} {done(rules, moment.chosen)}, with {moment.chosen.total:,} this turn."]
        if moment.cost:
            lines.append(f"That {self._scale.cost(moment.cost)}.")
            if moment.for_the_win:
                lines.append("But at the end of a game, winning matters more than points.")
            else:
                lines.append(f"The best choice was to {to_do(rules, moment.best)}.")
        if banks_to_lose(moment.landing.after, moment.chosen):
            lines.append(FELL_SHORT)
        return lines

    def _luck_word(self, moment: Moment) -> str:
        luck = self._scale.sign * moment.luck
        if moment.landing.is_bust or luck <= -self._scale.lucky:
            return "unlucky"
        return "lucky" if luck >= self._scale.lucky else "ordinary"

    def _luck(self, moment: Moment) -> str:
        bust = f"A {self._review.rules.bust_name}. " if moment.landing.is_bust else ""
        if self._review.aim == "win":
            before, after = map(self._scale.number, (moment.expected, moment.rolled))
            return f"{bust}The chance of winning went from {before} to {after}."
        if self._luck_word(moment) == "ordinary":
            return "It was about average."
        way = "better" if self._scale.sign * moment.luck > 0 else "worse"
        return f"{bust}It was {self._scale.amount(moment.luck)} {way} than average."
