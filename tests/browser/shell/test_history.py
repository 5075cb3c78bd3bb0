"""The browser's own Back, Forward and reload."""

import re

from playwright.sync_api import expect

from tests.browser.drivers.player import Player, control


def goes(player, move, screen):
    move()
    expect(player.page.locator("html")).to_have_attribute("data-screen", screen)
    player.ready().drawn()


def test_back_leads_up_and_out_and_forward_and_a_reload_return_with_what_was_typed(new_page, server):
    page = new_page()
    page.goto(f"{server.url}notices.html")
    player = Player(page).open(server.url)
    name = page.get_by_role("textbox", name="Name of seat 1")
    player.press("Play Pollution Market")
    player.press_on(name)
    page.keyboard.type("Zoë")
    player.press(re.compile("^Read this first"))
    for move, screen in ((page.go_back, "setup"), (page.go_back, "home"), (page.go_forward, "setup")):
        goes(player, move, screen)
    goes(player, page.reload, "setup")
    expect(name).to_have_value("Zoë")

    player.press("Start the game")
    for label in ("Menu", "Settings", "Close", "Finish now"):
        player.press(label)
    goes(player, page.reload, "debrief")
    for move, screen in ((page.go_back, "table"), (page.go_back, "home"), (page.go_forward, "table")):
        goes(player, move, screen)
    expect(page.get_by_role("button", name=re.compile("Zoë")).first).to_be_attached()

    # The game's own ways up leave no entries behind them.
    for label in ("Menu", "Home"):
        player.press(label)
    page.wait_for_function("history.state.places.length === 1")
    page.go_back()
    assert page.url == f"{server.url}notices.html"


def test_a_lesson_from_a_link_keeps_its_step_through_back_and_a_reload(new_page, server):
    page = new_page()
    link = f"{server.url}?game=terraform&scenario=lesson&_gl=1*abc"
    player = Player(page).open(link)
    player.press_on(control(player, "guide:next"))
    step = page.get_by_text(re.compile(r"^Step 2 of"))
    expect(step).to_be_attached()
    goes(player, page.go_back, "home")
    assert page.url == server.url
    for move in (page.go_forward, page.reload):
        goes(player, move, "table")
        expect(step).to_be_attached()
        assert page.url == link
