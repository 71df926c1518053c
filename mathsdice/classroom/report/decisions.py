"""Splits each pupil's points into what best play expects, their choices and their luck."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby

from mathsdice.analysis.review import Moment, review
from mathsdice.classroom.report.people import People
from mathsdice.classroom.report.rows import Decisions, Person
from mathsdice.game import Game

HABITS = {
    "Banks too soon": "Count the rolls that lose the turn, for four, five and six dice. They are "
    "rarer than they feel.",
    "Rolls on too long": "Set the points at risk beside the points that one more roll could add, "
    "with one or two dice left.",
    "Keeps too many dice": "Compare keeping one die with keeping them all, by what the dice left "
    "are worth on average.",
    "Keeps too few dice": "Work out what a die is worth on average if it is rolled again, and "
    "compare the die on the table.",
}
_COSTLY = 0.1  # of what the turn was worth
_FEWEST_FOR_A_HABIT = 3
_HABIT_SHARE = 0.2  # of a pupil's choices
_A_TIE = 1e-9


class Judge:
    """Partners are each credited with their seat's turns."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._turns: dict[tuple[Person, str, str, bool], list[list[Moment]]] = defaultdict(list)

    def add(self, game: Game, advised: Collection[str]) -> None:
        rules = game.rules
        for turn in _played_out(review(game, advised=advised).moments):
            for pupil in game.seats[turn[0].landing.seat].pupils:
                if person := self._people.get(pupil.id):
                    key = person, rules.title, rules.summary(), rules.lowest_wins
                    self._turns[key].append(turn)

    def rows(self) -> list[Decisions]:
        return [_row(*key, turns) for key, turns in self._turns.items()]


def _played_out(moments: Iterable[Moment]) -> Iterable[list[Moment]]:
    """A turn that its player walked away from says nothing of choices or of luck."""
    for _, group in groupby(moments, lambda moment: moment.landing.before.turns_ended):
        turn = list(group)
        last = turn[-1]
        if last.landing.is_bust or (last.chosen and last.chosen.then != "roll"):
            yield turn


def _row(
    person: Person, game: str, rules: str, lowest_wins: bool, turns: list[list[Moment]]
) -> Decisions:
    moments = [moment for turn in turns for moment in turn]
    choices = [each for each in moments if each.options > 1 and not each.is_excused]
    points = round(sum(float(turn[-1].settled) for turn in turns))
    for_the_win = sum(float(each.change) for each in moments if each.is_excused)
    par = sum(float(turn[0].expected) for turn in turns) + for_the_win
    luck = sum(float(each.rolled) - float(each.expected) for each in moments)
    habits = Counter(filter(None, map(_habit, choices)))
    habit, times = habits.most_common(1)[0] if habits else ("", 0)
    if times < max(_FEWEST_FOR_A_HABIT, _HABIT_SHARE * len(choices)):
        habit, times = "", 0
    return Decisions(
        *person[:2],
        game,
        rules,
        lowest_wins,
        turns=len(turns),
        choices=len(choices),
        best_choices=sum(_cost(each) < _A_TIE for each in choices),
        points=points,
        par=round(par, 2),
        from_choices=round(sum(float(each.change) for each in moments if each.is_charged), 2),
        from_luck=round(luck, 2),
        habit=habit,
        habit_times=times,
    )


def _cost(moment: Moment) -> float:
    return abs(float(moment.settled) - float(moment.rolled))


def _habit(moment: Moment) -> str:
    chosen, best = moment.chosen, moment.best
    if not (chosen and best) or _cost(moment) <= _COSTLY * abs(best.value):
        return ""
    if (chosen.then, best.then) == ("bank", "roll"):
        return "Banks too soon"
    if (chosen.then, best.then) == ("roll", "bank"):
        return "Rolls on too long"
    if len(chosen.keep) == len(best.keep):
        return ""
    return "Keeps too many dice" if len(chosen.keep) > len(best.keep) else "Keeps too few dice"
