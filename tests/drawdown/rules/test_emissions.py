"""The Emissions and Growth stages, and the endings. Each specimen power emits 9, and has 9 sinks."""

import pytest

from game.drawdown.rules import events
from tests.drawdown.specimens import challenge, crisis, project, rule
from tests.drawdown.tables import end_round, ending, holding, keep, only, play, stock


def thermometer(match):
    return match.position()["bands"], match.position()["cubes"]


@pytest.mark.parametrize(("demand", "communities"), [(0, 2), (10, 2), (11, 3), (15, 7)])
def test_unmet_demand_puts_communities_in_crisis_whatever_a_partner_has_spare(cards, demand, communities):
    match = cards.start({"demand": demand, "communities": 2, "resilience": {"social": 5}}, {"clean": 20})
    end_round(match)
    assert stock(match, "communities") == [communities, 0]


def test_a_shortfall_is_told_with_the_real_supply_when_a_reserve_softens_it(cards):
    cards.add("CHALLENGES", spare=challenge(rules=[rule("reserve", 2)]))
    match = cards.start({"demand": 13}, options={"challenges": ["spare"]})
    assert only(end_round(match), events.FellShort) == [events.FellShort(0, 13, 10)]
    assert stock(match, "communities") == [1, 0]


def test_carbon_is_all_dirty_energy_every_emission_and_what_was_waiting(cards):
    emissions = {"transport": 1, "industry": 2, "agriculture": 3, "extraction": 4, "waste": 5, "buildings": 6}
    match = cards.start({"dirty": 7, "clean": 30, "emissions": emissions}, recent=2, air_capture=3, ignored=9)
    happened = end_round(match)
    assert only(happened, events.Emitted) == [events.Emitted((28, 9), 2)]
    assert only(happened, events.Absorbed) == [events.Absorbed(39, 21)]
    assert thermometer(match) == (1, 8)
    assert match.view().stocks == {"trees": 10, "oceans": 8, "air_capture": 3, "recent": 0}
    assert stock(match, "dirty") == [7, 5]


def test_sinks_are_emptied_and_work_again_next_round(cards):
    match = cards.start({"dirty": 8})
    end_round(match)
    keep(match)
    end_round(match)
    assert thermometer(match) == (0, 6)


@pytest.mark.parametrize(
    ("players", "spare", "reading"),
    [(1, 4, (0, 4)), (1, 5, (1, 0)), (1, 17, (3, 2)), (2, 9, (0, 9)), (3, 15, (1, 0)), (4, 39, (1, 19))],
)
def test_a_row_is_five_cubes_a_player(cards, players, spare, reading):
    match = cards.start(players=players, recent=spare, ignored=9)
    end_round(match)
    assert thermometer(match) == reading


@pytest.mark.parametrize(
    ("bands", "spare", "more"), [(1, 10, 0), (2, 9, 0), (2, 10, 1), (5, 10, 1), (2, 40, 2)]
)
def test_a_higher_tally_adds_the_difference_face_down_and_it_strikes_this_round(cards, bands, spare, more):
    happened = end_round(cards.start(bands=bands, recent=spare, ignored=9, crises=["lull-1"]))
    assert [each.was_unknown for each in only(happened, events.Struck)] == [False] + [True] * more


def test_the_tally_rises_at_once_in_the_local_stage_and_only_once_a_round(cards):
    cards.add("LOCAL", warm=project("add cubes", limit="energy"), cool=project("remove cubes"))
    match = cards.start({"stacks": [["warm", "energy-1"], ["cool"], [], [], []]}, bands=2, cubes=9)
    waiting = [play(match, f"0 use {card}") and match.view().unknown for card in ("warm", "cool", "warm")]
    assert waiting == [1, 1, 1]


@pytest.mark.parametrize(
    ("bands", "cubes", "spare", "reading"),
    [(0, 0, 1, (0, 0)), (0, 3, 9, (0, 0)), (2, 5, 3, (2, 2)), (2, 1, 4, (1, 7)), (3, 0, 25, (0, 5))],
)
def test_spare_sinks_cool_the_planet_down_to_its_start_and_win(cards, bands, cubes, spare, reading):
    match = cards.start(bands=bands, cubes=cubes, air_capture=spare, dice=[3, 4])
    rolls = only(end_round(match), events.PlanetRolled)
    assert (thermometer(match), len(rolls)) == (reading, reading[0])
    assert match.outcome() == ("drawdown", (0, 1))


