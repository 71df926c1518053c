"""Help with what some dice score is about those dice."""

import json

import pytest

import mathsdice as md
from mathsdice.learning.table.table_questions import kept_score


@pytest.mark.parametrize(
    ("rules", "kept", "reminded"),
    [
        (md.Farkle(), (5,), False),
        (md.Farkle(), (1, 5), False),
        (md.Farkle(), (4, 4, 4), True),
        (md.ThreesAway(), (5,), False),
        (md.ThreesAway(), (3, 3), True),
    ],
)
def test_the_games_reminder_is_given_only_where_it_helps(rules, kept, reminded):
    assert (rules.scoring_hint() in json.dumps(kept_score(rules, kept).worked())) == reminded


def test_nobody_is_told_to_start_with_the_best_of_dice_that_all_score_nothing():
    assert "score most" not in kept_score(md.ThreesAway(), (3, 3)).hint()
