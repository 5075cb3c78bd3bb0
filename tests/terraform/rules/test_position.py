"""A record's position."""

import pytest

from game.core.errors import BadRecord
from tests.terraform.conformance import components
from tests.terraform.tables import being, land, moving, new_game, shaping, start


@pytest.mark.parametrize("seed", range(12))
def test_named_cards_come_out_of_the_deck_or_a_dealt_hand(seed):
    match = shaping(
        {"hand": ["boost"] * 4}, {"reached": 3}, players=4, terrain=land(lake="d4"), boosts=["d4"], seed=seed
    )
    assert components(match.position())["cards"] == components(new_game().position())["cards"]
    assert [len(being(match, seat).hand) for seat in range(4)] == [4, 5, 4, 4]
    assert len(match.position()["deck"]) == 101 - 17 - 2


def test_what_is_not_named_stays_as_dealt():
    assert being(shaping({"at": "D4"}, {"hand": []})).hand == being(new_game()).hand


def test_a_phase_begins_afresh():
    assert start(phase="colours", first=1).legal()[0] == (1, "colour", ("green",))
    assert moving({"stunned": True}).actors() == [1]
    assert shaping({"hand": []}, {"hand": []}).view().phase == "movement"
    assert moving({"reached": 6}).outcome() == ("ascended", (0,))


@pytest.mark.parametrize(
    ("beings", "changes", "cause"),
    [
        ([], {"phase": "set"}, "position.phase must be one of colours, terraform, movement"),
        ([], {"round": 3}, 'position has no field "round"'),
        ([], {"first": 2}, "position.first must be a whole number from 0 to 1"),
        ([], {"terrain": {"h1": "lake"}}, 'must be a space from a1 to g7, not "h1"'),
        ([], {"terrain": {"d4": "lake", "D4": "lake"}}, 'position.terrain names "d4" twice'),
        ([], {"terrain": {"d4": "boost"}}, "position.terrain.d4 must be one of forest"),
        ([], {"terrain": []}, "position.terrain must be an object"),
        ([], {"boosts": ["d4"]}, "position.boosts names d4, which has no terrain"),
        ([], {"tapped": ["d4"]}, "position.tapped names d4, which has no terrain"),
        ([], {"terrain": {"d4": "lake"}, "boosts": ["d4", "d4"]}, 'position.boosts names "d4" twice'),
        ([], {"phase": "movement", "terrain": {"d4": "lake"}, "tapped": ["d4"]}, "tapped must be empty"),
        ([], {"deck": ["red"] * 3, "discards": ["red"] * 2}, "uses 5 red cards, but there are only 4"),
        (
            [],
            {"deck": ["forest", "lake", "desert", "mountain"] * 20 + ["red", "blue", "green", "yellow"] * 4},
            "too few cards to deal a hand to seat 1",
        ),
        ([{"at": "g7"}], {}, "two beings on g7"),
        ([{"at": 4}], {}, r"beings\[0\].at must be text"),
        ([{"colour": "pink"}], {}, r"beings\[0\].colour must be one of green"),
        ([{"reached": 7}], {}, "from 0 to 6"),
        ([{"reached": 6, "at": "d4"}], {}, "is home, so it must be on a1"),
        ([{"reached": 6}, {"reached": 6}], {}, "no other being may be home"),
        ([{"hand": ["lake"] * 5}], {}, "has 5 cards, but that being may hold only 4"),
        ([{"hand": ["swamp"]}], {}, r"hand\[0\] must be one of forest"),
        ([{"stunned": 1}], {}, "stunned must be true or false"),
        ([{"shape": "moon"}], {}, 'has no field "shape"'),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(beings, changes, cause):
    with pytest.raises(BadRecord, match=cause):
        start(*beings, **{"phase": "terraform", **changes})


def test_more_beings_than_players_are_refused():
    with pytest.raises(BadRecord, match="has 5 beings"):
        new_game().game.rules.lay_over(new_game(4)._state, {"beings": [{}] * 5})