def test_a_tie_is_not_drawdown(cards):
    match = cards.start(bands=0, cubes=4)
    end_round(match)
    assert (ending(match), thermometer(match), match.view().round) == (None, (0, 4), 2)


@pytest.mark.parametrize(
    ("harm", "result"),
    [("add communities 12", "communities"), ("add bands 8", "heat"), ("remove trees 9", "drawdown")],
)
def test_after_drawdown_the_crisis_stage_has_only_to_be_survived(cards, harm, result):
    cards.add("CRISES", blow=crisis(harm))
    match = cards.start(air_capture=1, crises=["blow"])
    end_round(match)
    assert ending(match) == result


def test_twelve_communities_lose_before_any_carbon_is_counted(cards):
    match = cards.start({}, {"communities": 9, "demand": 13}, air_capture=5)
    happened = end_round(match)
    assert (happened[-1], only(happened, events.Emitted)) == (events.Ended("communities", 1), [])
    assert (match.outcome(), match.legal()) == (("communities", ()), [])


def test_eleven_communities_each_do_not_lose(cards):
    match = cards.start(*[{"communities": 10, "demand": 11}] * 2)
    end_round(match)
    assert (ending(match), stock(match, "communities")) == (None, [11, 11])


@pytest.mark.parametrize(("spare", "result", "bands"), [(9, None, 7), (10, "heat", 8), (99, "heat", 8)])
def test_the_eighth_band_loses_before_any_crisis(cards, spare, result, bands):
    match = cards.start(bands=7, recent=spare, ignored=9, crises=["lull-1"])
    struck = only(end_round(match), events.Struck)
    assert (ending(match), match.view().bands, len(struck)) == (result, bands, 0 if result else 1)


@pytest.mark.parametrize(("harm", "result"), [("add communities", "communities"), ("add cubes", "heat")])
def test_a_loss_in_the_local_stage_stops_the_rest_of_the_card(cards, harm, result):
    cards.add("LOCAL", folly=project(harm, "remove communities 5", "remove cubes 5"))
    match = cards.start(holding("folly", communities=11), bands=7, cubes=9)
    play(match, "0 use folly")
    assert (match.outcome(), stock(match, "communities")[0] >= 11) == ((result, ()), True)


@pytest.mark.parametrize(("number", "spare", "result"), [(5, 0, None), (6, 0, "time"), (6, 1, "drawdown")])
def test_the_sixth_round_is_the_last(cards, number, spare, result):
    match = cards.start(round=number, air_capture=spare)
    end_round(match)
    assert (ending(match), match.view().round) == (result, 6)


def test_demand_grows_after_it_was_checked_and_not_when_the_game_ends(cards):
    going, over = (cards.start({"growth": 2}, {"growth": 3}, round=number) for number in (1, 6))
    end_round(going)
    end_round(over)
    assert (stock(going, "demand"), stock(going, "communities")) == ([12, 13], [0, 0])
    assert stock(over, "demand") == [10, 10]


def test_drawdown_with_a_goal_unmet_plays_on_and_must_be_reached_again(cards):
    cards.add("CHALLENGES", vow=challenge(rules=[rule("at_least", 6, "clean")]))
    cards.add("LOCAL", coal=project("add dirty"))
    options = {"challenges": ["vow"]}
    results = []
    for moves in ([], ["1 use coal"]):
        match = cards.start(holding("wind-1"), holding("coal", clean=6), air_capture=1, options=options)
        assert only(end_round(match), events.GoalMissed) == [events.GoalMissed("vow")]
        keep(match)
        play(match, "0 use wind-1", *moves)
        end_round(match)
        results.append(ending(match))
    assert results == ["drawdown", None]


def test_a_goal_unmet_in_the_last_round_loses(cards):
    cards.add("CHALLENGES", vow=challenge(rules=[rule("at_most", 0, "dirty")]))
    match = cards.start(round=6, air_capture=1, options={"challenges": ["vow"]})
    end_round(match)
    assert ending(match) == "time"
