"""How well the bots play."""

from collections import Counter
from itertools import combinations, pairwise
from statistics import fmean, median

import pytest

from game import catalog
from game.cli.summary import mean_margin
from game.core.formats.record import Record
from game.core.rules import LEVELS
from game.market.bots.appraisal import Appraisal
from game.market.bots.difficulty import DIFFICULTIES
from game.market.bots.road_ahead import outlook
from tests.market.tables import bots_act, firm, market, play, start

SCRUBBERS = {"scrubbers": True}
every_thinker = pytest.mark.parametrize("level", DIFFICULTIES)


def whole_game(seats, seed):
    match = catalog.open_record(Record("market", len(seats), seed, options={"rounds": 30}, seats=seats))
    while action := match.bot_action():
        match.play(action)
    return match


def turn_of(level, *firms, **changes):
    """What the bot in seat 0 does, up to its roll."""
    match, actions = start(*firms, seats=(level, "human"), **changes), []
    while not match.outcome() and (action := match.bot_action()).verb != "roll":
        match.play(action)
        actions.append(str(action))
    return actions


def worth(*firms, **changes):
    return Appraisal(start(*firms, **changes).view(), 0, DIFFICULTIES["normal"]).worth(1)


@every_thinker
def test_near_the_finish_a_bot_covers_exactly_its_shortfall_and_turns(level):
    assert turn_of(level, {"space": 23, "pollution": 12}) == ["0 buy 2"]
    assert turn_of(level, {"space": 23, "pollution": 12, "heading": "back"}) == ["0 buy 2", "0 turn"]
    assert turn_of(level, {"space": 23}) == []


@every_thinker
def test_a_bot_that_cannot_cover_buys_what_it_can_and_walks_on_back(level):
    assert turn_of(level, {"space": 23, "pollution": 13, "heading": "back", "money": 3_000}) == ["0 buy 1"]


@pytest.mark.parametrize(
    ("space", "buyers"), [(3, ["easy"]), (17, ["easy", "normal"]), (21, list(DIFFICULTIES))]
)
def test_better_bots_wait_longer_for_the_road_to_help(space, buyers):
    assert [level for level in DIFFICULTIES if turn_of(level, {"space": space, "pollution": 11})] == buyers


@every_thinker
def test_a_bot_covers_early_when_the_game_is_about_to_end(level):
    assert turn_of(level, {"pollution": 11}, options={"rounds": 4}, round=4) == ["0 buy 1"]
    assert turn_of(level, {"pollution": 11}, {"pollution": 13, "money": 90_000}, bank=3) == ["0 buy 1"]


def test_hard_empties_the_bank_only_to_win():
    assert turn_of("hard", {}, {"money": 9_900}, bank=2) == ["0 buy 2"]
    assert turn_of("hard", {}, {"money": 10_100}, bank=2) == []
    assert turn_of("hard", {}, {"money": 100}, bank=3) == []


def test_hard_waits_for_a_finished_rivals_spare_allowances():
    short = {"space": 23, "pollution": 11}
    assert turn_of("hard", short, {"finished": True, "pollution": 7}) == []
    assert turn_of("hard", short, {"finished": True}) == ["0 buy 1"]


@every_thinker
def test_a_bot_scrubs_while_that_is_cheaper_than_the_epa(level):
    plant = {"space": 25, "pollution": 13, "scrub_prices": [500, 2_400, 2_600]}
    assert turn_of(level, plant, options=SCRUBBERS) == ["0 scrub", "0 scrub", "0 buy 1"]


@every_thinker
@pytest.mark.parametrize(("price", "sold"), [(2_400, 1), (900, 0)])
def test_a_finished_bot_scrubs_to_meet_a_bid_that_pays_for_it(level, price, sold):
    plant = {"finished": True, "pollution": 10, "money": 5_000, "scrub_prices": [1_000, 2_900]}
    match = market({"scrub_prices": []}, plant, seats=("human", level), options=SCRUBBERS)
    play(match, f"0 bid 2 {price}")
    bots_act(match)
    assert firm(match, 1).money == 5_000 + sold * (price - 1_000)


@every_thinker
def test_a_bot_withdraws_an_offer_that_a_trade_has_spoilt(level):
    match = market({}, {"space": 25, "pollution": 11}, seats=("human", level))
    play(match, "1 bid 1 1700", "0 ask 1 100")
    assert [str(action) for action in bots_act(match)] == ["1 take 0 1", "1 withdraw"]


def test_worth_follows_need():
    assert worth({"space": 25, "pollution": 13}) == 2_500
    assert worth({"space": 25, "pollution": 13}, bank=1) == 3_000
    assert worth({"space": 25, "pollution": 11}) > worth({"space": 3, "pollution": 11})
    assert worth({"space": 3}, players=6) > worth({"space": 3}) > worth({"space": 25})
    assert worth({"finished": True}) > worth({"finished": True}, {"space": 25}) == 0
    assert worth({"space": 25, "pollution": 11, "scrub_prices": [700, 800]}, options=SCRUBBERS) <= 800


