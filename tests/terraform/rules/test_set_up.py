"""The board, the deck, the options and the choice of colours."""

from collections import Counter

import pytest

from game import catalog
from game.core.errors import BadRecord
from game.core.luck import Stream
from game.terraform.rules.state import effect
from tests.terraform.conformance import components
from tests.terraform.tables import being, land, moving, new_game, play, refusal

COLOURS = ("green", "red", "yellow", "blue")
DECK = {"forest": 20, "mountain": 20, "desert": 20, "lake": 20} | dict.fromkeys(COLOURS, 4) | {"boost": 5}
SPACES = {"forest": "c1", "mountain": "c2", "desert": "c3", "lake": "c4"}
WHEEL = {
    "green": (1, 0, None, -1),
    "red": (-1, 1, 0, None),
    "yellow": (None, -1, 1, 0),
    "blue": (0, None, -1, 1),
}
PAIRS = {
    "green": (1, -1, None, 1),
    "red": (-1, 1, 1, None),
    "yellow": (None, 1, 1, -1),
    "blue": (1, None, -1, 1),
}


@pytest.mark.parametrize(("players", "corners"), [(2, "a1 g7"), (3, "a1 a7 g7"), (4, "a1 a7 g7 g1")])
def test_each_being_starts_in_its_corner_with_four_of_the_101_cards(players, corners):
    match = new_game(players)
    assert [each.at for each in match.view().beings] == corners.split()
    assert [len(each["hand"]) for each in match.position()["beings"]] == [4] * players
    assert components(match.position())["cards"] == DECK
    assert len(match.position()["deck"]) == 101 - 4 * players
    assert [match.view().beings[seat].steps_to_go for seat in range(players)] == [28] * players


def test_the_routes_are_one_route_turned_by_quarters():
    route = ["b4", "e6", "f2", "c3", "a6", "a1"]
    for each in new_game(4).view().beings:
        assert list(each.route) == route
        route = [f"{'abcdefg'[int(rank) - 1]}{7 - 'abcdefg'.index(file)}" for file, rank in route]


def test_cards_are_dealt_one_at_a_time_from_the_first_player():
    deck = Stream.named(5, "deck").shuffled(list(Counter(DECK).elements()))
    hands = [each["hand"] for each in new_game(3, seed=5, first=2).position()["beings"]]
    assert hands == [deck[2:12:3], deck[0:12:3], deck[1:12:3]]


def test_colours_are_chosen_in_turn_and_may_be_shared():
    match = new_game(3, first=3)
    assert [str(action) for action in match.legal()] == [f"2 colour {colour}" for colour in COLOURS]
    assert refusal(match, "0 colour red") == "It is Diamond's turn."
    play(match, "2 colour blue", "0 colour blue", "1 colour red")
    assert [being(match, seat).colour for seat in range(3)] == ["blue", "red", "blue"]
    assert (match.view().phase, match.view().round, match.actors()) == ("terraform", 1, [2])


def test_the_seed_picks_any_first_player():
    assert {new_game(4, seed).view().first for seed in range(30)} == {0, 1, 2, 3}


def test_shapes_are_filled_in_order_and_name_the_seats():
    assert new_game(4).names == ("Circle", "Moon", "Diamond", "Triangle")
    match = new_game(3, shapes=["diamond"])
    assert match.options["shapes"] == ["diamond", "circle", "moon"]
    assert match.names == ("Diamond", "Circle", "Moon")


@pytest.mark.parametrize(("shapes", "seats"), [([], None), (["moon"], 2), (["moon", "circle", "diamond"], 3)])
def test_named_shapes_ask_for_enough_seats(shapes, seats):
    assert catalog.load("terraform").rules.seats_asked({"shapes": shapes}) == seats


@pytest.mark.parametrize(("pairs", "legend"), [(False, WHEEL), (True, PAIRS)])
def test_the_legend_and_its_boosts(pairs, legend):
    plain = moving(terrain=land(**SPACES), options={"pairs": pairs}).view()
    boosted = moving(terrain=land(**SPACES), boosts=list(SPACES.values()), options={"pairs": pairs}).view()
    for colour, row in legend.items():
        assert tuple(effect(plain, colour, space) for space in SPACES.values()) == row
        assert [effect(boosted, colour, space) for space in SPACES.values()] == [n and 2 * n for n in row]
        assert effect(plain, colour, "d4") == 0


def test_pairs_is_fair_to_every_colour_and_terrain():
    legend = new_game(pairs=True).view().legend
    rows = [list(row.values()) for row in legend.values()]
    for line in [*rows, *zip(*rows, strict=True)]:
        assert Counter(line) == {1: 2, -1: 1, None: 1}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shapes": ["moon", "moon"]}, 'names "moon" twice'),
        ({"shapes": ["star"]}, "must be one of circle, moon"),
        ({"shapes": ["moon", "circle", "diamond"]}, "3 shapes, but there are only 2 players"),
        ({"first": 3}, "first must be a whole number from 0 to 2"),
        ({"reach": 13}, "reach must be a whole number from 0 to 12"),
        ({"pairs": 1}, "pairs must be true or false"),
        ({"wheel": True}, 'no field "wheel"'),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    with pytest.raises(BadRecord, match=cause):
        new_game(2, **options)
