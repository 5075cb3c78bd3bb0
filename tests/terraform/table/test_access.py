"""Terraform's table on a phone, and as it is heard."""

import pygame
import pytest

from tests.desk.fit import CHROMEBOOK, PHONE
from tests.desk.senses import PHONES, anything_travels, assert_is_told_well, in_view, summary
from tests.terraform.table.player import seated, take_a_turn

HAND = ["boost", "yellow", "mountain", "forest", "forest"]


def four_beings(phase="terraform", **fields):
    beings = [
        {"at": "b6", "colour": "green", "reached": 4, "hand": HAND},
        {"at": "d4", "colour": "red"},
        {"at": "f2", "colour": "yellow"},
        {"at": "g3", "colour": "blue"},
    ]
    position = {"phase": phase, "first": 0, "terrain": {"a5": "forest", "c6": "desert"}, "beings": beings}
    return seated(["human", "easy", "easy", "easy"], position=position, **fields)


@pytest.mark.parametrize("size", PHONES)
def test_a_phone_shows_the_move_in_hand_without_scrolling(size):
    always = ("menu", "undo", "legend", "being:0", "being:3", "space:a1", "space:g7", "main")
    player = seated(["human"] + ["easy"] * 3, options={"first": 1}, size=size)
    assert in_view(player, *always, "colour:green", "colour:blue")
    player = four_beings(size=size)
    assert in_view(player, *always, "card:0", "card:4")
    player = four_beings("movement", size=size)
    player.click("space:e5")
    assert in_view(player, *always)


def test_what_a_phone_leaves_out_is_one_press_away():
    player = four_beings(size=PHONE)
    player.click("legend")
    assert player.reads("^For a green being: Forest: speeds up")
    player.click("being:1")
    assert player.reads("^For a red being")
    for key in ("preview", "close"):
        player.click(key)
    assert player.reads("Press a card, then a place for it.$")


@pytest.mark.parametrize("size", [PHONE, CHROMEBOOK])
def test_a_rotation_keeps_the_card_its_place_and_the_focus(size):
    player = four_beings(size=size)
    for key in ("card:2", "space:c4"):
        player.click(key)
    player.resize(size[::-1])
    player.frame()
    assert player.stage.focused.key == "space:c4"
    assert player.nodes["card:2"].selected and player.nodes["space:c4"].selected
    player.key(pygame.K_RETURN)
    assert player.actions == ["0 play mountain c4"]


@pytest.mark.parametrize("size", [CHROMEBOOK, PHONE])
def test_each_phase_is_told(size):
    player, tasks = seated(["human"] * 2, options={"first": 1}, size=size), set()
    assert summary(player) == (
        "Round 1: Circle's turn, on a1, heading for b4, with 0 of 6 stops reached. "
        "Take the device, and press “Show my cards”."
    )
    for _ in range(5):
        if player.stage.screen.is_curtained:
            player.click("main")
        assert_is_told_well(player)
        tasks.add(summary(player).split("reached. ")[1])
        take_a_turn(player)
    assert tasks == {
        "Press a colour, then Choose.",
        "Press a card, then a place for it, then Play.",
        "Press a space in reach, then Walk.",
    }


def test_the_board_says_what_it_draws():
    player = four_beings("movement")
    assert_is_told_well(player)
    assert player.reads(r"Moon is on d4, heading for d6\..* Forest: a5\. Desert: c6\. Circle's best walk: a6")
    assert [player.nodes[f"space:{at}"].name for at in ("a6", "a5", "g1")] == [
        "a6, in reach, destination 5, next",
        "a5, forest +1, in reach",
        "g1",
    ]


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize(
    ("phase", "keys"),
    [
        ("terraform", ["card:2", "space:c4", "main"]),
        ("movement", ["space:b7", "main"]),
        ("terraform", ["being:1"]),
    ],
    ids=["card", "walk", "wheel"],
)
def test_with_reduced_motion_nothing_slides_or_spins(reduced, phase, keys):
    player = four_beings(phase)
    player.frame(600)
    player.host.reduced = reduced
    for key in keys:
        player.click(key, settle=key != keys[-1])
    assert anything_travels(player) != reduced
