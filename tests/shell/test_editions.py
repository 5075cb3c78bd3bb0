"""Around a game of an earlier edition, the shell shows that edition's help, cards, badges and names."""

from dataclasses import replace

import pytest

from game.core.formats.record import Record
from game.market import definition
from game.shell.navigation import trail
from game.ui.dialog import Dialog
from game.ui.help import HelpPage
from game.ui.layout import Widget
from game.ui.widgets import Text
from tests.desk.player import Player
from tests.shell.classroom.tables import class_of


def edition(number, earlier=None):
    """Pollution Market, with its edition's number in all that the shell shows of it."""
    kit = replace(
        definition.GAME.table(),
        help_pages=lambda: [HelpPage(f"Help {number}", Widget)] * 9,
        seat_badge=lambda seat, options, size: Text(f"Badge {number}"),
        card_browser=lambda stage: Dialog("cards", f"Cards {number}", Widget),
    )
    return replace(
        definition.GAME,
        earlier=earlier,
        table=lambda: kit,
        seat_name=lambda seat, options: f"Firm {number}{seat}",
    )


@pytest.fixture
def first_editions_class(monkeypatch):
    code = class_of("market")
    monkeypatch.setattr(definition, "GAME", edition(2, edition(1)))
    return code


@pytest.mark.usefixtures("first_editions_class")
@pytest.mark.parametrize("way_in", ["new_game", "replay"])
@pytest.mark.parametrize(("sheet", "title"), [("help", "Help 1"), ("cards", "Cards 1")])
def test_a_game_and_a_replay_have_their_own_editions_sheets(way_in, sheet, title):
    player = Player()
    getattr(player.app.router, way_in)(Record("market", 2, 1, 1, seats=("human", "human")))
    player.frame()
    places = [*player.host.places, trail.Place("sheet", sheet, "", {})]
    player.app.visit("", trail.written(places))
    player.frame()
    assert player.host.screen == sheet and player.reads(title)


def test_a_class_is_joined_with_its_own_editions_badges_and_names(first_editions_class):
    player = Player(f"?class={first_editions_class.text}")
    assert player.reads("Badge 1") and player.nodes["name:0"].placeholder == "Firm 10"
