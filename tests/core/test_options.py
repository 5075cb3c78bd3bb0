"""Options that are words, and options that say what each seat plays."""

import re

import pytest

from game import catalog
from game.core import checks, options
from game.core.errors import BadRecord
from game.core.formats.record import Record
from game.core.options import OneOf, SomeOf

KNOWN = {"size": OneOf(("small", "large")), "crew": SomeOf(("cook", "mate", "pilot"))}


def test_defaults_are_the_first_word_and_no_words():
    first = options.complete(KNOWN, {})
    assert first == {"size": "small", "crew": []}
    first["crew"].append("cook")
    assert options.complete(KNOWN, {})["crew"] == []


def test_words_keep_their_order_and_lose_their_case_and_spaces():
    wanted = {"size": "large", "crew": ["pilot", "cook"]}
    assert options.complete(KNOWN, {"size": " Large", "crew": ["PILOT", "cook "]}) == wanted
    assert options.from_texts(KNOWN, {"size": "LARGE ", "crew": "Pilot, cook"}) == wanted
    assert options.from_texts(KNOWN, {"crew": " "}) == {"crew": []}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"size": "huge"}, 'size must be one of small, large, not "huge".'),
        ({"size": ["small"]}, 'size must be one of small, large, not ["small"].'),
        ({"crew": "cook"}, 'crew must be a list, not "cook".'),
        ({"crew": ["cook", 2]}, "crew[1] must be one of cook, mate, pilot, not 2."),
        ({"crew": ["mate", "cook", " Cook"]}, 'crew names "cook" twice.'),
    ],
)
def test_a_wrong_word_is_refused_with_its_place(given, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        options.complete(KNOWN, given)


def test_each_item_of_a_list_has_a_place():
    assert checks.each(["a", 2], "dice") == [("dice[0]", "a"), ("dice[1]", 2)]


@pytest.mark.parametrize(
    ("game", "given", "seats"),
    [
        ("market", {"scrubbers": True}, None),
        ("drawdown", {}, None),
        ("drawdown", {"powers": []}, None),
        ("drawdown", {"powers": ["us", "china", "europe"]}, 3),
    ],
)
def test_roles_ask_for_a_number_of_seats(game, given, seats):
    assert catalog.load(game).rules.seats_asked(given) == seats


def test_a_match_has_the_settled_options_and_its_record_the_given_ones():
    match = catalog.open_record(Record("drawdown", 2, 1))
    assert (match.options["powers"], match.record().options) == (["china", "us"], {})
    assert catalog.load("market").rules.settled(3, {"rounds": 4}) == {"rounds": 4}


def test_seats_are_named_after_their_roles_unless_they_have_names():
    record = Record("drawdown", 3, 1, options={"powers": ["us", "majority", "china"]}, names=("", "", "Bo"))
    assert catalog.open_record(record).names == ("US", "Majority World", "Bo")
