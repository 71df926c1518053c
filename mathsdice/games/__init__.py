"""The games, one folder each. This list is the only place that names them all."""

from mathsdice.engine.rules import Rules
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.threes_away.rules import ThreesAway

GAMES: dict[str, type[Rules]] = {game.key: game for game in (ThreesAway, Farkle)}
