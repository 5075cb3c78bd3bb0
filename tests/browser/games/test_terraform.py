"""Games of Terraform in the built site. The player reads only the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.endings import address_of
from tests.browser.drivers.habits import heading_for_the_flag
from tests.browser.drivers.phone import PHONE, OnAPhone
from tests.browser.drivers.player import Player, replayed
from tests.repetition import repeats

pytestmark = pytest.mark.no_offline_copy


def assert_the_end_screen_matches_its_record(player):
    saved, match = replayed(player)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(
        f"{match.names[match.outcome().winners[0]]} wins!"
    )
    assert {"colour", "play", "step"} <= {
        action.split()[1] for action in saved["actions"] if action[0] == "0"
    }


@pytest.mark.parametrize(
    ("by", "pairs", "whole"),
    [("keys", True, False), *repeats(("mouse", False, True))],
)
def test_a_game_is_played_to_its_end(new_page, server, by, pairs, whole):
    address = address_of("terraform", ["human", "hard"], 4, whole=whole, pairs=pairs)
    player = Player(new_page(), by).open(server.url + address)
    player.choose_fast_pace()
    player.play_to_the_end(heading_for_the_flag)
    assert_the_end_screen_matches_its_record(player)


@pytest.mark.parametrize("by", repeats("touch", "keys"))
def test_a_game_is_played_to_its_end_on_a_phone(new_page, server, by):
    address = address_of("terraform", ["human", "hard"], 4, whole=False)
    player = OnAPhone(new_page(**PHONE), by).open(server.url + address)
    player.choose_fast_pace()
    player.watch()
    player.press(re.compile("^Legend and beings"))
    expect(player.page.get_by_role("dialog")).to_contain_text("Reward at f4")
    player.press("Close")
    player.play_to_the_end(heading_for_the_flag)
    assert_the_end_screen_matches_its_record(player)


def test_the_curtain_keeps_a_hand_out_of_the_page(new_page, server):
    page = new_page(has_touch=True)
    player = Player(page, by="touch").open(f"{server.url}?game=terraform&seats=human,human&seed=4&first=1")
    for being in ("Circle", "Moon"):
        player.watch()
        expect(page.get_by_role("heading", name=f"Pass to {being}")).to_be_attached()
        assert "Your hand" not in page.locator("body").text_content()
        player.press("Show my cards")
        assert "Your hand: " in page.locator("body").text_content()
        heading_for_the_flag(player)
