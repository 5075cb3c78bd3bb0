from collections import Counter

import pytest

from game import catalog
from game.core.formats.record import Record
from game.market.content.editions import FIRST
from tests.market.scrubber_study import study
from tests.market.tables import firm, market, play, refusal, start
from tests.repetition import repeats

ON = {"scrubbers": True}
LIST = {"scrub_prices": [300, 700], "money": 15_000, "pollution": 12}


def dealt(players, seed):
    return catalog.open_record(Record("market", players, seed, options=ON)).view().firms


def test_the_variant_is_off_by_default():
    assert "without Scrubbers" in refusal(start(), "0 scrub")
    assert (firm(start()).plant, firm(start()).scrub_prices) == ("", ())


@pytest.mark.parametrize(("players", "grant"), [(2, 6_000), (3, 6_000), (4, 7_500), (5, 8_200), (6, 9_300)])
def test_everyone_starts_two_short_and_half_have_a_dear_plant_with_a_grant(players, grant):
    firms = dealt(players, 3)
    assert {each.spare for each in firms} == {-2}
    assert Counter((each.plant, each.scrub_prices, each.grant, each.money) for each in firms) == {
        ("dear", FIRST.dear_cuts, grant, 15_000 + grant): players // 2,
        ("cheap", FIRST.cheap_cuts, 0, 15_000): players - players // 2,
    }


def test_the_lists_rise():
    for prices in (FIRST.cheap_cuts, FIRST.dear_cuts):
        assert list(prices) == sorted(set(prices))


def test_every_seat_is_as_likely_to_get_a_dear_plant():
    dear = Counter(seat for seed in range(600) for seat, each in enumerate(dealt(3, seed)) if each.grant)
    assert all(165 < dear[seat] < 235 for seat in range(3))


def test_a_firm_pays_its_way_up_its_list_before_its_roll():
    match = start(LIST, LIST, options=ON, actions=["0 scrub", "0 scrub"])
    assert (firm(match).money, firm(match).pollution, match.view().turn) == (14_000, 10, 0)
    assert "every cut" in refusal(match, "0 scrub")
    assert "another firm's turn" in refusal(match, "1 scrub")


@pytest.mark.parametrize(
    ("changes", "cause"), [({"money": 200}, "costs $300"), ({"pollution": 0}, "no pollution")]
)
def test_what_stops_a_cut(changes, cause):
    assert cause in refusal(start(LIST | changes, options=ON), "0 scrub")


def test_at_a_market_any_firm_may_cut_and_a_finished_one_may_sell_what_that_frees():
    match = market(LIST, LIST | {"finished": True, "pollution": 10}, options=ON)
    play(match, "1 scrub", "1 ask 1 1000", "0 take 1 1")
    assert (firm(match, 1).money, firm(match, 1).spare) == (15_700, 0)


def test_paying_for_a_cut_can_make_a_bid_lapse():
    match = market(LIST, options=ON)
    play(match, "0 bid 1 15000", "0 scrub")
    assert firm(match).offer is None


def assert_both_kinds_gain(figures):
    for name in ("cheap sold", "cheap gain $", "dear gain $", "saved $"):
        mean, margin = figures[name]
        assert mean > margin, name
    assert figures["uncovered"][0] <= sum(figures["fixed uncovered"]), (
        "the saving must not come of breaking the cap"
    )


@pytest.mark.parametrize(("players", "games"), [(4, 150), *repeats((2, 1_000), (4, 1_000), (6, 1_000))])
def test_both_kinds_of_plant_gain_by_trading_and_no_plant_or_seat_is_favoured(players, games):
    figures = study(players, games)
    assert_both_kinds_gain(figures)
    tolerance = 4 * (1_000 / games) ** 0.5  # in points; chance shrinks with the root of the number of games
    for name, (mean, _margin) in figures.items():
        if name.endswith("wins %"):
            assert mean == pytest.approx(100 / players, abs=tolerance), name
