import re
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

import mathsdice as md
from tests.browser.clock import pause
from tests.browser.hosts import PHONE, TABLET
from tests.browser.table import TableDriver

SLOW_NETWORK = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300); };
}"""
# Timed in the page: a round trip to the test for each tap would take longer than the gap.
TAP_EACH = """async (targets, gap) => {
  for (const target of targets) {
    target.click();
    await new Promise((done) => setTimeout(done, gap));
  }
}"""
TAP_TWICE = "(target, gap) => { target.click(); setTimeout(() => target.click(), gap); }"
TOO_SMALL = """table => [...table.querySelectorAll("button, input, select, summary")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""
PLOTTED = "plot => plot.data?.map((trace) => Array.from(trace.y))"
ROLL = re.compile("^Roll")
BANK = re.compile("^Bank")


def double_click(button):
    """Each click carries its own time, so a slow machine can't turn them into two single ones."""
    button.hover()
    box, page, began = button.bounding_box(), button.page, time.time()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    tools = page.context.new_cdp_session(page)
    for count in (1, 2):
        for half in ("mousePressed", "mouseReleased"):
            click = {"type": half, "clickCount": count, "timestamp": began + count / 10}
            tools.send("Input.dispatchMouseEvent", spot | click)
            page.wait_for_timeout(60)


def chart(page, title):
    found = page.locator(".md-chart").filter(has_text=title)
    found.scroll_into_view_if_needed()
    return found


def until_plotted(page, title, wanted):
    plot = chart(page, title).locator(".js-plotly-plot").element_handle()
    check = f"([plot, wanted]) => String(({PLOTTED})(plot)?.[0]) === String(wanted)"
    page.wait_for_function(check, arg=[plot, wanted])


def play_whole_game(host, rules):
    page = host.run(
        f"table = md.play(md.{rules}, seed=5)\ntable",
        "table.frame('rolls')",
        "table.frame('turns')",
        "table.chart(md.charts.faces)",
        "table.chart(md.charts.race)",
    )
    expect(chart(page, "Faces rolled")).to_contain_text("Roll some dice first.")
    page.evaluate("""() => {
      const make = URL.createObjectURL;
      window.largeScripts = 0;
      URL.createObjectURL = (blob) => ((window.largeScripts += blob.size > 1e6), make(blob));
    }""")
    table = TableDriver(page, eval(f"md.{rules}"))
    table.start()
    table.play_to_end()
    return page, table


@pytest.mark.parametrize("rules", ["ThreesAway(rounds=2)", "Farkle(target=1000)"])
def test_a_whole_game_reaches_the_scorecard_the_frames_and_the_charts(host, rules):
    page, table = play_whole_game(host, rules)

    # The same seed and the same choices, with no table.
    game = md.Game(table.rules, ["Red", "Blue"], seed=5)
    for faces in table.rolled:
        assert list(game.roll()) == faces
        if game.state.turn.must_keep:
            game.keep(table.good_keep(faces))
            if table.rules.may_bank(game.state.score, game.turn_total, game.dice_left):
                game.bank()
    assert game.over
    assert table.scorecard() == game.scores
    expect(table.root.get_by_role("heading", name=game.winners[0])).to_be_visible()

    rolls, turns = page.locator(".md-frame").all()
    rolls.scroll_into_view_if_needed()
    expect(rolls).to_contain_text(f"of {sum(map(len, table.rolled))}")
    turns.scroll_into_view_if_needed()
    totals = [f"{total:,}" for total in game.turns().total.tail(12)]
    expect(turns.locator("tbody td:last-child")).to_have_text(totals)

    counts = Counter(face for roll in table.rolled for face in roll)
    until_plotted(page, "Faces rolled", [counts[face] for face in range(1, 7)])
    expect(chart(page, "Faces rolled").locator(".bars .point")).to_have_count(6)
    until_plotted(page, "The score race", [0, *game.turns().query("seat == 0").total.tolist()])
    assert page.evaluate("largeScripts") == 1

    table.press(table.button("Play again"))
    assert table.scorecard() == {"Red": 0, "Blue": 0}


def test_quick_taps_all_count_and_a_double_tap_acts_once(host):
    page = host.run(
        "game = md.Game(md.Farkle(opening=0), ['Red', 'Blue'], seed=3, first='Red')",
        "table = md.play(game)\ntable",
        "table",
        "table.frame('rolls')",
    )
    table, twin = TableDriver(page, md.Farkle()), TableDriver(page, md.Farkle(), 1)
    game = md.Game(md.Farkle(opening=0), ["Red", "Blue"], seed=3, first="Red")

    for slow in (False, True):
        if slow:
            page.evaluate(SLOW_NETWORK)
        pause(page)
        table.changing(lambda: table.button(ROLL).evaluate(TAP_TWICE, 150))
        assert table.faces() == list(game.roll())

        table.dice.evaluate_all(TAP_EACH, 50)
        assert table.pressed() == [True] * 6
        expect(twin.root.locator("[aria-pressed=true]")).to_have_count(6)
        table.dice.evaluate_all(TAP_EACH, 50)
        expect(twin.root.locator("[aria-pressed=true]")).to_have_count(0)

        kept = table.good_keep(table.faces())
        table.keep(kept)
        # The second tap lands on whatever has taken the button's place.
        double_click(table.button(BANK))
        game.keep(kept)
        game.bank()
        expect(table.button(ROLL)).to_have_text(f"Roll for {game.player}")
        page.wait_for_timeout(900)
        assert table.faces() == twin.faces() == []
        assert table.scorecard() == twin.scorecard() == game.scores


def test_a_reload_shows_the_same_dice_and_the_same_choice(host):
    name = host.write("md.play(md.Game(md.ThreesAway(dice=8, zero_face=6), ['Red'], seed=1))")
    page = host.open(name, host.device())
    table = TableDriver(page, md.ThreesAway())
    table.press(table.button(ROLL))
    table.dice.nth(table.pressed().index(False)).click()
    expect(table.root.locator(".md-this-turn")).not_to_have_text("This turn: 0")
    before = table.faces(), table.pressed()
    host.reload(name, page)
    expect(table.dice).to_have_count(8)
    assert (table.faces(), table.pressed()) == before


def test_keys_play_the_game_and_leave_the_notebook_alone(host):
    page = host.run("md.play(md.Game(md.ThreesAway(zero_face=6), ['Red'], seed=1))")
    table = TableDriver(page, md.ThreesAway())
    cells = page.locator(".jp-CodeCell").count()
    table.button(ROLL).focus()
    table.changing(lambda: page.keyboard.press("Enter"))
    expect(table.button(ROLL)).to_be_focused()
    faces = table.faces()
    expect(table.root.get_by_role("status").first).to_contain_text(", ".join(map(str, faces)))
    page.keyboard.type("12345ddaxbm")
    expect(table.button("Finish turn")).to_be_visible()
    page.keyboard.press("Shift+Tab")
    expect(table.dice.last).to_be_focused()
    pause(page)
    table.changing(lambda: page.keyboard.press("r"))
    expect(table.button(ROLL)).to_be_focused()
    assert table.scorecard() == {"Red": sum(face for face in faces if face != 6)}
    assert page.locator(".jp-CodeCell").count() == cells


def test_real_dice_by_touch_with_markup_for_a_name(host):
    name = '<i>Zoë</i> "🎲"'
    page = host.run(
        "table = md.play(md.Farkle(), add=True)\ntable",
        "table.chart(md.charts.race)",
        viewport=TABLET,
        has_touch=True,
        reduced_motion="reduce",
    )
    table = TableDriver(page, md.Farkle())
    table.root.get_by_role("textbox", name="Player 1").fill(name)
    table.button(re.compile("^Real dice")).tap()
    table.root.get_by_role("combobox", name="Who starts?").select_option(index=1)
    table.root.get_by_text("Change the rules").tap()
    assert table.root.evaluate(TOO_SMALL) == []
    table.start()

    for face in "223346":
        table.button(f"Face {face}").tap()
    table.press(table.button("Use these dice"))
    expect(table.root.locator(".md-bust")).to_contain_text("Farkle!")
    expect(table.root.get_by_role("img", name="Dice showing 2, 2, 3, 3, 4, 6")).to_be_visible()
    table.button("Fix the last roll").tap()
    table.button("Real die 6, 6").tap()
    table.button("Face 4").tap()
    table.press(table.button("Use these dice"))
    assert table.root.evaluate("table => table.getAnimations({subtree: true}).length") == 0

    for die in table.dice.all():
        die.tap()
    table.press(table.button("Add them up"))
    pad = table.root.get_by_role("group", name="Number pad")
    last_die = table.dice.last.bounding_box()
    assert pad.bounding_box()["y"] > last_die["y"] + last_die["height"]
    assert table.root.evaluate(TOO_SMALL) == []
    for digit in "1500":
        pad.get_by_role("button", name=digit).tap()
    table.press(table.button("Check"))
    table.press(table.button("Bank 1,500"))
    assert table.scorecard() == {name: 1500, "Blue": 0}
    expect(chart(page, "The score race").locator(".legendtext").first).to_have_text(name)


def test_eight_players_and_ten_dice_fit_a_phone(pupil_page):
    players = ["Red", "Blue", "Green", "Gold", "Purple", "Orange", "Pink", "Silver"]
    page = pupil_page.run(
        f"md.play(md.Game(md.ThreesAway(dice=10), {players}, seed=1))", viewport=PHONE
    )
    table = TableDriver(page, md.ThreesAway())
    table.press(table.button(ROLL))
    table.button("Rules").click()
    expect(table.root.get_by_role("table", name="Scoring sheet")).to_be_visible()
    assert table.root.evaluate(TOO_SMALL) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_bot_plays_by_itself_and_says_why(host):
    page = host.run("md.play(md.Game(md.ThreesAway(dice=1), ['Red', md.KeepUpTo(2)], seed=1))")
    table = TableDriver(page, md.ThreesAway())
    table.press(table.button(ROLL))
    table.press(table.button("Finish turn"))
    expect(table.root.locator(".md-bot-says")).to_contain_text("I keep")
    expect(table.button("Roll for Red")).to_be_visible()


def test_the_table_says_when_the_kernel_has_gone(lab):
    page = lab.run("md.play(md.Game(md.Farkle(), ['Red']))")
    table = TableDriver(page, md.Farkle())
    expect(table.button(ROLL)).to_be_visible()
    (session,) = lab.server.api("sessions")
    lab.call("DELETE", f"kernels/{session['kernel']['id']}")
    table.button(ROLL).click()
    expect(table.root.get_by_role("alert").first).to_contain_text("is not answering")


def test_a_slow_save_does_not_make_jupyterlab_ask_about_overwriting(lab):
    page = lab.device()
    page.add_init_script("""{
      const fetchNow = fetch;
      window.slowSaves = 0;
      window.fetch = async (request, ...rest) => {
        const isSave = request.method === "PUT" && request.url.includes("/api/contents/");
        const response = await fetchNow(request, ...rest);
        if (isSave) await new Promise((done) => setTimeout(() => done(slowSaves++), 12000));
        return response;
      };
    }""")
    lab.open(lab.write("md.play(md.Farkle())"), page)
    page.wait_for_function("slowSaves > 0")
    assert page.locator(".jp-Dialog").count() == 0


def test_a_last_die_is_kept_and_a_pair_can_agree_without_typing(pupil_page):
    page = pupil_page.run(
        "game = md.Game(md.ThreesAway(dice=2), [('Red', 'Gold')])\n"
        "md.play(game, add=True, talk='agree', talk_at='big choices', real_dice=True)"
    )
    table = TableDriver(page, md.ThreesAway())
    labels = table.root.locator(".md-die-label")

    def enter(faces):
        for face in faces:
            table.button(f"Face {face}").click()
        table.press(table.button("Use these dice"))

    enter("34")
    expect(labels).to_have_text(["✓ Away"])
    table.press(table.button(ROLL))
    expect(table.button("Gold agrees")).to_be_focused()
    table.button("It is likely that…").click()
    table.button("We roll again because…").click()
    expect(table.root.get_by_label("Your reason")).to_have_value("We roll again because ")
    for name in ("Red", "Gold"):
        table.button(f"{name} agrees").click()
    table.press(table.button("We said why"))
    enter("6")
    expect(labels).to_have_text(["✓ Kept"])
    table.press(table.button("Finish turn"))
    assert table.still_faces() == [3, 6]
    table.answer(6)
    assert table.scorecard() == {"Red & Gold": 6}
