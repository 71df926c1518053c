"""What every game must do, under any of its own options."""

import json
import random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

import mathsdice as md
from mathsdice.engine.errors import BadSetting
from mathsdice.games import GAMES
from tests.engine.scripted import snapshot, stopped_clock

NAMES = ["Red", "Blue", "Green", "Gold", "Pink", "Grey", "Teal", "Plum"]


def values_of(option, usual):
    if option.kind == "switch":
        return st.booleans()
    if option.kind == "choice":
        return st.sampled_from([value for value, _ in option.choices])
    numbers = st.integers(1, 2 * usual if usual else 5)
    return numbers | st.none() if option.blank_means else numbers


@st.composite
def rules_of(draw, kind):
    usual = kind().settings()
    options = {option.key: values_of(option, usual[option.key]) for option in kind.options}
    length = draw(st.sampled_from(kind.lengths)).settings
    try:
        return kind().changed(length | draw(st.fixed_dictionaries({}, optional=options)))
    except BadSetting:
        reject()


def go_on(game, chance):
    """Make a move that the rules say is open. It fails if there is none."""
    rules, turn = game.rules, game.state.turn
    if turn.must_keep:
        kept, points = chance.choice(list(rules.legal_keeps(turn).items()))
        assert sum(part.points for part in rules.keep_parts(kept)) == points
        assert all(kept.count(face) >= rules.forced(turn).count(face) for face in range(1, 7))
        assert rules.keep_prompt(turn)
        game.keep(kept)
    elif turn.throws and rules.may_bank(game.state.score, turn.total, turn.dice_left):
        game.bank() if chance.random() < 0.6 else game.roll()
    else:
        game.roll(chance.choices(range(1, 7), k=game.dice_left) if chance.random() < 0.3 else None)


def try_anything(game, chance):
    faces = chance.choices(range(1, 7), k=chance.choice([game.dice_left, chance.randrange(8)]))
    moves = [
        game.bank,
        game.roll,
        lambda: game.roll(faces),
        lambda: game.keep(faces),
        lambda: game.keep([7]),
        lambda: game.correct(faces),
        lambda: game.leave(chance.choice(NAMES)),
    ]
    before = snapshot(game)
    try:
        chance.choices(moves, weights=[3, 3, 3, 3, 1, 6, 1])[0]()
    except md.IllegalMove as refusal:
        words = str(refusal)
    else:
        return
    assert snapshot(game) == before
    assert words[0].isupper()
    assert words.endswith(".")


def check_frames(game, empty, starting):
    turns, rolls = game.turns(), game.rolls()
    assert turns.dtypes.to_dict() == empty.turns().dtypes.to_dict()
    assert rolls.dtypes.to_dict() == empty.rolls().dtypes.to_dict()
    for name, score in game.scores.items():
        mine = turns[turns["player"] == name]
        assert starting[name] + mine["points"].sum() == score
        assert (starting[name] + mine["points"].cumsum()).tolist() == mine["total"].tolist()
    rolled = [move.faces for move in game.moves if type(move).__name__ == "Roll"]
    assert rolls["corrected_from"].fillna(rolls["face"]).tolist() == [
        face for faces in rolled for face in faces
    ]


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(data=st.data(), seats=st.integers(1, 8), seed=st.integers(), moves=st.integers(0, 200))
def test_any_game_under_any_options(kind, tmp_path_factory, data, seats, seed, moves):
    rules = data.draw(rules_of(kind))
    seed %= 2**100
    chance = random.Random(seed)
    path = tmp_path_factory.getbasetemp() / "conformance.json"
    assert all([rules.summary(), rules.how_to_play(), rules.scoring_sheet()])
    with stopped_clock() as clock:
        scores = {"Red": chance.choice([0, (rules.goal or 10) - 1])}
        game, empty = (md.Game(rules, NAMES[:seats], seed=seed, scores=scores) for _ in range(2))
        for _ in range(moves):
            clock.now += chance.randrange(5)
            try_anything(game, chance)
            if game.over:
                break
            assert game.player in game.scores
            assert game.winners == []
            go_on(game, chance)
        if game.over:
            assert game.player is None
            assert set(game.state.winners) <= set(game.state.playing)
            assert bool(game.winners) == bool(game.state.playing)
        check_frames(game, empty, empty.scores)

        game.save(path)
        loaded = md.load(path)
        assert (loaded.start, snapshot(loaded)) == (game.start, snapshot(game))
        assert loaded.seconds_left == game.seconds_left
        assert_frame_equal(loaded.rolls(), game.rolls())
        for each in (game, loaded):
            same_choices = random.Random(seed)
            for _ in range(12):
                if not each.over:
                    go_on(each, same_choices)
        assert snapshot(loaded) == snapshot(game)


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_every_setting_is_an_option_and_a_whole_game_ends(kind):
    rules = kind()
    assert {option.key for option in kind.options} == set(rules.settings())
    assert rules.changed(json.loads(json.dumps(rules.settings()))) == rules
    game, chance = md.Game(rules, NAMES[:2], seed=1), random.Random(1)
    assert game.turns().empty
    assert game.rolls().empty
    assert {"round", "player", "points", "total"} <= set(game.turns())
    while not game.over and len(game.moves) < 5000:
        go_on(game, chance)
    assert game.winners
