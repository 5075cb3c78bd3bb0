"""The market's table on a phone, and as it is heard."""

import pygame
import pytest

from tests.desk.fit import CHROMEBOOK, PHONE
from tests.desk.player import Player
from tests.desk.senses import PHONES, anything_travels, assert_is_told_well, in_view, summary

SIX = ["human"] * 4 + ["normal"] * 2


def about_to_trade(seats=SIX, **fields):
    """The next roll lands on a market."""
    firms = [{"pollution": 12}, {"pollution": 7}]
    return Player.continuing(seats, position={"turn": 0, "firms": firms}, dice=(4, 6), **fields)


@pytest.mark.parametrize("size", PHONES)
def test_a_phone_shows_the_move_in_hand_without_scrolling(size):
    player = about_to_trade(size=size, options={"scrubbers": True})
    firms = [f"firm:{seat}" for seat in range(6)]
    assert in_view(player, "menu", "space:0", "space:26", *firms, "buy", "scrub", "main")
    for key in ("main", "firm:1", "tab:draft"):
        player.click(key)
    assert in_view(player, "side:ask", "amount:up", "price:down", "post", *firms, "deal", "pass", "main")
    player.click("post")
    assert player.stage.focused.key == "tab:offers"
    player.click("firm:0")
    assert in_view(player, "take:1:one", "take:1:all")
    player.click("deal")
    chosen = [key for key, node in player.nodes.items() if node.selected]
    assert len(chosen) == 4 and in_view(player, *chosen, "shake")


def test_with_large_text_the_acting_firm_and_the_large_button_stay_in_view():
    player = Player.continuing(
        ["human"] * 6, position={"turn": 4}, dice=(1,), size=PHONE, settings='{"text_scale": 2}'
    )
    player.frame()
    assert in_view(player, "firm:4", "main")


@pytest.mark.parametrize("size", [PHONE, (1024, 768)])
def test_a_rotation_keeps_the_draft_and_the_focus(size):
    player = about_to_trade(size=size)
    for key in ("main", "firm:1", *["tab:draft"] * (size == PHONE), "amount:down", "price:up"):
        player.click(key)
    player.resize(size[::-1])
    player.frame()
    assert player.stage.focused.key == "price:up"
    assert in_view(player, "price:up")
    player.key(pygame.K_RETURN)
    player.click("post")
    assert player.actions[-1] == "1 ask 2 2000"


@pytest.mark.parametrize("size", [CHROMEBOOK, PHONE])
def test_each_phase_is_told(size):
    player = about_to_trade(["human", "human"], size=size)
    assert_is_told_well(player)
    assert summary(player) == (
        "Round 1: Ember Co.'s turn, on space 0 of 26, with $15,000, 2 short. "
        "Buy from the EPA if you wish, then roll."
    )
    assert player.reads(r"A 2 lands on space 2, Chance\..* A 4 lands on space 4, Open Market\.")
    player.click("main", settle=False)
    assert summary(player).endswith("Wait, or press Skip.")
    player.settle()
    player.frame(400)
    assert summary(player) == (
        "Round 1: the market is open, and you are Ember Co., with $15,000, 2 short. "
        "Take an offer, make your own, or pass."
    )
    for key in ("tab:draft", "post", "firm:1", "take:0:one", "tab:prices"):
        if size == PHONE or not key.startswith("tab:"):
            player.click(key)
            assert_is_told_well(player)
    assert player.reads(r"Market 1: \$1,800\. The EPA's price is \$2,500, and the fine is \$3,000\.")
    player.click("deal")
    names = [player.nodes[key].name for key in ("seller:1", "buyer:1", "amount:2", "price:900")]
    assert names == [
        "Bluewater sells. 2 spare",
        "Bluewater buys. 2 spare · $16,800",
        "2 allowances",
        "$900 each",
    ]


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_slides_or_tumbles(reduced):
    player = Player.continuing(["human"] * 2, position={"turn": 0}, dice=(2, 4, 6))
    player.host.reduced = reduced
    for _turn in ("draws a Chance card", "opens a market"):
        player.click("main", settle=False)
        assert anything_travels(player) != reduced
        player.frame(400)
    assert "stall" in player.nodes
