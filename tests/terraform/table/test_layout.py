"""Terraform's screens, in every size of window and text."""

import json

import pytest

from tests.desk.fit import DISPLAYS, assert_every_word_goes_through_gettext, checking
from tests.desk.player import MemoryHost, Player
from tests.terraform.table.player import seated, take_a_turn


def tour_set_up_and_help(query, settings, **display):
    host = MemoryHost()
    host.stored["settings"] = settings
    player = Player(query, host=host, **display)
    help_pages = ["information", *(f"page:{page}" for page in range(1, 5)), "close"]
    for key in [
        "play:terraform",
        *help_pages,
        "first:2",
        "remove:0",
        "remove:1",
        "seat:0:human",
        "seat:1:human",
        "start",
    ]:
        player.click(key)
    for _ in range(3):
        take_a_turn(player)


def tour_the_last_lap(query, settings, open_hands=False, **display):
    beings = [
        {
            "at": "b6",
            "colour": "green",
            "reached": 4,
            "hand": ["boost", "yellow", "mountain", "forest", "forest"],
        },
        {"at": "d4", "colour": "red", "reached": 3, "stunned": True},
        {"at": "f2", "colour": "yellow", "reached": 2},
        {"at": "g3", "colour": "blue"},
    ]
    terrain = {"a5": "forest", "a4": "forest", "b5": "lake", "c6": "desert", "d4": "forest", "f2": "mountain"}
    position = {
        "phase": "terraform",
        "first": 0,
        "terrain": terrain,
        "boosts": ["a5", "b5"],
        "beings": beings,
    }
    seats = ["human", "easy", "human" if open_hands else "easy", "easy"]
    options = {"open_hands": open_hands}
    player = seated(seats, position=position, options=options, query=query, settings=settings, **display)
    preview = (
        ["preview", "preview"] if "preview" in player.nodes else ["legend", "preview", "preview", "close"]
    )
    for key in ("being:1", *preview, "card:1", "being:1", "card:0", "space:a4", "card:0"):
        player.click(key)
    if open_hands:
        for _ in range(12):
            take_a_turn(player)
        return
    while player.host.screen != "end":
        take_a_turn(player)
    player.click("log")


def tour_open_hands(query, settings, **display):
    tour_the_last_lap(query, settings, open_hands=True, **display)


TOURS = pytest.mark.parametrize("tour", [tour_set_up_and_help, tour_the_last_lap, tour_open_hands])


@TOURS
@DISPLAYS
def test_nothing_is_clipped_or_overlaps(tour, size, ratio, language, text_scale):
    settings = json.dumps({"text_scale": text_scale, "pace": 2.5})
    tour(f"?lang={language}", settings, size=size, ratio=ratio, watch=checking(size, text_scale, language))


@TOURS
def test_every_word_goes_through_gettext(tour, monkeypatch):
    assert_every_word_goes_through_gettext(tour, monkeypatch)
