import json
import sys
from dataclasses import replace

import pytest

from game import catalog
from game.core.actions import TABLE, Action
from game.core.errors import BadRecord, IllegalAction
from game.core.formats import limits, link
from game.core.formats.record import Record
from game.core.match import Match
from game.core.reading import read_record
from tests.core.samples import RECORDS, written


def nested(depth):
    return written(position={"deck": "HERE"}).replace('"HERE"', "[" * (depth - 2) + "]" * (depth - 2))


def padded(size):
    return written().ljust(size)


# Each gives a record that has so much of one thing.
SIZED = {
    "larger than 1 MB": (limits.LARGEST_RECORD, padded),
    "nested more than 16 deep": (limits.DEEPEST, nested),
    "in actions, and the limit is 30000": (limits.MOST_ACTIONS, lambda n: written(actions=["0 roll"] * n)),
    "in dice, and the limit is 10000": (limits.MOST_DICE, lambda n: written(dice=[1] * n)),
    "more than 2000 values": (limits.MOST_VALUES, lambda n: written(position={"deck": [[]] * (n - 2)})),
    "more than 1000 characters": (limits.LONGEST_TEXT, lambda n: written(options={"a": "x" * n})),
}


@pytest.mark.parametrize("carried", [str, lambda text: link.pack(text.encode())], ids=["file", "link"])
@pytest.mark.parametrize("cause", SIZED)
def test_each_limit_is_exact_and_comes_before_any_replay(cause, carried, monkeypatch):
    most, make = SIZED[cause]
    monkeypatch.delattr(Match, "_set_up")
    assert read_record(carried(make(most))).game == "market"
    for reader in (read_record, catalog.salvage):
        with pytest.raises(BadRecord, match=cause):
            reader(carried(make(most + 1)))


def test_deep_nesting_never_reaches_the_parser(monkeypatch):
    monkeypatch.delattr(json.JSONDecoder, "raw_decode")
    with pytest.raises(BadRecord, match="nested"):
        read_record("[" * 100_000)


def test_data_made_in_code_has_the_same_depth():
    deep = []
    for _level in range(sys.getrecursionlimit()):
        deep = [deep]
    for key, cause in (("position", "nested"), ("seed", "whole number")):
        with pytest.raises(BadRecord, match=cause):
            Record.from_data(json.loads(written()) | {key: deep})


def test_a_number_with_thousands_of_digits():
    with pytest.raises(BadRecord, match="far too long"):
        read_record(written(seed=0).replace('"seed": 0', '"seed": ' + "9" * 5_000))


def test_play_stops_where_a_record_would_be_refused_but_time_can_be_called(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ACTIONS", 5)
    match = catalog.open_record(replace(RECORDS["market"], actions=RECORDS["market"].actions[:5]))
    assert (match.bot_action(), match.legal()) == (None, [Action(TABLE, "time")])
    with pytest.raises(IllegalAction, match="reached 5 actions"):
        match.play(Action.parse(RECORDS["market"].actions[5]))
    match.play(Action(TABLE, "time"))
    assert catalog.open_record(read_record(match.record().to_json())).outcome().ending == "time"


@pytest.mark.parametrize("action", ["5 bid 999 1000000000", "3 play mountain g7"])
def test_the_most_actions_fit_in_the_largest_record(action):
    record = replace(RECORDS["every-key"], actions=(action,) * limits.MOST_ACTIONS)
    assert read_record(record.to_json()) == record
