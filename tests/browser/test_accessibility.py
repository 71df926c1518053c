import mathsdice as md
from mathsdice.classroom.printing.order import KINDS, Order, menu
from tests.browser.axe import violations, violations_in_both_themes
from tests.browser.table import TableDriver

ZOOMED = {"width": 683, "height": 384}  # a 1366 by 768 screen at 200%
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def test_axe_finds_a_fault_that_is_put_there(browser):
    page = browser.new_page()
    page.set_content("<button></button>")
    assert any(each.startswith("button-name") for each in violations(page))
    page.close()


def test_a_lessons_widgets_pass_as_a_game_goes_on(pupil_page):
    page = pupil_page.run(
        "lesson = md.Lesson('everything')\nlesson.welcome()",
        "lesson.predictions('farkle')",
        "lesson.table(md.Farkle(rounds=1, opening=0), coach='after', coach_level='values', seed=3)",
        "lesson.chart(md.charts.faces)",
        "lesson.frame()",
        "lesson.review()",
        "lesson.exercises('outcomes')",
        "lesson.experiment('two dice', predict=False)",
        "lesson.lab(md.Farkle(target=1000))",
        "lesson.lab(md.ThreesAway(), change_rules=True)",
        "lesson.sheet('farkle')",
        "lesson.hand_in()",
        viewport=ZOOMED,
        has_touch=True,
    )
    found = []

    def look(within):
        found.extend(violations_in_both_themes(page, within))
        assert page.evaluate(OVERFLOW) == 0

    table = TableDriver(page, md.Farkle())
    table.root.get_by_text("Change the rules").click()
    table.button("Rules").click()
    look("html")
    table.start()
    table.play_roll()
    table.keep(table.good_keep(table.faces()))
    table.press(table.button("Add them up"))
    table.answer(7)
    table.answer(8)
    look(".md-table")
    table.answer_all()
    table.play_to_end()
    for choice in page.locator(".md-who").get_by_role("button", name="Red").all():
        choice.click()
    page.locator(".js-plotly-plot").first.wait_for()
    look("html")
    assert found == []


def test_each_kind_of_printable_passes(browser, tmp_path):
    page = browser.new_page()
    found = []
    for kind in KINDS:
        names = list(menu(kind, tmp_path))
        orders = [names] if kind == "worksheet" else [[name] for name in names[:3]]
        for each in orders:
            page.set_content(Order(kind, each, count=len(names)).html(tmp_path))
            found += [f"{kind} {fault}" for fault in violations(page)]
    page.close()
    assert found == []


def test_the_teachers_forms_pass(lab):
    page = lab.open(lab.copy("teacher"), lab.device({"width": 1366, "height": 6000}))
    page.locator(".md-print").wait_for()
    assert violations(page, ".md") == []
