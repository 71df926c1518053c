"""The experiment and the labs, as a pupil uses them."""

from playwright.sync_api import expect

from tests.browser.clock import pause


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def join(widget):
    widget.get_by_label("Your game name").fill("Zoë <b>")
    press(widget, "That's me")


def test_predict_roll_a_million_and_see_the_line(host):
    page = host.run(
        'lesson = md.Lesson("experiment")',
        'dice = lesson.experiment("two dice", seed=1); dice',
        "dice.live_running_chart()",
    )
    dice = page.locator(".md-experiment")
    count = dice.locator(".md-count")
    expect(dice.get_by_role("button", name="Roll 1", exact=True)).to_be_disabled()
    join(dice)
    press(dice, "12")
    press(dice, "Roll 1")
    expect(count).to_have_text("1 roll")
    expect(dice.get_by_role("img", name="Dice showing")).to_be_visible()
    expect(dice.get_by_text("You said: 12")).to_be_visible()

    press(dice, "Roll 100")
    expect(count).not_to_have_text("1 roll")
    press(dice, "Stop")
    expect(count).to_have_attribute("aria-busy", "false")
    assert 1 < int(count.locator("strong").inner_text()) < 101

    press(dice, "At once")
    press(dice, "Roll 1,000,000")
    expect(count).to_have_text("1,000,000 rolls")
    expect(dice.locator(".md-exact")).to_have_count(0)
    press(dice, "Show the exact line")
    expect(dice.locator(".md-exact")).to_have_count(11)
    press(dice, "See all 36 rolls")
    dice.locator(".md-all-rolls").get_by_role("button", name="7").first.click()
    expect(dice.locator(".md-marked")).to_have_count(6)
    page.locator(".md-chart").scroll_into_view_if_needed()
    expect(page.get_by_text("The exact chance is 16.7%")).to_be_visible()

    # As on a phone. In so narrow a window JupyterLab's sidebar would leave the notebook no room.
    dice.evaluate("root => root.style.width = '340px'")
    assert dice.evaluate("root => root.scrollWidth <= root.clientWidth")


def test_race_a_rule_and_test_a_house_rule(host):
    page = host.run(
        'lesson = md.Lesson("labs")',
        "lesson.lab(md.Farkle(target=3000), seed=1)",
        "lesson.lab(md.Farkle(target=3000), change_rules=True, seed=1)",
    )
    lab, rules = page.locator(".md-strategy-lab"), page.locator(".md-rules-lab")
    join(lab)
    lab.get_by_role("slider").fill("2000")
    press(lab, "Less: Every time")
    press(lab, "Best plays for points")
    press(lab, "My rule")
    press(lab, "Race!")
    result = lab.get_by_role("region", name="Race 1")
    expect(result).to_contain_text("The rival wins", timeout=90_000)
    expect(result).to_contain_text("My rule: 1,950")
    expect(result).to_contain_text("You said: My rule")
    pause(page)
    press(lab, "Race!")
    expect(lab.get_by_text("Make your prediction first.")).to_be_visible()

    rules.get_by_label("Score to reach").fill("lots")
    page.keyboard.press("Tab")
    expect(rules.get_by_text("must be a whole number")).to_be_visible()
    rules.get_by_label("Score to reach").fill("6,000")
    page.keyboard.press("Tab")
    expect(rules.get_by_role("status")).to_have_text("Score to reach: 6,000 (was 3,000).")
    for question in rules.get_by_role("group").all():
        press(question, "Down")
    press(rules, "Test my rules")
    turns = rules.locator(".md-measure", has_text="Turns in a game")
    expect(turns.get_by_role("heading")).to_contain_text("Up", timeout=90_000)
    expect(turns).to_contain_text("You said: Down")
