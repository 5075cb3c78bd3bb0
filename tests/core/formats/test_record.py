import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog
from game.core import options
from game.core.actions import TABLE, Action
from game.core.errors import BadRecord, IllegalAction
from game.core.formats.record import LARGEST_RECORD, Record

LEAST = {"format": 1, "game": "market", "players": 2, "seed": 7}
FULL = LEAST | {
    "edition": 1,
    "options": {"scrubbers": True},
    "position": {"turn": 0, "firms": [{"money": 9_000, "heading": "forward", "scrub_prices": [100]}]},
    "dice": [3],
    "seats": ["human", "hard"],
    "names": ["Zoë & Co.", "<b>{firm}</b>"],
    "clock": 0,
    "actions": ["0 buy 1", "0 roll"],
}
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def opened(data):
    return catalog.open_record(Record.from_json(json.dumps(data)))


def test_a_record_is_written_as_it_was_read():
    assert json.loads(opened(FULL).record().to_json()) == FULL


def test_the_edition_is_always_written():
    assert json.loads(opened(LEAST).record().to_json()) == LEAST | {"edition": 1, "actions": []}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_reads_the_same_however_an_editor_saved_it(encoding):
    text = json.dumps(FULL, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert Record.from_json(text.encode(encoding)) == Record.from_data(FULL)


def test_case_and_spaces_do_not_matter_in_words():
    untidy = FULL | {"game": " Market", "seats": ["HUMAN", "Hard "], "actions": [" 0  BUY 1", "0\tRoll"]}
    assert opened(untidy).record() == opened(FULL).record()


def test_names_are_short_plain_lines():
    names = opened(LEAST | {"names": [" A\x1b[2J\n b ", "x" * 500]}).names
    assert names == ("A[2J b", "x" * 24)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b" \n", "empty"),
        (b'{"format": 1,\n "ga', "cut short"),
        (b'{"format": 1,\n game}', "line 2, column 2"),
        (b"[" * 100_000, "not a record"),
        (b"[]", "must be an object"),
        (b" " * LARGEST_RECORD + b"{}", "larger than 1 MB"),
        (b'{"seed": 1, "seed": 2}', '"seed" twice'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_record(source, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.from_json(source)


@pytest.mark.parametrize("key", LEAST)
def test_a_missing_key_is_named(key):
    with pytest.raises(BadRecord, match=f"no “{key}”"):
        opened({name: value for name, value in LEAST.items() if name != key})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "novelty": 1}, "newer Small Planet"),
        ({"edition": 2}, "newer Small Planet"),
        ({"game": "chess"}, "game must be one of drawdown, market"),
        ({"players": 7}, "from 2 to 6, not 7"),
        ({"seed": -1}, "seed must be"),
        ({"seed": "7"}, 'not "7"'),
        ({"actoins": []}, 'no field "actoins"'),
        ({"options": {"scrubers": True}}, 'no field "scrubers". Its fields are: scrubbers'),
        ({"options": {"scrubbers": 1}}, "true or false"),
        ({"dice": [1, 7]}, "dice[1]"),
        ({"seats": ["human"]}, "each of the 2 players, not 1"),
        ({"seats": ["human", "expert"]}, "seats[1]"),
        ({"names": ["A", 2]}, "names[1] must be text"),
        ({"clock": float("nan")}, "clock"),
        ({"actions": ["roll"]}, 'Action 1, "roll", is refused'),
        (
            {"position": {"turn": 0}, "actions": ["0 buy 1", "5 roll"]},
            'Action 2, "5 roll", is refused: There is no',
        ),
    ],
)
def test_a_wrong_value_is_refused_with_its_place(changes, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        opened(LEAST | changes)


def test_a_record_made_in_code_has_its_seats_checked_too():
    with pytest.raises(BadRecord, match="each of the 3 players"):
        catalog.open_record(Record("market", 3, 1, seats=("human", "easy")))


def test_options_from_typed_text():
    known = catalog.load("market").rules.options
    typed = {"scrubbers": " On", "minutes": "off", "rounds": "12"}
    assert options.from_texts(known, typed) == {"scrubbers": True, "minutes": 0, "rounds": 12}
    with pytest.raises(BadRecord, match="rounds must be a whole number from 0 to 999"):
        options.from_texts(known, {"rounds": "many"})


def test_action_notation():
    assert Action.parse("1 ask 2 1800") == Action(1, "ask", (2, 1_800))
    assert Action.parse("Table  time") == Action(TABLE, "time")
    for text in ("", "0", "-1 time", "roll 0", "٣ roll"):
        with pytest.raises(IllegalAction, match="as in “0 roll”"):
            Action.parse(text)


def places(value, path=()):
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path, *(place for key, item in inside for place in places(item, (*path, key)))]


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@quick
@given(st.sampled_from(places(FULL)[1:]), any_json)
def test_any_value_anywhere_either_plays_or_is_refused_in_a_sentence(place, value):
    data = holder = json.loads(json.dumps(FULL))
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    try:
        match = opened(data)
    except BadRecord as error:
        assert str(error).endswith(".")
    else:
        assert catalog.open_record(Record.from_json(match.record().to_json())).position() == match.position()
