"""The walk finder, against worked answers, a second writing of the rules, and the game itself."""

import copy

import pytest

from game.core.luck import Stream
from game.terraform.content.board import SPACES
from game.terraform.content.vocabulary import COLOURS, TERRAINS
from game.terraform.rules import events
from game.terraform.rules.next_walk import prospect
from game.terraform.rules.stepping import Stride
from game.terraform.rules.walks import EXACT_FOOTINGS, WalkSearch, best_walk, walks
from tests.terraform.rules.referee import Referee
from tests.terraform.tables import being, land, moving, shaping, steps, walk


def spaces(found):
    return " ".join(stride.space for stride in found.strides)


def test_two_moves_from_a_corner():
    found = walks(moving().view(), 0)
    rests, steps_on = dict.fromkeys(("a3", "b2", "c1"), "rests"), dict.fromkeys(("a2", "b1"), "steps_on")
    assert {space: each.then for space, each in found.items()} == rests | steps_on
    assert found["b2"].strides == (Stride("b2", 2, 0, 0, 0, moves_left=0, destination=0),)


def test_strides_itemise_what_is_paid_and_gained():
    walls = "d5 d7 e5 e7 c5 c7 b5 b7 f5 f7"
    table = moving(
        {"at": "b6", "reached": 1}, terrain=land(forest="c6 e6", lake="d6", desert=walls), boosts=["c6"]
    )
    assert walks(table.view(), 0)["g6"].strides == (
        Stride("c6", price=1, penalty=0, bonus=2, reward=0, moves_left=3, destination=0),
        Stride("d6", price=1, penalty=0, bonus=0, reward=0, moves_left=2, destination=0),
        Stride("e6", price=1, penalty=1, bonus=1, reward=1, moves_left=2, destination=2),
        Stride("f6", price=1, penalty=0, bonus=0, reward=0, moves_left=1, destination=0),
        Stride("g6", price=1, penalty=0, bonus=0, reward=0, moves_left=0, destination=0),
    )


def test_a_walk_goes_by_way_of_a_destination():
    assert spaces(walks(moving({"at": "b3"}).view(), 0)["c4"]) == "b4 c4"


def test_walks_stop_for_the_choice_of_colour_and_at_home():
    match = moving({"at": "a7", "reached": 4})
    found = walks(match.view(), 0)
    assert (spaces(found["a6"]), found["a6"].then) == ("a6", "chooses")
    assert not any("a6" in spaces(each) for space, each in found.items() if space != "a6")
    walk(match, "a6")
    assert (walks(match.view(), 0), best_walk(match.view(), 0)) == ({}, None)
    home = best_walk(moving({"at": "a3", "reached": 5}).view(), 0)
    assert (spaces(home), home.then) == ("a2 a1", "wins")


def test_the_best_walk_takes_the_road_and_counts_its_progress():
    table = moving(terrain=land(forest="a2 a3 a4")).view()
    best = best_walk(table, 0)
    assert best.destinations == [1]
    assert (table.beings[0].steps_to_go, prospect(table, 0).steps) == (28, 5)


@pytest.mark.parametrize(
    ("changes", "count"), [({"stunned": True}, 0), ({}, 0), ({"recovering": True}, 12), ({"reached": 2}, 4)]
)
def test_a_forecast_knows_about_stuns(changes, count):
    table = shaping({"at": "d4", **changes}, terrain=land(lake="d4"), boosts=["d4"]).view()
    assert len(walks(table, 0)) == count
    assert (best_walk(table, 0) is None) == (count == 0)


def scattered(seed, phase=moving):
    """Any four beings on any land, often beside their destinations or walled in."""
    stream = Stream(seed)
    cards = stream.shuffled([*TERRAINS] * 15 + ["desert"] * 5)
    terrain = dict(zip(stream.shuffled(SPACES)[: stream.below(50)], cards, strict=False))
    places = stream.shuffled(SPACES[: stream.choice((14, 49, 49))][::-1] if seed % 3 else SPACES[28:])
    beings = [
        {"at": at, "colour": stream.choice(COLOURS), "reached": stream.below(6), "hand": ["red"]}
        for at in places[:4]
    ]
    boosts = list(terrain)[: stream.below(6)]
    return phase(*beings, terrain=terrain, boosts=boosts, options={"pairs": seed % 8 == 0}), stream


@pytest.mark.parametrize("batch", range(4))
def test_legal_steps_agree_with_the_referee(batch):
    checked = 0
    for seed in range(batch, 600, 4):
        match, stream = scattered(seed)
        while match.view().phase == "movement" and not match.outcome():
            if not match.view().choosing_colour:
                referee = Referee(match.view())
                assert steps(match) == {moment[0] for moment in referee.legal(referee.now)}
                checked += 1
            match.play(stream.choice(match.legal()))
    assert checked > 1_000


def test_the_finder_misses_nothing_while_it_is_exact():
    checked = 0
    for seed in range(150):
        match, stream = scattered(seed)
        if seed % 2 and steps(match):
            match.play(stream.choice(match.legal()))
        table = match.view()
        if not steps(match) or len(WalkSearch(table, table.turn).came_from) >= EXACT_FOOTINGS - 1:
            continue
        best = {}
        for (space, _moves, _acted, reached), stops in Referee(table).every_walk().items():
            best[space] = max(best.get(space, (0, False)), (reached, stops))
        before = table.beings[table.turn].reached
        assert best == {
            space: (before + len(each.destinations), each.then != "steps_on")
            for space, each in walks(table, table.turn).items()
        }
        checked += 1
    assert checked > 100


@pytest.mark.parametrize("seed", range(24))
def test_every_walk_found_plays_out_as_it_says(seed):
    match, _stream = scattered(seed)
    table, seat = match.view(), match.view().turn
    assert best_walk(table, seat).then != "steps_on"
    for space, found in walks(table, seat).items():
        trial = copy.copy(match)
        trial._state, trial.steps = copy.deepcopy(match._state), []
        happened = walk(trial, spaces(found))
        assert tuple(event.stride for event in happened if isinstance(event, events.Stepped)) == found.strides
        assert being(trial, seat).at == space
        assert (found.then == "rests") == any(isinstance(event, events.WalkEnded) for event in happened)
        assert (found.then == "chooses") == trial.view().choosing_colour
        assert (found.then == "wins") == bool(trial.outcome())


@pytest.mark.parametrize("seed", range(12))
def test_a_forecast_is_the_walk_that_follows_if_nothing_changes(seed):
    forecast, actual = scattered(seed, shaping)[0].view(), scattered(seed)[0].view()
    assert walks(forecast, actual.turn) == walks(actual, actual.turn) != {}


def test_a_board_full_of_bonuses_does_not_blow_the_search_up():
    terrain = dict(zip(SPACES[7:47], ["forest", "lake"] * 20, strict=True))
    boosts = ["c4", "d4", "e4", "d5", "d3"]
    table = moving({"at": "d4"}, terrain=terrain, boosts=boosts, options={"pairs": True}).view()
    assert len(WalkSearch(table, 0).came_from) < 2_500
    assert len(walks(table, 0)) == 48
    assert best_walk(table, 0).destinations == [1, 2, 3, 4, 5]
