"""Two people share a page, and neither finds the other's hand in it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.player import Player

pytestmark = pytest.mark.no_offline_copy

SEED = 918_273


def assert_curtained(player, being):
    player.watch()
    expect(player.page.get_by_role("heading", name=f"Pass to {being}")).to_be_attached()
    assert not re.search(
        f"Your hand|card 1 of|Press next|Put |{SEED}", player.page.locator("#mirror").text_content()
    )


def test_undo_a_hint_the_menu_and_a_reload_give_no_hand_away(new_page, server):
    page = new_page()
    player = Player(page).open(f"{server.url}?game=terraform&seats=human,human&seed={SEED}&first=1")
    for being in ("Circle", "Moon"):
        assert_curtained(player, being)
        for name in ("Show my cards", re.compile("^red"), "Choose this colour"):
            player.press(name)
    assert_curtained(player, "Circle")
    player.press("Show my cards")
    player.press("Hint")
    expect(page.get_by_role("log")).to_contain_text("Press next")
    for being in ("Moon", "Circle"):
        player.press("Undo the colour")
        assert_curtained(player, being)

    player.press("Show my cards")
    player.press("Menu")
    assert "Seed" not in page.get_by_role("dialog").text_content()
    player.press("Back to the game")
    assert_curtained(player, "Circle")
    player.press("Show my cards")
    expect(page.locator("#mirror")).to_contain_text("Your hand: ")
    page.reload()
    assert_curtained(player.ready(), "Circle")
