"""A deal agreed aloud is one action."""

from dataclasses import replace

import pytest

from game import catalog
from game.core.actions import Action
from game.core.formats.record import Record
from game.market.rules.state import Offer
from tests.desk.player import Player
from tests.market.tables import bots_act, firm, market, play, refusal, start

SEATS = ("human", "human", "hard")


def sentences(match, events):
    return [match.game.tell(event, match.names) for event in events]


def test_a_deal_is_told_as_one_and_leaves_posted_offers_standing():
    match = market({}, {})
    play(match, "0 ask 2 2000", "1 bid 1 700")
    assert sentences(match, play(match, "0 deal 1 3 500")) == [
        "A deal: Ember Co. sells 3 allowances to Bluewater at $500 each."
    ]
    assert [(each.money, each.allowances, each.offer) for each in match.view().firms] == [
        (16_500, 7, Offer("ask", 2, 2_000)),
        (13_500, 13, Offer("bid", 1, 700)),
    ]


def test_an_offer_that_a_deal_leaves_unkeepable_lapses_and_says_so():
    match = market({}, {})
    play(match, "0 ask 9 2000", "1 bid 5 3000")
    assert sentences(match, play(match, "0 deal 1 2 500"))[1:] == [
        f"{name} can no longer keep its offer, so the offer lapses." for name in match.names
    ]
    assert firm(match, 0).offer is firm(match, 1).offer is None


def test_after_a_reload_undo_takes_back_the_whole_deal_and_no_bot_gets_its_price():
    match = market({"pollution": 5}, {}, {"pollution": 15}, seats=SEATS)
    before = match.position()
    play(match, "0 deal 1 2 100")
    match = catalog.open_record(Record.from_json(match.record().to_json()))
    match.undo()
    assert match.position() == before
    bots_act(match)
    assert not match.view().trades


@pytest.mark.parametrize("press", [("0 ask 2 100", "1 take 0 2"), ("0 pass", "1 pass")])
def test_a_saved_press_of_two_actions_is_undone_whole(press):
    record = market({}, {}, {}, seats=SEATS).record()
    match = catalog.open_record(replace(record, actions=(*record.actions, *press)))
    match.undo()
    assert match.record().actions == record.actions


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("0 deal 0 1 500", "A deal needs another firm as its buyer."),
        ("0 deal 3 1 500", "A deal needs another firm as its buyer."),
        ("0 deal 1 0 500", "The number of allowances must be 1 or more."),
        ("0 deal 1 1 550", "A price is a whole multiple of $100, from $100 up."),
        ("0 deal 1 11 500", "Ana: The firm holds 10 allowances."),
        ("0 deal 1 6 3000", "Bo: That costs $18,000, and the firm has $15,000."),
        ("2 deal 1 1 500", "Cy: A finished firm sells only its spare allowances, and it has 0."),
        ("0 deal 1 500", "That action is written “SEAT deal SEAT N PRICE”."),
    ],
)
def test_a_refused_deal_names_the_firm_as_it_was_typed(deal, cause):
    record = replace(market({}, {}, {"finished": True}).record(), names=("Ana", "Bo", "Cy"))
    assert refusal(catalog.open_record(record), deal) == cause


def test_a_deal_needs_a_market_and_is_never_listed():
    assert refusal(start({}, {}), "0 deal 1 1 500") == "Firms trade with each other only at an Open Market."
    assert "deal" not in {action.verb for action in market({}, {}).legal()}


def test_the_sheet_warns_of_an_offer_that_would_lapse_and_undo_brings_it_back():
    position = {"turn": 0, "firms": [{}, {}]}
    player = Player.continuing(
        SEATS[:2], position=position, dice=(4, 6), actions=("0 roll", "0 ask 9 2000"), names=("Ana", "Bo")
    )
    for key in ("deal", "seller:0", "amount:1"):
        player.click(key)
    assert not player.reads("would lapse")
    player.click("amount:2")
    assert player.reads("Ana could not keep its posted offer")
    player.click("shake")
    lapse = "Ana can no longer keep its offer, so the offer lapses."
    assert player.nodes["toast"].name == lapse
    seat, draft = player.stage.screen.seat, player.stage.screen.draft
    assert not player.match.refusal(Action(seat, draft.side, draft[1:]))
    assert not any("offers to" in sentence for sentence in player.host.said)
    player.click("undo")
    assert firm(player.match).offer == Offer("ask", 9, 2_000)
