"""On a slow link plotly.js takes seconds to arrive. No pupil waits for it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

import mathsdice as md
from tests.browser.table import TableDriver

TABLE_AND_CHART = """
lesson = md.Lesson("dice-before-charts")
table = lesson.table(md.ThreesAway(rounds=1), add=False, seed=1)
lesson.beside(table, lesson.chart(md.charts.faces))
"""
# Our widgets unzip plotly.js as it arrives, so this holds it up until `letCharts` is called.
HOLD_UP_CHARTS = """
const Unzip = DecompressionStream;
const gate = new Promise((open) => window.letCharts = open);
window.DecompressionStream = class {
  constructor(format) {
    const held = new TransformStream({ start: () => gate });
    window.chartsAreHeld = true;
    return { writable: held.writable, readable: held.readable.pipeThrough(new Unzip(format)) };
  }
};
"""


def test_a_whole_game_is_played_before_the_charts_have_loaded(host):
    page = host.device()
    page.add_init_script(HOLD_UP_CHARTS)
    fetched = []
    page.on("request", lambda request: fetched.append(urlsplit(request.url).path))
    host.open(host.write(TABLE_AND_CHART), page)
    table = TableDriver(page, md.ThreesAway(rounds=1))
    table.start()
    assert page.evaluate("window.chartsAreHeld") is None

    table.play_roll()
    page.locator(".md-figure").scroll_into_view_if_needed()
    page.wait_for_function("window.chartsAreHeld")
    table.play_to_end()
    assert page.evaluate("typeof Plotly") == "undefined"
    assert [path for path in fetched if "plotly" in path and "/renderer.js" not in path] == []

    page.evaluate("letCharts()")
    expect(page.locator(".md-plot .bars .point").first).to_be_attached()


def test_jupyterlab_draws_a_plain_figure_to_fit_its_cell(lab):
    page = lab.run(
        "md.play(md.Farkle())",
        "import plotly.express as px\npx.bar(y=[3, 1, 2], title='Three bars')",
    )
    output = page.locator(".jp-OutputArea-output").last
    output.scroll_into_view_if_needed()
    expect(output.locator(".bars .point")).to_have_count(3)
    page.set_viewport_size({"width": 900, "height": 768})
    page.wait_for_function(
        "cell => Math.abs(cell.querySelector('.main-svg').clientWidth - cell.clientWidth) < 30",
        arg=output.element_handle(),
    )


def test_jupyterlabs_scripts_are_compressed_and_its_page_with_the_token_is_not(lab):
    request = lab.device().request
    script = request.get(lab.server.url("static/plotly.min.js"))
    assert script.headers["content-encoding"] == "gzip"
    assert "plotly.js" in script.text()
    assert "content-encoding" not in request.get(lab.server.url("lab")).headers
