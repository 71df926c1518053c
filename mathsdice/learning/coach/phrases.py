"""Chances, amounts and choices, as the coach and the review both say them."""

from dataclasses import dataclass
from fractions import Fraction

from mathsdice.engine.rounding import Number, decimal, rounded
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import dice_count, listed
from mathsdice.games.advice import Aim, Choice
from mathsdice.games.odds import odds


def likelihood(chance: Fraction) -> str:
    """Follows the name of an event: 'a farkle is unlikely'."""
    exact = {Fraction(0): "is impossible", Fraction(1, 2): "has an even chance", 1: "is certain"}
    below = {
        0.1: "is very unlikely",
        0.4: "is unlikely",
        0.5: "has a bit less than an even chance",
        0.6: "has a bit more than an even chance",
        0.9: "is likely",
    }
    near = next((words for limit, words in below.items() if chance < limit), "is very likely")
    return exact.get(chance, near)


def to_do(rules: Rules, choice: Choice) -> str:
    """'keep 1 and 5, then roll 4 dice'."""
    if rules.keeps_itself:
        return "roll again" if choice.then == "roll" else choice.then or "finish"
    keep = f"keep {'a ' if len(choice.keep) == 1 else ''}{listed(choice.keep)}"
    if choice.then == "roll":
        return f"{keep}, then roll {dice_count(choice.dice_left)}"
    return f"{keep}, then bank" if choice.then else f"{keep}, and finish"


def done(rules: Rules, choice: Choice) -> str:
    """'kept 1 and 5, then rolled 4 dice'."""
    past = {"keep": "kept", "roll": "rolled", "bank": "banked", "finish": "finished"}
    return " ".join(past.get(word, word) for word in to_do(rules, choice).split())


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


@dataclass(frozen=True)
class Scale:
    """What counts as large under these rules and this aim, and how finely to write it."""

    rules: Rules
    aim: Aim

    @property
    def sign(self) -> int:
        """1 if more is better, and -1 if less is."""
        return -1 if self.aim == "points" and self.rules.lowest_wins else 1

    @property
    def lucky(self) -> float:
        """A roll that changes the value by less than this is an ordinary one."""
        return 0.01 if self.aim == "win" else odds(self.rules).expected_turn() / 10

    @property
    def close(self) -> float:
        """A choice that costs less than this is nearly the best."""
        return self.lucky / 5

    @property
    def grain(self) -> Fraction:
        """The smallest step that is written."""
        if self.aim == "win":
            return Fraction(1, 1000)
        return Fraction(1) if self.lucky >= 10 else Fraction(1, 10)

    def rounded(self, value: Number) -> Fraction:
        return rounded(Fraction(value) / self.grain) * self.grain

    def number(self, value: Number) -> str:
        text = decimal(self.rounded(value) * (100 if self.aim == "win" else 1))
        return text.removesuffix(".0").replace("-", "−") + ("%" if self.aim == "win" else "")

    def change(self, value: Number) -> str:
        return ("+" if self.rounded(value) > 0 else "") + self.number(value)

    def amount(self, value: Number) -> str:
        """'about 35 points', 'less than 1 point', 'about 2.5%'."""
        size = abs(self.rounded(value))
        text = self.number(size or self.grain)
        unit = "" if self.aim == "win" else " point" if text == "1" else " points"
        return f"{'about' if size else 'less than'} {text}{unit}"

    def cost(self, value: Number) -> str:
        if self.aim == "win":
            return f"took {self.amount(value)} off the chance of winning"
        return f"cost {self.amount(value)} on average"


def kind_of(scale: Scale, chosen: Choice, best: Choice) -> str:
    """How a choice stands beside the best: "good", "close", "risky", "careful" or "keep"."""
    cost = abs(best.value - chosen.value)
    if cost < scale.close:
        return "close" if cost else "good"
    if scale.rules.has_bank:
        boldness = (chosen.then == "roll") - (best.then == "roll")
    else:
        boldness = chosen.dice_left - best.dice_left
    return "keep" if not boldness else "risky" if boldness > 0 else "careful"


KIND_NAMES = {
    "good": "Good choice",
    "close": "Nearly the best choice",
    "risky": "Risky choice",
    "careful": "Too careful",
    "keep": "Not the best dice to keep",
    "finish": "Played for the win",
    "advised": "The coach's choice",
    "short": "Too few to win",
}
FELL_SHORT = "It was the last turn, so only rolling on could have won."
