"""What the teacher wants pupils to do at the table, besides playing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from mathsdice.engine import checks
from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import listed, quoted

SUMS = ("kept", "running", "turn", "total")
TALK = ("agree", "announce", "scorekeeper")
TALK_AT = ("every move", "big choices")


@dataclass(frozen=True)
class Practice:
    add: tuple[str, ...] = ()  # which of SUMS the pupil works out
    talk: tuple[str, ...] = ()
    scoring_sheet: bool = True
    flash: bool = False
    talk_at: str = "every move"  # when the player announces and agrees
    adds_as_usual: bool = False  # `add` waits for the game, and `suited_to` fills it in

    @classmethod
    def of(
        cls,
        add: bool | str | Iterable[str],
        talk: bool | str | Iterable[str],
        scoring_sheet: bool,
        flash: bool,
        talk_at: str = "every move",
    ) -> "Practice":
        """`add` and `talk` name those wanted. True is the game's usual sums, or all the talk."""
        if talk_at not in TALK_AT:
            allowed = " or ".join(map(repr, TALK_AT))
            raise BadSetting(f"talk_at must be {allowed}, not {quoted(talk_at)}.")
        return cls(
            () if add is True else _some_of("add", add, SUMS),
            _some_of("talk", talk, TALK),
            checks.switch("scoring_sheet", scoring_sheet),
            checks.switch("flash", flash),
            talk_at,
            adds_as_usual=add is True,
        )

    def suited_to(self, rules: Rules) -> "Practice":
        """With the sums that this game has. One that it lacks gives way to the nearest."""
        wanted = set(usual_sums(rules) if self.adds_as_usual else self.add)
        fitting = sums_for(rules)
        if "turn" in wanted and "turn" not in fitting:  # the turn is added up as it grows
            wanted |= {"kept", "running"}
        if "kept" in wanted and "kept" not in fitting:
            wanted.add("running")
        add = tuple(each for each in fitting if each in wanted)
        return replace(self, add=add, adds_as_usual=False)


def sums_for(rules: Rules) -> tuple[str, ...]:
    """The sums that make sense in this game. One die alone is never a sum."""
    if rules.dice_per_turn == 1:
        return ("running", "total") if rules.has_bank else ("total",)
    return ("kept", "running", "total") if rules.has_bank else SUMS


def usual_sums(rules: Rules) -> tuple[str, ...]:
    """A player who may bank needs a running total. Any other adds up once, at the end."""
    return tuple(each for each in sums_for(rules) if rules.has_bank or each in ("turn", "total"))


def _some_of(name: str, wanted: object, known: tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(wanted, bool):
        return known if wanted else ()
    names = [wanted] if isinstance(wanted, str) or not isinstance(wanted, Iterable) else [*wanted]
    for each in names:
        if each not in known:
            allowed = listed(map(repr, known))
            raise BadSetting(f"{name} takes True, False, or any of {allowed}, not {quoted(each)}.")
    return tuple(each for each in known if each in names)
