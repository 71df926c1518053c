"""A chance is drawn to a scale, and a chart can be read in either theme and on paper."""

import pytest
from playwright.sync_api import expect

LIGHT_INK, DARK_INK = "rgb(241, 243, 245)", "rgb(32, 38, 46)"
COLOURS = "(all, name) => [...new Set(all.map((each) => getComputedStyle(each)[name]))]"


def test_charts_follow_a_change_of_theme_and_print_in_dark_ink(pupil_page):
    page = pupil_page.run(
        'lesson = md.Lesson("themes")',
        "games = md.simulate(md.Pig(), [md.Best(), md.BankAt(10)], 100, seed=1)",
        "lesson.chart(lambda _: md.charts.strategies_compared(games).add_vline(x=10))",
    )
    expect(page.locator(".md-plot .annotation-text")).to_have_count(2)
    labels, own_line = page.locator(".md-plot text"), page.locator(".md-plot .shapelayer path").last
    assert labels.evaluate_all(COLOURS, "fill") == [DARK_INK]

    # JupyterLab hides the notebook while it changes the theme.
    page.evaluate("""async () => {
      document.body.style.display = "none";
      await (document.body.dataset.jpThemeLight = "false");
      document.body.style.display = "";
    }""")
    assert labels.evaluate_all(COLOURS, "fill") == [LIGHT_INK]
    expect(own_line).to_have_css("stroke", LIGHT_INK)
    page.emulate_media(media="print")
    assert labels.evaluate_all(COLOURS, "fill") == [DARK_INK]


def test_bars_of_chances_are_true_to_their_axis(pupil_page):
    page = pupil_page.run(
        'lesson = md.Lesson("axes")',
        'lesson.experiment("risk", md.Farkle(), dice=[3, 4], predict=False, exact="always")',
        'lesson.experiment("one die", predict=False, exact="always")',
        reduced_motion="reduce",
    )
    for number, chance, end in ((0, 60 / 216, 100), (1, 1 / 6, 20)):
        tally = page.locator(".md-tally").nth(number)
        expect(tally.locator(".md-axis > span")).to_have_text(["0%", f"{end // 2}%", f"{end}%"])
        axis, mark = (
            tally.locator(part).first.bounding_box() for part in (".md-axis", ".md-exact")
        )
        along = (mark["x"] + mark["width"] / 2 - axis["x"]) / axis["width"]
        assert along * end == pytest.approx(100 * chance, abs=0.3)
