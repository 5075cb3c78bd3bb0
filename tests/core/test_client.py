"""A client shows and plays its own seats alone. Terraform stands in for any game with hidden hands."""

import pytest

from game import catalog
from game.core.actions import TABLE, Action
from game.core.client import LocalClient
from game.core.errors import IllegalAction
from game.core.formats.record import Record
from game.core.thinking import conclude
from game.terraform.rules.events import Drew
from tests.market import tables as market


@pytest.fixture
def match():
    return catalog.open_record(Record("terraform", 2, seed=5, options={"first": 1}))


@pytest.fixture
def clients(match):
    return [LocalClient(match, frozenset([seat])) for seat in range(2)]


def play_by_hints(clients, moves):
    for _move in range(moves):
        (seat,) = clients[0].actors()
        clients[seat].play(*conclude(clients[seat].hint(seat)).actions)


def cards_drawn(events, seat):
    return [
        card for event in events if isinstance(event, Drew) and event.seat == seat for card in event.cards
    ]


def test_by_default_it_has_every_person_and_no_bot():
    record = Record("terraform", 3, seed=5, seats=("human", "easy", "human"))
    assert LocalClient(catalog.open_record(record)).own_seats == {0, 2}


def test_two_devices_play_one_game_and_each_sees_its_own_cards(match, clients):
    play_by_hints(clients, 14)
    for seat, client in enumerate(clients):
        assert [step.action for step in client.steps] == [step.action for step in match.steps]
        assert len(cards_drawn(match.events(), seat)) > len(match.view(seat).beings[seat].hand) > 0
        assert cards_drawn(client.events(seat), seat) == cards_drawn(match.events(), seat)
        assert cards_drawn(client.events(seat), 1 - seat) == []
        assert cards_drawn(client.events(), seat) == []
        assert client.view(seat) == match.view(seat)
        assert {being.hand for being in client.view_after(3).beings} == {None}


@pytest.mark.parametrize("question", ["view", "events", "hint"])
@pytest.mark.parametrize("seat", [1, -2, 2])
def test_it_cannot_be_asked_about_another_seat(clients, question, seat):
    with pytest.raises(PermissionError):
        getattr(clients[0], question)(seat)


def test_it_neither_lists_nor_tries_another_seats_actions(match, clients):
    play_by_hints(clients, 2)
    assert clients[0].legal() == match.legal() != []
    assert clients[1].legal() == []
    held_or_not = [
        Action(0, "play", (card, "d4")) for card in ("forest", "mountain", "desert", "lake", "boost")
    ]
    assert len({match.refusal(action) for action in held_or_not}) > 1
    assert {clients[1].refusal(action) for action in held_or_not} == {"You do not play Circle."}
    with pytest.raises(IllegalAction, match="You do not play Circle"):
        clients[1].play(match.legal()[0])
    assert len(match.steps) == 2


def test_it_names_a_seat_that_does_not_exist(clients):
    assert clients[0].refusal(Action(7, "step")) == "There is no seat 7; the seats are 0 to 1."


def test_it_takes_back_only_its_own_move():
    match = market.start(actions=["0 buy 1"])
    mine, theirs = (LocalClient(match, frozenset([seat])) for seat in range(2))
    assert theirs.undoable() == []
    with pytest.raises(IllegalAction):
        theirs.undo()
    assert mine.undoable() == match.steps
    mine.undo()
    assert match.steps == []


def test_its_steps_follow_an_undo_and_a_new_move_made_elsewhere():
    match = market.start(actions=["0 buy 1", "0 buy 1"])
    client = LocalClient(match, frozenset())
    assert len(client.steps) == 2
    match.undo()
    market.play(match, "0 buy 2")
    assert client.steps == match.steps
    assert client.view_after(1).bank - client.view(TABLE).bank == 2
