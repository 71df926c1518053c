"""Small jobs that a worker process can import, and ways to wait and to play."""

import os
import time
from pathlib import Path

from mathsdice.engine.errors import Refusal


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.02)
    return found


def held(folder, name, progress):
    """Leaves its process id in a file, and ends once a file called "go" appears."""
    draft = Path(folder, f"{name}.draft")
    draft.write_text(str(os.getpid()))
    draft.rename(Path(folder, f"{name}.pid"))
    while not Path(folder, "go").exists():
        progress(0.5)
        time.sleep(0.02)
    return name


def call(function, progress):
    return function()


def refuse(progress):
    print("A stray print")
    raise Refusal("Those dice can't be kept.")


def crash(progress):
    os._exit(3)


def poll(widget, condition):
    """Ask for fresh views as the page does, until one fits."""

    def look():
        widget.handle({"action": "look"})
        return condition(widget.view)

    return until(look)


def random_move(game, random, mishaps=False):
    """Any legal move. Mishaps are leaving, mistyping and changing one's mind."""
    turn, rules = game.state.turn, game.rules

    def faces(count):
        return [random.randint(1, 6) for _ in range(count)]

    if mishaps and random.random() < 0.04:
        game.leave(game.seats[random.choice(game.state.playing)].name)
    elif turn.must_keep or (mishaps and turn.throws and random.random() < 0.2):
        game.keep(random.choice(list(rules.legal_keeps(turn))))
    elif (
        turn.throws
        and rules.may_bank(game.state.score, turn.total, turn.dice_left)
        and random.random() < 0.6
    ):
        game.bank()
    else:
        game.roll(faces(turn.dice_left))
    if mishaps and game.state.before_real_roll and random.random() < 0.15:
        game.correct(faces(game.state.before_real_roll.turn.dice_left))
