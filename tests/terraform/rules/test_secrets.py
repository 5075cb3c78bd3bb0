"""Hands stay secret in views, in words and through undo."""

import pytest

from game.core.actions import TABLE
from game.terraform.rules.events import Drew
from tests.terraform.tables import FORESTS, LAKES, moving, new_game, play, shaping, told, walk

HANDS = ({"hand": FORESTS}, {"hand": LAKES}, {"hand": LAKES})


@pytest.mark.parametrize("seat", [TABLE, 0, 1, 2])
@pytest.mark.parametrize("open_hands", [False, True])
def test_a_view_holds_its_own_hand_and_only_the_sizes_of_the_others(seat, open_hands):
    beings = new_game(3, open_hands=open_hands).view(seat).beings
    assert [each.hand is not None for each in beings] == [open_hands or holder == seat for holder in range(3)]
    assert [each.cards for each in beings] == [4, 4, 4]


@pytest.mark.parametrize("seat", [TABLE, 0, 1])
@pytest.mark.parametrize("open_hands", [False, True])
def test_the_deal_gives_a_seat_only_the_cards_that_its_view_holds(seat, open_hands):
    match = new_game(first=1, open_hands=open_hands)
    dealt = [event.seen_by(seat).cards for event in match.opening if isinstance(event, Drew)]
    assert dealt == [being.hand or () for being in match.view(seat).beings]


def test_a_draw_is_told_without_its_cards():
    match = new_game(first=1)
    assert told(match, match.events()) == (
        "Choosing colours Circle takes the first-player token. Circle draws 4 cards. Moon draws 4 cards."
    )


def test_a_card_can_be_taken_back_while_the_turn_stays_with_its_player():
    match = shaping({"hand": FORESTS, "reached": 3}, {"hand": LAKES}, seats=("human", "easy"), first=1)
    play(match, "1 play lake d4", "0 play forest a2", "0 play forest a3")
    match.undo()
    match.undo()
    assert (len(match.steps), match.undoable()) == (1, [])


@pytest.mark.parametrize("rival", ["human", "easy"])
def test_no_chain_of_undos_gets_back_past_a_rivals_secret_card(rival):
    match = shaping(*HANDS, seats=("human", rival, "human"), actions=["0 play forest a2", "1 play lake d4"])
    while match.undoable():
        match.undo()
    assert match.view().terrain["a2"] == "forest"


def test_a_walk_can_be_taken_back_until_a_secret_card_is_played():
    match = moving(*HANDS[:2], seats=("human", "easy"), actions=["0 step b2", "1 step f6"])
    assert len(match.undoable()) == 2
    play(match, "1 play lake d4")
    assert match.undoable() == []


def test_with_open_hands_only_a_draw_stops_undo():
    match = shaping(*HANDS, seats=("human", "easy", "human"), options={"open_hands": True})
    play(match, "0 play forest a2", "1 play lake d4")
    assert len(match.undoable()) == 2
    play(match, "2 play lake d5")
    assert match.undoable() == []


def test_the_card_of_destination_3_stops_undo():
    match = moving({"at": "f4", "reached": 2}, actions=["0 step f3"])
    assert match.undoable()
    walk(match, "f2")
    assert match.undoable() == []
