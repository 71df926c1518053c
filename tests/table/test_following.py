"""Charts and frames keep out of the way of the dice."""

import asyncio

import mathsdice as md


def test_a_chart_hears_of_a_move_after_the_table_has_shown_it():
    game = md.Game(md.ThreesAway(), ["Red"], seed=1)
    table = md.play(game)
    chart = table.chart(md.charts.faces)
    chart.handle({"action": "build"})

    async def roll():
        stale = asyncio.Event()
        chart.observe(lambda _: stale.set(), "view")
        faces = game.roll()
        assert table.view["play"]["faces"] == list(faces)
        assert not stale.is_set()
        await stale.wait()

    asyncio.run(asyncio.wait_for(roll(), 60))
    assert chart.view["stale"]
