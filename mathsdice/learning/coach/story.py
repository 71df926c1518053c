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
        kind = kind_of(self._scale, moment.chosen, moment.best)
        if moment.for_the_win:
            kind = "finish"
        elif moment.advised and moment.cost:
            kind = "advised"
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

    def charges(self, pupils: Sequence[int]) -> list[dict[str, Any]]:
        """Each player's costly choices, which add up to their "Choices" as they are written.

        The dearest of those made in the seats `pupils` are shown, and the rest are folded away.
        """
        dearest, found = self._review.costliest(pupils), []
        for seat, name in enumerate(self._names):
            if costs := self._costs(seat):
                rest = [place for place in costs if place not in dearest]
                found.append(
                    {
                        "name": name,
                        "total": self._scale.change(sum(costs.values())),
                        "shown": [self._charge(place) for place in costs if place in dearest],
                        "rest": [self._charge(place) for place in rest],
                        "rest_total": self._scale.change(sum(costs[place] for place in rest)),
                    }
                )
        return found

    def splits(self) -> dict[str, Any]:
        """A table whose columns add up as they are written."""
        win = self._review.aim == "win"
        labels = {
            "start": "Chance at the start" if win else "Starting score",
            "par": "Best play, with ordinary luck",
            "choices": "Choices",
            "excused": "Following the coach for points" if win else "Playing for the win",
            "luck": "Luck",
            "leaving": "Leaving in the middle of a turn",
            "rival": "The other player's choices and luck",
        }
        columns = [self._rounded(*each) for each in enumerate(self._review.splits)]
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

    def _costs(self, seat: int) -> dict[int, Fraction]:
        """By place, dearest first, and rounded. One that rounds to nothing is left out."""
        moments, places = self._review.moments, self._review.costliest([seat], count=None)
        return {at: cost for at in places if (cost := self._scale.rounded(moments[at].change))}

    def _charge(self, place: int) -> dict[str, Any]:
        moment = self._review.moments[place]
        return {
            "place": place,
            "where": f"Round {moment.landing.before.round}",
            "amount": self._scale.change(moment.change),
            "text": " ".join(self._choice(moment)),
        }

    def _rounded(self, seat: int, split: Split) -> dict[str, Fraction]:
        parts = {name: self._scale.rounded(value) for name, value in vars(split).items()}
        parts["choices"] = sum(self._costs(seat).values(), Fraction(0))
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
            elif moment.advised:
                aim = "for points" if self._review.aim == "win" else "to win"
                lines.append(f"But the coach was playing {aim}, and said that it was best.")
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
