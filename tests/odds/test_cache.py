"""Stored solves: used when sound, and harmless when not."""

import pickle
import shutil
from pathlib import Path

import pytest

import mathsdice as md
from mathsdice.games import odds

SAMPLES = Path(__file__).parent.parent / "samples" / "solves-v1"
SMALL = [md.Farkle(target=200, opening=0), md.ThreesAway(dice=2, rounds=2)]
pytestmark = pytest.mark.parametrize("rules", SMALL, ids=lambda rules: rules.key)


def restarted(rules):
    odds._odds.cache_clear()
    return md.odds(rules)


def never(share):
    raise InterruptedError


def test_a_solve_is_stored_under_its_own_rules(rules, cold_cache):
    assert not md.odds(rules).win_ready()
    chance = md.odds(rules).win_chance()
    assert restarted(rules).win_ready()
    md.odds(rules).solve_win(progress=never)
    assert md.odds(rules).win_chance() == chance
    assert not md.odds(rules.changed({"rounds": 3})).win_ready()


def test_the_first_format_is_still_read(rules, cold_cache):
    chance = md.odds(rules).win_chance()
    shutil.rmtree(cold_cache)
    shutil.copytree(SAMPLES, cold_cache)
    assert restarted(rules).win_ready()
    assert md.odds(rules).win_chance() == pytest.approx(chance, abs=1e-9)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-8],
        lambda data: data[:-20] + bytes([data[-20] ^ 1]) + data[-19:],
        lambda data: data.replace(b'"version": 1', b'"version": 2'),
    ],
)
def test_damage_only_costs_a_new_solve(rules, damage, cold_cache):
    chance = md.odds(rules).win_chance()
    (file,) = cold_cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert not restarted(rules).win_ready()
    assert md.odds(rules).win_chance() == chance
    assert restarted(rules).win_ready()


def test_a_cache_that_cannot_be_written_still_lets_a_worker_hand_over(rules, cold_cache):
    cold_cache.write_text("A file is in the folder's way, even for an administrator.")
    chance = md.odds(rules).win_chance()
    handed = pickle.loads(pickle.dumps(md.odds(rules).solve_win(progress=never)))
    assert not restarted(rules).win_ready()
    md.odds(rules).adopt_win(handed)
    assert md.odds(rules).win_ready()
    assert md.odds(rules).win_chance() == chance


def test_a_stopped_solve_leaves_nothing_behind(rules, cold_cache):
    with pytest.raises(InterruptedError):
        md.odds(rules).solve_win(progress=lambda share: share > 0.3 and never(share))
    assert not md.odds(rules).win_ready()
    shares = []
    md.odds(rules).solve_win(progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
