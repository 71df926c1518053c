"""Small random rule sets, and positions met in games played by them."""

import random

import mathsdice as md

COMBINATIONS = (
    "one", "five", "triple", "three_ones", "four_alike", "five_alike", "six_alike",
    "three_pairs", "four_and_pair", "two_triplets", "straight",
)  # fmt: skip


def small_farkle(seed, step=None):
    """The seed's last two bits settle the last turn and hot dice, so four seeds cover them."""
    pick = random.Random(seed)
    step = step or pick.choice([1, 7, 50])
    most = {"one": 3, "five": 3, "triple": 1}
    table = {
        kind: None if pick.random() < 0.25 else pick.randint(1, most.get(kind, 8)) * step
        for kind in COMBINATIONS
    }
    table[pick.choice(["one", "five"])] = step
    return md.Farkle(
        target=pick.randint(2 * step + 1, 6 * step),
        opening=pick.choice([0, pick.randint(1, 9 * step)]),
        least_bank=pick.choice([0, pick.randint(1, 4 * step)]),
        last_turn=seed % 2 == 0,
        forced_hot_dice=seed % 4 > 1,
        scoring=md.Scoring(**table, doubling=pick.random() < 0.25),
    )


def small_threes(seed, most_dice=3):
    pick = random.Random(seed)
    return md.ThreesAway(
        dice=pick.randint(1, most_dice),
        rounds=pick.randint(1, 3),
        roll_limit=pick.choice([None, None, 1, 2, 3]),
        highest_wins=seed % 3 == 1,
        all_threes_wins=seed % 3 == 2,
        zero_face=pick.randint(1, 6),
    )


def random_game(rules, seed, players=2):
    """Random moves from random starting scores. Players beyond two leave at random moments."""
    pick = random.Random(seed)
    names = ["Red", "Blue", "Green", "Gold"][:players]
    scores = {name: pick.choice([0, pick.randrange(rules.goal or 9)]) for name in names}
    game = md.Game(rules, names, seed=seed, first=pick.choice(names), scores=scores)
    while not game.over:
        state = game.state
        if len(state.playing) > 2 and pick.random() < (0.7 if state.last_turns else 0.1):
            game.leave(names[pick.choice(state.playing)])
        elif state.turn.must_keep:
            game.keep(pick.choice(list(rules.legal_keeps(state.turn))))
        elif (
            state.turn.throws
            and rules.may_bank(state.score, game.turn_total, game.dice_left)
            and pick.random() < 0.6
        ):
            game.bank()
        else:
            game.roll()
    return game
