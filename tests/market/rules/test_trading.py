"""The Open Market and the Conservancy."""

import pytest

from game.market.rules import events
from game.market.rules.state import Offer, Trade
from tests.market.tables import firm, market, play, refusal, start


@pytest.mark.parametrize(("die", "taken"), [(1, 1), (2, 1), (3, 1), (4, 0), (5, 0), (6, 0)])
def test_the_conservancy_retires_unpaid_before_trading_and_spares_the_finished_and_the_empty(die, taken):
    table = start({}, {}, {"finished": True}, {"allowances": 0}, dice=[4, die], actions=["0 roll"]).view()
    assert [each.allowances for each in table.firms] == [10 - taken, 10 - taken, 10, 0]
    assert {each.money for each in table.firms} == {15_000}
    assert (table.phase, table.retired, table.bank) == ("market", 2 * taken, 20)


@pytest.mark.parametrize("space", [4, 10, 17, 23])
def test_each_market_space_opens_one_and_the_firm_that_landed_speaks_first(space):
    match = start({}, {"space": space - 1}, {}, turn=1, dice=[1, 6], actions=["1 roll"])
    assert (match.view().phase, match.actors()) == ("market", [1, 2, 0])


@pytest.mark.parametrize("action", ["0 ask 1 100", "0 bid 1 100", "0 take 1 1", "0 pass", "0 withdraw"])
def test_there_is_no_trading_outside_a_market(action):
    assert "only at an Open Market" in refusal(start(), action)


@pytest.mark.parametrize("action", ["0 buy 1", "0 roll", "0 turn"])
def test_turns_and_the_epa_wait_for_the_market(action):
    assert "Open Market is on" in refusal(market(), action)


@pytest.mark.parametrize(("side", "seller", "buyer"), [("ask", 1, 2), ("bid", 2, 1)])
def test_part_of_an_offer_may_be_taken_and_the_rest_stands(side, seller, buyer):
    match = market(players=3)
    play(match, f"1 {side} 3 1200", "2 take 1 2")
    assert (firm(match, seller).money, firm(match, seller).allowances) == (17_400, 8)
    assert (firm(match, buyer).money, firm(match, buyer).allowances) == (12_600, 12)
    assert match.view().trades == [Trade(1, seller, buyer, 2, 1_200)]
    assert firm(match, 1).offer == Offer(side, 1, 1_200)
    play(match, "0 take 1 1")
    assert firm(match, 1).offer is None


@pytest.mark.parametrize("action", ["0 ask 10 100", "0 ask 1 999900", "0 bid 150 100", "0 bid 1 15000"])
def test_offers_at_the_edge_of_the_rules(action):
    assert refusal(market(), action) is None


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("0 ask 1 0", "multiple of $100"),
        ("0 ask 1 150", "multiple of $100"),
        ("0 ask 0 100", "1 or more"),
        ("0 ask 11 100", "holds 10"),
        ("0 bid 2 7600", "costs $15,200"),
        ("0 ask 1", "SEAT ask N PRICE"),
        ("0 ask 1 -100", "SEAT ask N PRICE"),
        ("0 take 1 3", "only 2"),
        ("0 take 1 2", "costs $16,000"),
        ("0 take 1 0", "1 or more"),
        ("1 take 1 1", "its own"),
        ("1 take 0 1", "no offer"),
        ("0 take 7 1", "no offer"),
        ("0 withdraw", "no offer"),
    ],
)
def test_what_a_market_refuses(action, cause):
    match = market()
    play(match, "1 ask 2 8000")
    assert cause in refusal(match, action)


def test_a_firm_on_the_road_may_sell_itself_short():
    match = market()
    play(match, "1 bid 10 100", "0 take 1 10")
    assert firm(match).spare == -10


def test_a_finished_firm_sells_only_its_surplus_but_may_buy_to_sell_again():
    match = market({}, {"finished": True, "pollution": 9})
    play(match, "0 bid 2 500")
    assert "only its spare" in refusal(match, "1 take 0 2")
    play(match, "0 ask 1 500", "1 take 0 1", "1 ask 2 900", "0 take 1 2")
    assert (firm(match, 1).spare, firm(match, 1).money) == (0, 16_300)


def test_a_new_offer_replaces_the_old_and_can_be_withdrawn():
    match = market()
    play(match, "0 ask 1 900", "0 bid 2 300")
    assert firm(match).offer == Offer("bid", 2, 300)
    play(match, "0 withdraw")
    assert firm(match).offer is None


@pytest.mark.parametrize(("mine", "theirs"), [("ask 10 900", "bid 1 100"), ("bid 1 15000", "ask 1 100")])
def test_an_offer_that_can_no_longer_be_honoured_lapses(mine, theirs):
    match = market()
    assert play(match, f"0 {mine}", f"1 {theirs}", "0 take 1 1")[-1] == events.Withdrew(0, lapsed=True)
    assert firm(match).offer is None


def test_a_new_offer_undoes_every_pass_but_a_trade_does_not():
    match = market(players=3)
    play(match, "0 pass", "1 pass", "2 ask 2 500")
    assert not any(each.passed for each in match.view().firms)
    play(match, "0 pass", "0 take 2 1")
    assert refusal(match, "0 pass") == "The firm has already passed."


def test_the_market_closes_when_all_have_passed_and_offers_lapse():
    match = market({}, {"finished": True}, {})
    play(match, "0 ask 1 500", "2 pass", "0 pass")
    assert match.view().phase == "market"
    play(match, "1 pass")
    table = match.view()
    assert (table.phase, table.turn) == ("turn", 2)
    assert {(each.offer, each.passed, each.offers_made) for each in table.firms} == {(None, False, 0)}


def test_time_may_be_called_in_a_market():
    match = market()
    play(match, "0 ask 1 500", "table time")
    assert (match.outcome(), firm(match).offer) == (("time", (0, 1)), None)
