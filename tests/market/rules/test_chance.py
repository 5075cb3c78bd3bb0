import pytest

from game.market.content.editions import FIRST
from game.market.rules import events
from tests.market.tables import firm, play, start

# (money, allowances, pollution), written out so that a slip in the deck's data shows.
EFFECTS = {
    "export": (1500, 0, 0),
    "tax-credit": (1000, 0, 0),
    "gypsum": (500, 0, 0),
    "research": (2000, 0, 0),
    "insurance": (800, 0, 0),
    "ice-storm": (-1500, 0, 0),
    "monitor": (-500, 0, 0),
    "lake": (-2000, 0, 0),
    "freight": (-1000, 0, 0),
    "early": (0, 2, 0),
    "conservation": (0, 1, 0),
    "auction": (-1000, 1, 0),
    "solar": (0, 1, -1),
    "audit": (0, -1, 0),
    "class": (2000, -1, 0),
    "report": (-300, -1, 0),
    "closure": (0, -2, -3),
    "gas": (-1000, 0, -2),
    "insulation": (0, 0, -1),
    "rain": (0, 0, -2),
    "washing": (-500, 0, -1),
    "breakdown": (0, 0, 2),
    "calm": (0, 0, 1),
    "data-centre": (2500, 0, 2),
    "cheap-coal": (1000, 0, 1),
    "leak": (-500, 0, 1),
}


def draw(card, holdings=None, **position):
    return start(holdings or {}, deck=[card], dice=[2], actions=["0 roll"], **position)


def holdings(match):
    return firm(match).money, firm(match).allowances, firm(match).pollution


def test_the_deck_has_at_least_24_different_cards():
    assert list(FIRST.cards) == list(EFFECTS)
    assert (
        len(set(EFFECTS.values()))
        == len({card.title for card in FIRST.cards.values()})
        == len(FIRST.cards)
        >= 24
    )


@pytest.mark.parametrize("card", FIRST.cards)
def test_each_card(card):
    money, allowances, pollution = EFFECTS[card]
    match = draw(card)
    assert holdings(match) == (15_000 + money, 10 + allowances, 10 + pollution)
    assert (match.view().bank, match.view().retired) == (20 - max(0, allowances), max(0, -allowances))
    assert match.view().discards[-1] == card


@pytest.mark.parametrize("card", FIRST.cards)
def test_no_card_takes_more_than_a_firm_has(card):
    money, allowances, pollution = EFFECTS[card]
    match = draw(card, {"money": 100, "allowances": 1, "pollution": 1})
    assert holdings(match) == (max(0, 100 + money), max(0, 1 + allowances), max(0, 1 + pollution))
    assert match.view().retired == (allowances < 0)


def test_a_grant_goes_as_far_as_the_epas_stock_and_the_last_one_ends_the_game():
    match = draw("early", bank=1)
    assert (firm(match).allowances, match.outcome().ending) == (11, "bank")


@pytest.mark.parametrize("space", [2, 9, 15, 22])
def test_each_chance_space_draws_the_top_card(space):
    match = start({"space": space - 1}, deck=["lake", "rain"], dice=[1], actions=["0 roll"])
    assert (firm(match).money, match.position()["deck"]) == (13_000, ["rain"])


def test_an_empty_deck_is_shuffled_again():
    match = start(deck=[], dice=[2])
    assert events.Reshuffled() in play(match, "0 roll")
    order = match.position()["discards"] + match.position()["deck"]
    assert len(match.view().discards) == 1
    assert sorted(order) == sorted(FIRST.cards)
    assert order != list(FIRST.cards)
