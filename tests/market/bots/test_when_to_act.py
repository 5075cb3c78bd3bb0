"""How bots behave at a market that they share with people."""

import pytest

from game.core.rules import LEVELS
from tests.market.tables import bots_act, firm, market, play, start

THINKERS = LEVELS[1:]
SEEDS = range(12)
RICH = {"allowances": 16, "space": 21}
NEEDY = {"pollution": 13, "space": 21}
LEVEL = {"space": 21}

every_level = pytest.mark.parametrize("level", LEVELS)
every_thinker = pytest.mark.parametrize("level", THINKERS)


def with_two_people(level, seed, **changes):
    """Seats 0 and 1 are people; bot 2 has allowances to spare and bot 3 needs some."""
    return market({}, {}, RICH, NEEDY, seats=("human", "human", level, level), seed=seed, **changes)


@every_level
@pytest.mark.parametrize("invited", [False, True])
@pytest.mark.parametrize("scrubbers", [False, True])
def test_at_the_opening_a_bot_may_scrub_and_post_one_offer_and_then_waits(level, invited, scrubbers):
    verbs = set()
    for seed in SEEDS:
        match = with_two_people(level, seed, options={"scrubbers": scrubbers})
        verbs |= {action.verb for action in bots_act(match, invited=invited)}
        assert match.view().phase == "market"
        assert max(each.offers_made for each in match.view().firms) <= 1
    assert {"ask", "bid"} <= verbs <= {"ask", "bid", "scrub"}


@every_level
@pytest.mark.parametrize("action", ["0 ask 1 100", "0 bid 1 9000", "0 pass"])
def test_uninvited_bots_keep_still_once_a_person_has_acted(level, action):
    for seed in SEEDS:
        match = with_two_people(level, seed, options={"scrubbers": True})
        play(match, action)
        assert match.bot_action(invited=False) is None


@every_level
def test_a_persons_trade_also_ends_the_opening(level):
    for seed in SEEDS:
        match = with_two_people(level, seed)
        play(match, "2 ask 2 1500", "0 take 2 1")
        assert match.bot_action(invited=False) is None


@every_thinker
def test_a_trade_at_an_earlier_market_does_not_silence_the_next_opening(level):
    deal = ["0 roll", "0 ask 1 500", "1 take 0 1", "0 pass", "1 pass", "2 pass", "1 roll"]
    match = start({}, {}, RICH, seats=("human", "human", level), dice=[4, 6, 4, 6], actions=deal)
    assert [action.verb for action in bots_act(match, invited=False)] == ["ask"]


@every_thinker
@pytest.mark.parametrize(("offer", "answer"), [("0 ask 2 500", "3 take 0 2"), ("0 bid 2 2400", "2 take 0 2")])
def test_an_invited_bot_takes_a_price_that_suits_it(level, offer, answer):
    match = with_two_people(level, 1)
    play(match, offer)
    assert answer in map(str, bots_act(match))


@every_thinker
@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize(("bot", "offer", "side"), [(RICH, "bid 1 100", "ask"), (NEEDY, "ask 1 2500", "bid")])
def test_or_else_it_makes_one_counter_offer_toward_the_person_and_waits(level, opened, bot, offer, side):
    match = market({}, bot, seats=("human", level))
    opening = 2_400 if side == "ask" else 300
    play(match, *[f"1 {side} 1 {opening}"] * opened, f"0 {offer}")
    assert [action.verb for action in bots_act(match)] == [side]
    theirs = firm(match).offer.price
    assert min(opening, theirs) < firm(match, 1).offer.price < max(opening, theirs)


@every_thinker
def test_a_bot_that_cannot_spare_one_just_waits(level):
    match = market({}, NEEDY, seats=("human", level))
    play(match, "0 bid 1 1000")
    assert match.bot_action() is None


@every_level
def test_invited_bots_leave_each_others_offers_to_the_people(level):
    for seed in SEEDS:
        match = with_two_people(level, seed)
        play(match, "2 ask 3 100", "0 ask 1 9000")
        for action in bots_act(match):
            assert action.verb != "pass"
            assert action.verb != "take" or action.args[0] == 0


@every_level
def test_haggling_gets_at_most_two_offers_from_a_bot(level):
    for seed in SEEDS:
        match = market({}, RICH, seats=("human", level), seed=seed)
        bots_act(match, invited=False)
        for price in range(100, 700, 100):
            play(match, f"0 bid 1 {price}")
            bots_act(match)
        assert firm(match, 1).offers_made <= 2


@every_level
@pytest.mark.parametrize("invited", [False, True])
@pytest.mark.parametrize("scrubbers", [False, True])
def test_the_last_persons_pass_always_closes_the_market_without_a_new_offer(level, invited, scrubbers):
    for seed in SEEDS:
        match = with_two_people(level, seed, options={"scrubbers": scrubbers})
        bots_act(match, invited=False)
        play(match, "0 pass")
        assert bots_act(match, invited=invited) == []
        play(match, "1 pass")
        assert not {"ask", "bid"} & {action.verb for action in bots_act(match, invited=invited)}
        assert match.view().phase == "turn"


@every_thinker
def test_bots_take_each_others_offers_once_the_people_have_passed(level):
    match = with_two_people(level, 1)
    play(match, "2 ask 2 1200", "0 pass", "1 pass")
    assert "3 take 2 2" in map(str, bots_act(match, invited=False))


@every_thinker
def test_a_persons_better_bid_is_served_before_a_bots(level):
    match = market({}, {}, NEEDY, RICH, seats=("human", "human", level, level))
    play(match, "3 ask 1 1500", "0 bid 1 1800", "0 pass", "1 pass")
    takes = [str(action) for action in bots_act(match, invited=False) if action.verb == "take"]
    assert takes[0] == "3 take 0 1"


@every_thinker
def test_people_are_shown_no_token_bids(level):
    for seed in SEEDS:
        match = market(
            {}, {}, {}, {}, seats=("human", level, level, level), seed=seed, options={"scrubbers": True}
        )
        bids = [action.args[1] for action in bots_act(match, invited=False) if action.verb == "bid"]
        assert min(bids, default=500) >= 500


@every_level
def test_without_people_bots_trade_and_close_with_at_most_two_offers_each(level):
    markets_with_a_trade = 0
    for seed in SEEDS:
        match = market({}, RICH, NEEDY, LEVEL, seats=(level,) * 4, seed=seed)
        offering = [action.seat for action in bots_act(match) if action.verb in ("ask", "bid")]
        assert max(map(offering.count, range(4))) <= 2
        assert match.view().phase == "turn"
        markets_with_a_trade += bool(match.view().trades)
    assert markets_with_a_trade > len(SEEDS) / 2
