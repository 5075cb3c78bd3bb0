"""Finish now in the built site, which loads each game's debrief only when it is asked for."""

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.player import Player
from tests.repetition import repeats

pytestmark = pytest.mark.no_offline_copy


@pytest.mark.parametrize(
    ("game", "chart"),
    [
        ("drawdown", "Warming"),
        *repeats(("market", "Allowances bought and sold"), ("terraform", "Steps still to go")),
    ],
)
def test_finish_now_shows_charts_and_leads_back_to_the_table(new_page, server, game, chart):
    player = Player(new_page()).open(f"{server.url}?game={game}&seats=human,human&seed=11")
    page, root = player.page, player.page.locator("html")
    player.press("Menu")
    player.press("Finish now")
    expect(root).to_have_attribute("data-screen", "debrief")
    expect(page.get_by_role("img", name=f"Chart: {chart}.")).to_have_count(1)
    player.press(f"Figures: {chart}")
    expect(player.button(f"Chart: {chart}")).to_have_count(1)
    player.press("Talk about it")
    player.check()
    player.press("Back to the game")
    expect(root).to_have_attribute("data-screen", "table")
