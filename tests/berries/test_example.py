"""The game of docs/developers/adding-a-game.md, played by clicks."""

import pytest

from tests.berries import example
from tests.desk.fit import CHROMEBOOK, checking
from tests.desk.player import Player


@pytest.fixture
def berries():
    with example.installed():
        yield


def test_the_example_is_not_on_home():
    assert "play:berries" not in Player().nodes


@pytest.mark.parametrize("size", [CHROMEBOOK, (360, 640)])
def test_a_person_and_a_bot_pick_until_the_sour_berry(berries, size):
    player = Player("?game=berries&seats=human,normal&seed=1", size=size, watch=checking(size, 1, "en"))
    player.settle()
    player.click("pick:3")
    assert player.actions == ["0 pick 3", "1 pick 1"]
    assert player.reads("Berries left: 11. Picker 1 is next")
    while player.host.screen == "table":
        player.click("pick:1")
    (winner,) = player.match.outcome().winners
    assert player.host.screen == "end"
    assert player.reads(f"Picker {2 - winner} picks the sour berry")
    player.click("rematch")
    assert (player.host.screen, player.actions) == ("table", [])


def test_the_shell_sets_it_up_and_shows_its_help(berries):
    player = Player("?game=berries&seats=human,human")
    player.app.router.set_up("berries")
    player.frame()
    player.click("information")
    assert player.reads("One of the last six is sour")
    for key in ("close", "start", "pick:2"):
        player.click(key)
    assert player.actions == ["0 pick 2", "1 pick 1", "2 pick 1"]


def test_the_menu_opens_help_that_has_only_one_page(berries):
    player = Player("?game=berries&seats=human,human")
    for key in ("menu", "help"):
        player.click(key)
    assert player.reads("One of the last six is sour")
