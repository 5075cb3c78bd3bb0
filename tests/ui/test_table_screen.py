"""A table screen knows its match only through a client, and gets others' moves from a source."""

from functools import partialmethod

import pytest

from game.core.actions import Action
from game.core.match import Match
from game.shell.play.sitting import Sitting
from game.ui import controls
from game.ui.hint import Hinter
from game.ui.table import TableScreen
from tests.desk.player import Player


@pytest.fixture
def one_seat(monkeypatch):
    """Two people play, and only the one who moves second sits at this device."""
    link = "?game=market&seats=human,human&minutes=0&seed=1"
    (first,) = Player(link, (400, 400)).match.actors()
    monkeypatch.setattr(
        Sitting, "__init__", partialmethod(Sitting.__init__, own_seats=frozenset({1 - first}))
    )
    player = Player(link, (400, 400))
    player.settle()
    return player, first


def test_the_screen_waits_for_another_device_and_shows_its_move(one_seat):
    player, other = one_seat
    screen = player.stage.screen
    assert not any(isinstance(value, Match) for value in vars(screen).values())
    assert screen.is_held
    assert not screen.play(Action(other, "roll"))
    assert player.actions == []
    said = len(player.host.said)
    player.match.play(Action(other, "roll"))
    player.frame()
    assert player.is_watching
    player.settle()
    assert len(player.host.said) > said
    assert screen.shown == player.match.view()


def test_the_screen_follows_an_undo_at_another_device(one_seat):
    player, other = one_seat
    screen, bank = player.stage.screen, player.match.view().bank
    player.match.play(Action(other, "buy", (1,)))
    player.pass_time(5_000)
    assert screen.shown.bank == bank - 1
    player.match.undo()
    player.frame()
    assert (screen.shown.bank, screen.is_held) == (bank, True)


def test_a_game_may_make_tick_and_wrap_its_own_hinter():
    class OwnHinter(TableScreen):
        def __init__(self, sitting):
            super().__init__(sitting)
            self.hinter = Hinter(self, lambda hint: ["hint"])

        def begin(self, event):
            return 0, 0

        def tick(self, elapsed):
            super().tick(elapsed)
            return self.hinter.tick()

        def build(self):
            return self.hinter.over(self.hinter.button(lambda: self.shown.turn, controls.TEAL))

    player = Player("?game=market&seats=human,human&minutes=0&seed=1", (400, 400))
    player.stage.show(screen := OwnHinter(player.app.sitting))
    player.frame()
    player.click("hint")
    assert screen.hinter.reason
    assert player.nodes["hint"].name == "Hint: Hint"
