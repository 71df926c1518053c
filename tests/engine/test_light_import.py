import subprocess
import sys

PLAY = """
import sys
import mathsdice as md

for rules in (md.Farkle(rounds=2), md.ThreesAway()):
    game = md.Game(rules, ["Red", "Blue"], seed=1)
    while not game.over:
        game.roll()
        if game.state.turn.must_keep:
            game.keep(next(iter(rules.legal_keeps(game.state.turn))))
    game.save(sys.argv[1])
    assert md.load(sys.argv[1]).over
print(*sys.modules)
"""


def test_importing_playing_and_saving_load_nothing_heavy(tmp_path):
    command = [sys.executable, "-c", PLAY, str(tmp_path / "game.json")]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "mathsdice.engine.referee" in loaded
    assert not loaded & {
        "pandas", "numpy", "plotly", "ipywidgets", "anywidget", "mathsdice.widgets",
    }  # fmt: skip
