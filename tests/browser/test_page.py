"""The pupil page in a real browser, behind a real Jupyter server."""

from urllib.parse import urlsplit

import nbformat
import pytest
import websocket
from playwright.sync_api import expect

import mathsdice as md
from tests.browser.axe import faults_when_zoomed
from tests.browser.hosts import PHONE
from tests.browser.lesson_pupil import lock_in_predictions
from tests.browser.table import TableDriver

COUNTER = "from tests.page.counter import on_show\non_show()"


class Network:
    """Stands between a page and its socket, to lose messages and drop the connection."""

    def __init__(self, page):
        self.up = True
        self.answers = True
        self.forgets = False
        page.route_web_socket("**/socket/*", self._connect)

    def drop(self):
        self._page.close()
        self._server.close()

    def _connect(self, page):
        if not self.up:
            page.close()
            return
        self._page, self._server = page, page.connect_to_server()
        self._server.on_message(lambda message: self.answers and page.send(message))
        if self.forgets:
            page.on_message(
                lambda text: self._server.send(text.replace('"session":"', '"session":"gone'))
            )


def test_one_step_at_a_time_with_no_code(pupil_page, server, logged_errors):
    name = pupil_page.write()
    cells = [
        nbformat.v4.new_markdown_cell("# Sums & dice\nHello\n## Play"),
        *map(nbformat.v4.new_code_cell, [COUNTER, "secret_sum = 1 / 0", "print('hello')"]),
        nbformat.v4.new_markdown_cell("## Think\nWhy?"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), server.folder / f"{name}.ipynb")
    page = pupil_page.device(viewport=PHONE, color_scheme="dark")
    pupil_page.visit(name, page)

    expect(page.get_by_text("Step 1 of 3")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sums & dice")
    expect(page.get_by_text("Count 0")).to_be_attached()
    expect(page.get_by_text("Count 0")).to_be_hidden()
    assert "token" not in page.url

    page.get_by_role("link", name="Next: Play").click()
    expect(page.get_by_role("heading", name="Play")).to_be_focused()
    expect(page.locator(".md")).to_have_css("color-scheme", "dark")
    expect(page.get_by_text("this part of the lesson did not work")).to_be_visible()
    assert "secret_sum" not in page.content()
    assert "ZeroDivisionError" in (server.folder.parent / "server.log").read_text(encoding="utf-8")
    assert "secret_sum" in logged_errors.take()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    pointer = page.get_by_role("link", name="Open the lesson there").evaluate("link => link.href")
    assert urlsplit(page.request.get(pointer).url).path == f"/lab/tree/{name}.ipynb"

    page.get_by_role("button", name="Add").click()
    expect(page.get_by_text("Count 1")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Count 1")).to_be_visible()
    page.get_by_role("button", name="Huge").click()
    expect(page.get_by_text("too large to send")).to_be_visible()
    assert faults_when_zoomed(page) == []
    page.go_back()
    expect(page.get_by_text("Hello", exact=True)).to_be_visible()


def test_a_dropped_connection_loses_nothing_and_repeats_nothing(pupil_page):
    page = pupil_page.device()
    network = Network(page)
    pupil_page.open(pupil_page.write(COUNTER), page)
    add = page.get_by_role("button", name="Add")

    network.answers = False
    add.click()
    page.get_by_role("button", name="Parcel").click()
    network.up = False
    network.drop()
    expect(page.locator("#connection")).not_to_be_empty()
    add.click()
    expect(page.get_by_text("Count 0")).to_be_visible()

    network.up = network.answers = True
    expect(page.get_by_text("Count 2")).to_be_visible()
    expect(page.locator("output")).to_have_text("Zoë")
    expect(page.locator("#connection")).to_be_empty()

    network.forgets = True
    network.drop()
    expect(page.get_by_text("Count 0")).to_be_visible()
    add.click()
    expect(page.get_by_text("Count 1")).to_be_visible()


def test_a_real_lesson_carries_on_mid_turn_after_a_reload_or_a_lost_session(pupil_page):
    page = pupil_page.device()
    network = Network(page)
    pupil_page.visit("threes-away", page)
    page.get_by_role("textbox", name="Your game name").fill("Red")
    page.get_by_role("button", name="That's me").click()
    pupil_page.go_to(page, "Learn")
    lock_in_predictions(page)
    pupil_page.go_to(page, "Play")
    table = TableDriver(page, md.ThreesAway())
    table.start()
    table.press(table.main_button)
    faces = table.faces()
    assert len(faces) == 5

    page.reload()
    expect(table.dice).to_have_count(5)
    assert table.faces() == faces

    old_table = table.root.element_handle()
    network.forgets = True
    network.drop()
    old_table.wait_for_element_state("hidden")
    expect(table.dice).to_have_count(5)
    assert table.faces() == faces


def test_the_page_says_why_it_cannot_connect(pupil_page):
    page = pupil_page.device()
    Network(page).up = False
    pupil_page.visit(pupil_page.write(COUNTER), page)
    expect(page.get_by_role("status")).to_contain_text("This network blocks WebSockets")
    assert faults_when_zoomed(page) == []
    page.context.clear_cookies()
    expect(page.get_by_role("status")).to_contain_text("Open your teacher's link again")
    page.context.set_offline(True)
    expect(page.get_by_role("status")).to_contain_text("The connection has dropped")


def test_without_the_token_the_page_and_its_socket_are_refused(pupil_page, server):
    name = pupil_page.write(COUNTER)
    page = pupil_page.device()
    for way in ("lesson", "jupyterlab"):
        for query in ("", "?token=wrong"):
            answer = page.request.get(f"{server.base}mathsdice/{way}/{name}{query}")
            assert urlsplit(answer.url).path == "/login"

    address = f"{server.base}mathsdice/socket/{name}".replace("http", "ws", 1)
    direct = {"http_no_proxy": ["127.0.0.1"]}
    websocket.create_connection(f"{address}?token={server.token}", **direct).close()
    for query in ("", "?token=wrong"):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            websocket.create_connection(address + query, **direct)

    pupil_page.open(name, page)
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    websocket.create_connection(address, cookie=cookie, **direct).close()
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        websocket.create_connection(address, cookie=cookie, origin="http://example.org", **direct)


def test_no_name_reaches_a_file_outside_the_lessons(pupil_page, server):
    inside = server.folder / f"{pupil_page.write(COUNTER)}.ipynb"
    outside = inside.rename(server.folder.parent / "outside.ipynb")
    page = pupil_page.device()
    for name in ("..%2Foutside", "%2E%2E%5Coutside", str(outside)[:-6].replace("/", "%2F"), "%00"):
        for way in ("lesson", "jupyterlab"):
            answer = page.request.get(f"{server.base}mathsdice/{way}/{name}?token={server.token}")
            assert answer.status == 404
            assert "There is no lesson with that name" in answer.text()


def test_in_jupyterlab_a_click_before_the_kernel_is_ready_is_not_lost(lab):
    page, held = lab.device(), []
    page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    with page.expect_request(lambda it: it.method == "POST" and "/api/sessions" in it.url):
        lab.visit(lab.write(COUNTER), page)
    page.get_by_role("button", name="Start the lesson").click()
    [kernel_request] = held
    kernel_request.continue_()
    expect(page.get_by_text("Count 0")).to_be_visible(timeout=90_000)
