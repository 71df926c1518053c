"""Does whatever is slow only the first time, before there is a pupil to wait for it."""

from mathsdice.analysis import charts
from mathsdice.classroom.live.pool_charts import sources
from mathsdice.classroom.live.room import Room
from mathsdice.classroom.page.assets import page_assets
from mathsdice.game import Game
from mathsdice.games import GAMES
from mathsdice.games.bots import Best
from mathsdice.widgets.following import Follower
from mathsdice.widgets.plotting import figure_view


def warm_up(room: Room) -> None:
    page_assets()
    widgets = room.specimen.session.widgets.values()
    room.specimen.welcomes[0].handle({"action": "plotly"})
    for widget in widgets:
        if isinstance(widget, Follower):
            widget.handle({"action": "build"})
    for make in sources(room).values():
        make()
    # plotly loads each part of a figure on first use, and an empty chart uses few of them.
    for rules in GAMES.values():
        game = Game(rules(), [Best(), Best()], seed=1)
        game.rolls()
        for chart in (charts.faces, charts.race, charts.turn_scores, charts.busts):
            figure_view(chart(game))
