"""Does whatever is slow only the first time, before there is a pupil to wait for it."""

from mathsdice.classroom.live.pool_charts import sources
from mathsdice.classroom.live.room import Room
from mathsdice.classroom.page.assets import page_assets
from mathsdice.widgets.following import Follower


def warm_up(room: Room) -> None:
    page_assets()
    widgets = room.specimen.session.widgets.values()
    room.specimen.welcomes[0].handle({"action": "plotly"})
    for widget in widgets:
        if isinstance(widget, Follower):
            widget.handle({"action": "build"})
    for make in sources(room).values():
        make()
