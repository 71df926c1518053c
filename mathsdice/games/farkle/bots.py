"""Bots that keep the most points and bank at a total."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from mathsdice.engine.checks import whole_number
from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rules import settle
from mathsdice.engine.state import State
from mathsdice.engine.words import dice_count, quoted
from mathsdice.games.advice import Progress, Then
from mathsdice.games.bots import Bot, Decision, Slider, Workshop, say_keep
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.scoring import DICE

if TYPE_CHECKING:
    from mathsdice.games.turns import Policy


@dataclass(frozen=True)
class _Banker(Bot):
    plays: ClassVar = Farkle

    @abstractmethod
    def enough(self, dice_left: int) -> int: ...

    def choose(self, rules: Farkle, state: State) -> Decision:
        turn = state.turn
        keeps = rules.legal_keeps(turn)
        keep = max(keeps, key=lambda kept: (keeps[kept], rules.dice_after(turn, kept)))
        total, dice = turn.earlier_total + keeps[keep], rules.dice_after(turn, keep)
        then, why = self._then(rules, state.score, total, dice)
        why_keep = f"{say_keep(keep)} That scores the most: {keeps[keep]:,}."
        return Decision(keep, then, why_keep, f"I have {total:,}. {why}")

    def policy(self, rules: Farkle, players: int, progress: Progress | None = None) -> "Policy":
        from mathsdice.games.farkle.policies import Thresholds

        return Thresholds(rules, [self.enough(dice) for dice in range(1, DICE + 1)])

    def _then(self, rules: Farkle, score: int, total: int, dice: int) -> tuple[Then, str]:
        enough, least = self.enough(dice), rules.least_to_bank(opened=score > 0)
        if rules.forced_hot_dice and dice == DICE:
            return "roll", "Hot dice must be rolled, so I roll."
        if total < least and least > enough:
            return "roll", f"I need {least:,} before I may bank, so I roll."
        if total < enough:
            return "roll", f"That is less than {enough:,}, so I roll."
        return "bank", f"That is {enough:,} or more, so I bank."


@dataclass(frozen=True)
class BankAt(_Banker):
    """Keeps the dice that score most, and banks once it has `total` and may bank."""

    total: int
    kind: ClassVar = "bank at"

    def __post_init__(self) -> None:
        settle(self, total=whole_number("The total to bank at", self.total, 0))

    @property
    def name(self) -> str:
        return f"Bank at {self.total:,}"

    def enough(self, dice_left: int) -> int:
        return self.total


@dataclass(frozen=True)
class BankByDice(_Banker):
    """Like BankAt, with a total for each of 1 to 6 dice left."""

    totals: Sequence[int]
    kind: ClassVar = "bank by dice"

    def __post_init__(self) -> None:
        if not isinstance(self.totals, list | tuple) or len(self.totals) != DICE:
            raise BadSetting(f"Give six totals, for 1 to 6 dice left, not {quoted(self.totals)}.")
        totals = tuple(whole_number("A total to bank at", each, 0) for each in self.totals)
        settle(self, totals=totals)

    @property
    def name(self) -> str:
        return "Bank by dice left"

    def enough(self, dice_left: int) -> int:
        return self.totals[dice_left - 1]


BOTS = (BankAt, BankByDice)


def _notch(rules: Farkle) -> int:
    """The least that dice can score, so that sliders and bots suit the house table."""
    return min(line.points for line in rules.scoring_sheet())


def offered(rules: Farkle) -> list[tuple[str, Bot]]:
    careful, bold = 6 * _notch(rules), 20 * _notch(rules)
    return [
        (f"Careful: banks at {careful:,}", BankAt(careful)),
        (f"Bold: banks at {bold:,}", BankAt(bold)),
    ]


def workshop(rules: Farkle) -> Workshop:
    notch = _notch(rules)
    sliders = tuple(
        Slider(
            f"{dice_count(dice)} left", notch, (100 if dice > 4 else 40) * notch, notch, 10 * notch
        )
        for dice in range(1, DICE + 1)
    )
    return Workshop(
        "Keep the dice that score most. Bank when I have at least:", sliders, BankByDice
    )
