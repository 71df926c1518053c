"""What the teacher wants pupils to do at the table, besides playing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from mathsdice.engine import checks
from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import listed, quoted

SUMS = ("kept", "running", "total")
TALK = ("agree", "announce", "scorekeeper")


@dataclass(frozen=True)
class Practice:
    add: tuple[str, ...] = ()  # which of SUMS the pupil works out
    talk: tuple[str, ...] = ()
    scoring_sheet: bool = True
    flash: bool = False

    @classmethod
    def of(
        cls,
        add: bool | str | Iterable[str],
        talk: bool | str | Iterable[str],
        scoring_sheet: bool,
        flash: bool,
    ) -> "Practice":
        """`add` and `talk` are True for all of their kind, False for none, or those wanted."""
        return cls(
            _some_of("add", add, SUMS),
            _some_of("talk", talk, TALK),
            checks.switch("scoring_sheet", scoring_sheet),
            checks.switch("flash", flash),
        )

    def suited_to(self, rules: Rules) -> "Practice":
        """A lone die that keeps itself has no score to work out, so its running total is asked."""
        if not (rules.keeps_itself and rules.dice_per_turn == 1 and "kept" in self.add):
            return self
        wanted = {*self.add, "running"} - {"kept"}
        return replace(self, add=tuple(each for each in SUMS if each in wanted))


def _some_of(name: str, wanted: object, known: tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(wanted, bool):
        return known if wanted else ()
    names = [wanted] if isinstance(wanted, str) or not isinstance(wanted, Iterable) else [*wanted]
    for each in names:
        if each not in known:
            allowed = listed(map(repr, known))
            raise BadSetting(f"{name} takes True, False, or any of {allowed}, not {quoted(each)}.")
    return tuple(each for each in known if each in names)
