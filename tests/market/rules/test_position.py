import re

import pytest

from game.core.errors import BadRecord
from tests.market.tables import firm, market, play, start


def test_a_position_changes_only_what_it_names():
    table = start({}, {"money": 700}, players=3, bank=4, retired=2, round=5).view()
    assert [each.money for each in table.firms] == [15_000, 700, 15_000]
    assert (table.bank, table.retired, table.round, table.firms[1].allowances) == (4, 2, 5, 10)


def test_a_finished_firm_stands_on_the_finish_and_its_turn_goes_to_the_next():
    match = start({"finished": True})
    assert (firm(match).space, match.view().turn) == (26, 1)


def test_a_position_can_be_over_already():
    assert start(bank=0).outcome().ending == "bank"
    assert start({"finished": True}, {"finished": True}).outcome().ending == "finished"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"turn": 2}, "position.turn must be a whole number from 0 to 1, not 2"),
        ({"bank": 21}, "position.bank"),
        ({"phase": "market"}, 'no field "phase"'),
        ({"firms": {}}, "must be a list"),
        ({"firms": [{}, {}, {}]}, "3 firms"),
        ({"firms": [{"money": -1}]}, "position.firms[0].money"),
        ({"firms": [{}, {"space": 27}]}, "position.firms[1].space"),
        ({"firms": [{"space": True}]}, "not true"),
        ({"firms": [{"heading": "up"}]}, "forward, back"),
        ({"firms": [{"heading": "back", "space": 13}]}, "beyond the turnaround"),
        ({"firms": [{"finished": True, "pollution": 11}]}, "pollution covered"),
        ({"firms": [{"finished": True, "space": 3}]}, "space 26"),
        ({"firms": [{"scrub_prices": [900, 300]}]}, "must not fall"),
        ({"deck": ["joker"]}, '"joker"'),
        ({"deck": ["rain", "rain"]}, "twice"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        start(**position)


def test_the_printed_position_shows_the_market():
    match = market()
    play(match, "0 ask 2 900", "1 take 0 1")
    printed = match.position()
    assert printed["trades"] == [{"market": 1, "seller": 0, "buyer": 1, "amount": 1, "price": 900}]
    assert printed["firms"][0]["offer"] == {"side": "ask", "amount": 1, "price": 900}
    assert [each["score"] for each in printed["firms"]] == [12_900, 14_100]
