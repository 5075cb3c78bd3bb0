"""Hint in the built site."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.player import Player

pytestmark = pytest.mark.no_offline_copy


def test_following_a_hint_by_clicks_plays_what_it_says(new_page, server):
    player = Player(new_page()).open(f"{server.url}?game=terraform&seats=human,easy&seed=4")
    player.watch()
    player.press("Hint")
    reason = player.page.locator("#mirror").get_by_text(re.compile(r"^Choose \w+, which is faster on"))
    colour = re.match(r"Choose (\w+)", reason.first.text_content())[1]
    player.press(re.compile(f"^Hint: {colour}, faster on"))
    player.press("Hint: Choose this colour")
    player.watch()
    expect(player.button(re.compile("^Hint: "))).to_have_count(0)
    assert f"0 colour {colour}" in player.saved_record()["actions"]
