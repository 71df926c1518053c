"""Experiments, races and invented rules, as a hand-in shows them: only what the pupil has seen."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mathsdice.engine.rounding import percentage
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import counted, listed
from mathsdice.learning.work.workbook import Workbook

if TYPE_CHECKING:
    from mathsdice.learning.experiments.sampler import Sampler
    from mathsdice.learning.experiments.trials import Trial


class Result(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()


def samples(sampler: "Sampler", trials: "Sequence[Trial]") -> Iterator[Result]:
    trial, is_single = trials[0], len(trials) == 1
    for sample in range(1, sampler.sample + 1):
        if not (bars := [bar for bar in sampler.bars(sample) if bar.out_of]):
            continue
        has_exact = any(bar.exact is not None for bar in bars)
        heads = [trial.axis, "Times"] if is_single else ["Dice", trial.outcomes[trial.followed]]
        rows = [
            [
                bar.outcome,
                f"{bar.times:,}" if is_single else f"{bar.times:,} of {bar.out_of:,}",
                percentage(bar.times / bar.out_of),
                *["" if bar.exact is None else percentage(bar.exact)] * has_exact,
            ]
            for bar in bars
        ]
        title = f"{'Mystery die' if trial.is_secret else 'Sample'} {sample}"
        if is_single:
            title += f": {counted(bars[0].out_of, trial.unit)}"
        lines = [f"Mean score: {mean}."] if (mean := sampler.mean(sample)) else []
        if trial.is_secret:
            lines.append(sampler.truth(sample) or "This die is still a secret.")
        yield Result(title, lines, [*heads, "Share", *["Exact"] * has_exact], rows)


def invented_rules(change: str, rules: Rules) -> Iterator[Result]:
    if change:
        yield Result(f"Invented rules for {rules.title}", [change, *rules_in_words(rules)])


def rules_in_words(rules: Rules) -> list[str]:
    points = (f"{line.points:,} for {line.name.lower()}" for line in rules.scoring_sheet())
    return [" ".join(rules.how_to_play()), f"Points: {listed(points)}."]


def logged(workbook: Workbook, folder: str) -> list[Result]:
    """A lab's runs, if this folder of notes holds any. They outlive the cell that made the lab."""
    place, _, kind = folder.rpartition("/")
    return list(_LOGS[kind](workbook, place)) if kind in _LOGS else []


def _races(workbook: Workbook, place: str) -> Iterator[Result]:
    from mathsdice.learning.labs.log import Log
    from mathsdice.learning.labs.strategies import Race

    for number, race in Log(workbook, place, "race", Race.from_note).runs().items():
        lines = [race.verdict(), race.about_margin(), race.about_starting()]
        yield Result(f"Race {number}: {race.rule} against {race.rival}", lines)


def _tests(workbook: Workbook, place: str) -> Iterator[Result]:
    from mathsdice.learning.labs.changes import Comparison
    from mathsdice.learning.labs.log import Log

    for number, test in Log(workbook, place, "test", Comparison.from_note).runs().items():
        heads = ["Measure", "Before", "After", "Result"]
        yield Result(f"Test {number}", [test.change], heads, test.rows())


_LOGS = {"race": _races, "test": _tests}
