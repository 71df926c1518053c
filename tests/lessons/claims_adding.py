"""Each figure in the lessons on adding, worked out afresh, with the words around it."""

from tests.lessons.figures import (
    after_keeping,
    banking,
    farkle,
    listed,
    mean,
    missing_score,
    possible_scores,
    same,
    score,
    scoring_sets,
    slip,
    three_dice_scores,
    threes,
    turn_lengths,
    usual_turns,
    worth,
)


def dots_at_a_glance_lesson():
    return [
        f"Red scores {worth(3, 3, 2)}. Blue scores {worth(1, 1, 1)}.",
        f"Three 3s score {worth(3, 3, 3)}",
        f"Three 6s score {worth(6, 6, 6)}",
        f"averages {mean(dice=3):.1f} a turn",
        f"{scoring_sets(4, dice=3)}",
    ]


def threes_away_lesson():
    return [
        f"Just {min(turn_lengths())}!",
        f"The most is {max(turn_lengths())}",
        f"From {min(turn_lengths())} to {max(turn_lengths())}",
        f"Five 3s score {worth(3, 3, 3, 3, 3)}",
        f"five 6s score {worth(6, 6, 6, 6, 6)}",
        f"averages {mean():.1f}",
        f"about {threes().turn_chances().points[0]:.0%} of turns",
        f"averages {after_keeping((1, 3, 4, 6, 6), (1, 3)):.1f}",
        f"averages {after_keeping((1, 3, 4, 6, 6), (3,)):.1f}",
        f"{scoring_sets(5)}",
        f"Up to {max(turn_lengths(dice=7))}",
        f"Yes, all {len(possible_scores())} of them, from 0 to {max(possible_scores())}.",
    ]


def farkle_lesson():
    return [
        f"Answer: {missing_score()}",
        f"Three dice can't score {missing_score()}.",
        f"a race to 3,000, which usually takes a pair {usual_turns(target=3000)} turns",
        f"{banking(300).points[0]:.0%} for a player who banks at 300",
        f"{banking(500).points[0]:.0%} for one who waits for 500",
        f"Each is a multiple of {farkle().step}",
        f"the most is 1 1 5, for {score([1, 1, 5])}",
        f"{listed(three_dice_scores())}",
        f"1 5 5 and 2 2 2 both score {same(score([1, 5, 5]), score([2, 2, 2]))}",
        f"1 1 1 and 3 3 3 both score {same(score([1, 1, 1]), score([3, 3, 3]))}",
        f"one 1 and two 5s each score {same(score([1]), score([5, 5]))}",
        f"Keeping 1 4 4 4 scores {score([1, 4, 4, 4])}",
        f"Six alike score {score([2] * 6):,}.",
    ]


def scorekeepers_challenge_lesson():
    return [
        f"Every score is a multiple of {farkle().step}",
        f"A friend writes 2,850 + 750 = {slip('dropped-carry', 2850, 750):,}",
        f"a race to 2,000, which usually takes {usual_turns(target=2000, opening=0)} turns",
        f"{slip('dropped-carry', 2850, 750):,} | The carries",
        f"{slip('side-by-side', 2850, 750):,} | The column sums",
        f"{slip('lined-up-left', 2850, 750):,} | The numbers were lined up",
        f"{slip('subtracted', 2850, 750):,} | The pupil subtracted",
    ]


CLAIMS = {
    "dots-at-a-glance": dots_at_a_glance_lesson,
    "threes-away": threes_away_lesson,
    "farkle": farkle_lesson,
    "scorekeepers-challenge": scorekeepers_challenge_lesson,
}