def test_the_outlook_foretells_what_the_road_does():
    def change_by_the_finish(seed):
        match = start(*[{"allowances": 60, "pollution": 30}] * 3, seed=seed)
        while not firm(match).finished:
            seat = match.actors()[0]
            play(match, f"{seat} pass" if match.view().phase == "market" else f"{seat} roll")
        return firm(match).spare - 30

    changes = [change_by_the_finish(seed) for seed in range(300)]
    assert outlook(start(players=3).view(), 0).drift == pytest.approx(fmean(changes), abs=0.5)


@every_thinker
@pytest.mark.parametrize("scrubbers", [False, True])
@pytest.mark.parametrize(
    "bot",
    [{}, {"space": 22, "pollution": 12}, {"space": 14, "allowances": 15}, {"finished": True, "pollution": 8}],
)
@pytest.mark.parametrize("sides", [("ask", "bid"), ("bid", "ask")])
def test_no_round_trip_milks_a_bot(level, scrubbers, bot, sides):
    """A person who finds the bot's best price each way, again and again, only loses."""
    person = {"allowances": 30, "money": 90_000}
    match = market(person, bot, seats=("human", level), options={"scrubbers": scrubbers})
    for side in sides * 3:
        deal_at_the_best_price(match, side)
    trades = match.view().trades
    assert max(trade.price for trade in trades if trade.seller == 0) < min(
        trade.price for trade in trades if trade.buyer == 0
    )


def deal_at_the_best_price(match, side):
    """Seat 0 offers one allowance at every price, the greediest first, until the bot takes it."""
    trades = len(match.view().trades)
    for price in range(3_200, 0, -100) if side == "ask" else range(100, 3_300, 100):
        play(match, f"0 {side} 1 {price}")
        bots_act(match)
        if len(match.view().trades) > trades:
            return
    play(match, "0 withdraw")


@every_thinker
@pytest.mark.parametrize("bot", [{"pollution": 12}, {"allowances": 14}, {"finished": True, "pollution": 7}])
@pytest.mark.parametrize("sides", [("ask", "bid"), ("bid", "ask")])
def test_no_round_trip_from_market_to_market_milks_a_bot(level, bot, sides):
    """Each leg has a new game, so the bot has only its sense of worth to go by."""
    person, bot, prices = {"allowances": 30, "money": 90_000}, {"space": 14, **bot}, {"ask": [], "bid": []}
    if bot.get("finished"):
        del bot["space"]
    for side in (sides[0], *sides, sides[1], *sides):
        match = market(person, bot, seats=("human", level))
        deal_at_the_best_price(match, side)
        prices[side] += [
            (trade.price, firm(match, 1).allowances + (side == "bid")) for trade in match.view().trades
        ]
        bot |= {"allowances": firm(match, 1).allowances, "money": firm(match, 1).money}
    trips = [(paid, got) for paid, nth in prices["ask"] for got, same in prices["bid"] if nth == same]
    assert trips
    assert all(paid < got for paid, got in trips)


@every_thinker
@pytest.mark.parametrize("sides", [("ask", "bid", "ask", "bid"), ("ask", "ask", "bid", "bid")])
def test_a_bot_does_not_sell_back_at_a_loss_as_the_markets_run_out(level, sides):
    """The person rolls to each of the four markets, while the worth of a spare allowance falls."""
    person, dice = {"allowances": 30, "money": 90_000}, [4, 6, 6, 6, 3, 4, 6, 6, 6]
    match = start(person, {"finished": True, "pollution": 9}, seats=("human", level), dice=dice)
    for side in sides:
        while match.view().phase == "turn":
            play(match, "0 roll")
        deal_at_the_best_price(match, side)
        play(match, "0 pass")
        bots_act(match)
    trades = match.view().trades
    assert {trade.seller for trade in trades} == {0, 1}
    for earlier, later in combinations(trades, 2):
        if earlier.seller != later.seller:
            paid, got = (earlier, later) if earlier.buyer == 1 else (later, earlier)
            assert paid.price < got.price


def test_games_of_normal_bots_have_the_intended_shape():
    tables = [whole_game(("normal",) * 4, seed).view() for seed in range(100)]
    prices = Counter(trade.price for table in tables for trade in table.trades)
    assert {table.ending for table in tables} == {"finished", "bank", "time"}
    assert 8 <= median(table.round for table in tables) <= 10
    assert sum(bool(table.trades) for table in tables) >= 80
    assert len(prices) >= 12
    assert max(prices) < 2_500


def assert_each_level_beats_the_one_below(levels, games):
    """Each level takes the same seat, with the same luck, among three normal bots."""
    scores = [
        [whole_game((level, "normal", "normal", "normal"), seed).scores()[0] for seed in range(games)]
        for level in levels
    ]
    for lower, higher in pairwise(scores):
        leads = [high - low for low, high in zip(lower, higher, strict=True)]
        assert fmean(leads) > mean_margin(leads)


def test_normal_beats_easy_which_beats_random():
    assert_each_level_beats_the_one_below(LEVELS[:3], 40)


@pytest.mark.long
def test_each_level_beats_the_one_below():
    assert_each_level_beats_the_one_below(LEVELS, 1_000)
