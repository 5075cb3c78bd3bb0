import copy
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.actions import Action
from game.core.errors import BadRecord, IllegalAction
from game.core.formats.record import Record
from tests.core.formats.test_record import any_json, places
from tests.drawdown.conformance import components
from tests.drawdown.specimens import PLAIN, challenge, effects, project, rule
from tests.drawdown.tables import change, flat, holding, new

PRINTED_ONLY = ("challenges", "drawdown", "owed")
FULL = {
    "format": 1, "game": "drawdown", "players": 2, "seed": 7, "dice": [2],
    "options": {
        "powers": ["us", "china"], "short": False, "harder": "group", "challenges": ["easier-group-1"],
    },
    "position": {
        "stage": "local", "round": 2, "bands": 1, "cubes": 2, "recent": 1, "trees": 9, "oceans": 5,
        "air_capture": 1, "tally": 4, "ignored": 1, "tracks": {"amazon": 2}, "offered": [],
        "crises": ["lull-1", "lull-2"], "behind_crises": [["grid-1"]],
        "projects": [{"card": "pact-1", "tucked": ["grid-2"]}],
        "decks": {"local": ["grid-3"]}, "discards": {"crises": ["lull-3"]},
        "powers": [
            holding("wind-1", "wind-2", name="us", hand=["wind-3"], used={"wind-1": 1}, growth=1),
            {"done": True, "dirty": 3, "emissions": {"waste": 2}, "resilience": {"social": 1}},
        ],
    },
}  # fmt: skip
quick = settings(
    max_examples=300, deadline=None, derandomize=True, database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)  # fmt: skip


def settable(printed):
    return {
        key: [settable(power) for power in value] if key == "powers" else value
        for key, value in printed.items()
        if key not in PRINTED_ONLY
    }


def test_a_position_changes_only_what_it_names(cards):
    laid = cards.new(
        position={"trees": 3, "tracks": {"arctic": 2}, "powers": [{}, {"emissions": {"waste": 2}}]}
    )
    assert change(flat(cards.new()), flat(laid)) == {"trees": -8, "arctic": 2, "1 waste": 2}
    assert all(laid.position()[key] == cards.new().position()[key] for key in ("crises", "offered", "decks"))


def test_the_local_stage_begins_after_the_draw_unless_a_hand_is_named(cards):
    powers = [{"communities": 4}, {"hand": ["wind-1"]}]
    first, second = (
        cards.new(position={"stage": "local", "powers": powers, "decks": {"local": ["grid-1"]}}).view().powers
    )
    assert (len(first.hand), first.hand[0], second.hand) == (4, "grid-1", ("wind-1",))


def test_a_card_that_the_seed_dealt_gives_way_to_the_position(cards):
    cards.add("CHALLENGES", gift=challenge(on_start=effects("draw 2")))
    dealt = cards.new(challenges=["gift"]).position()
    tops = {"crises": dealt["crises"][:1], "global": dealt["offered"][:1]}
    taken = dealt["powers"][1]["hand"][0]
    printed = cards.new(position={"decks": tops, "powers": [holding(taken)]}, challenges=["gift"]).position()
    assert {name: printed["decks"][name][:1] for name in tops} == tops
    assert (len(printed["crises"]), len(printed["offered"]), len(printed["powers"][1]["hand"])) == (3, 2, 2)
    assert components(printed, cards.content) == components(dealt, cards.content)


def test_a_forecast_project_that_is_laid_on_shows_its_crises(cards):
    cards.add("GLOBAL", radar={"switch": {"cards": 1}, "rules": [rule("forecast")]})
    assert len(cards.new(position={"projects": [{"card": "radar", "tucked": ["grid-1"]}]}).view().crises) == 2


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"stage": "crisis"}, "position.stage must be one of global, local"),
        ({"drawdown": True}, 'position has no field "drawdown"'),
        ({"round": 7}, "position.round must be a whole number from 1 to 6"),
        ({"bands": 8}, "position.bands must be a whole number from 0 to 7"),
        ({"cubes": 10}, "position.cubes must be a whole number from 0 to 9"),
        ({"bands": 3, "tally": 3}, "position.tally must be a whole number from 4 to 5"),
        ({"trees": -1}, "position.trees"),
        ({"tracks": {"amazon": 5}}, "position.tracks.amazon must be a whole number from 0 to 4"),
        ({"tracks": {"moon": 1}}, 'no field "moon"'),
        ({"crises": ["pact-1"]}, 'position.crises[0] names "pact-1"'),
        ({"crises": ["lull-1", "lull-1"]}, "“lull-1” twice"),
        ({"crises": [], "behind_crises": [[]]}, "more entries than there are crises"),
        ({"projects": [{"card": f"pact-{n}"} for n in range(1, 6)]}, "more than 4 global projects"),
        ({"projects": [{}]}, "position.projects[0].card must be text"),
        ({"projects": [{"card": "pact-1"}], "offered": ["pact-1"]}, "“pact-1” twice"),
        ({"offered": []}, "on offer in the Global stage"),
        ({"discards": {"global": list(PLAIN["GLOBAL"])}}, "on offer in the Global stage"),
        ({"stage": "local", "offered": ["pact-1"]}, "on offer in the Global stage"),
        ({"decks": {"local": ["us-0"]}}, "position.decks.local[0]"),
        ({"decks": {"local": ["grid-1"]}, "discards": {"local": ["grid-1"]}}, "“grid-1” twice"),
        ({"powers": [{}, {}, {}]}, "3 powers, but the game has 2"),
        ({"powers": [{"name": "us"}]}, "position.powers[0].name must be one of china"),
        (
            {"powers": [{}, {"communities": 12}]},
            "position.powers[1].communities must be a whole number from 0 to 11",
        ),
        ({"powers": [{"emissions": {"social": 1}}]}, 'no field "social"'),
        ({"powers": [{"stacks": [[]]}]}, "must have 5 stacks"),
        ({"powers": [{"hand": ["us-0"]}]}, "“us-0” twice"),
        ({"powers": [{"used": {"lull-1": 1}}]}, 'position.powers[0].used names "lull-1"'),
        ({"powers": [{"done": True}]}, "done only in the Local stage"),
        ({"stage": "local", "powers": [{"done": True}] * 2}, "while another is not"),
    ],
)
def test_an_impossible_position_is_refused(cards, position, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        cards.new(position=position)


def test_solo_cannot_be_given_a_card_that_needs_a_partner(cards):
    cards.add("LOCAL", post=project("pass"))
    with pytest.raises(BadRecord, match="“post” needs a partner"):
        cards.new(1, position={"powers": [{"hand": ["post"]}]})


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "options", [{}, {"short": True}, {"harder": "group", "different": "individual"}], ids=str
)
def test_a_printed_position_lays_back_over_a_new_game(players, options):
    match = new(players, seed=players, seats=["random"] * players, **options)
    while not match.outcome():
        printed = match.position()
        if printed["stage"] != "crisis":
            again = new(players, seed=players, position=json.loads(json.dumps(settable(printed))), **options)
            assert (again.position(), again.legal()) == (printed, match.legal())
        match.play(match.bot_action())


def test_every_field_is_printed_as_it_was_set(cards):
    printed = cards.open(Record.from_data(FULL)).position()
    wanted = FULL["position"]
    nested = ("tracks", "decks", "discards", "powers")
    assert set(wanted) == set(settable(printed))
    assert all(printed[key] == wanted[key] for key in wanted if key not in nested)
    assert printed["powers"][0] == printed["powers"][0] | wanted["powers"][0]


words = st.sampled_from(
    ["wind-1", "wind-3", "grid-3", "lull-1", "pact-1", "us-0", "global", "china", "group"]
)


@quick
@given(
    st.sampled_from([place for place in places(FULL) if place[:1] in (("options",), ("position",))]),
    any_json | words | st.integers(-1, 13) | st.lists(words, max_size=2),
)
def test_any_value_anywhere_is_refused_in_a_sentence_or_plays_to_an_end(cards, place, value):
    data = holder = copy.deepcopy(FULL)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    try:
        match = cards.open(Record.from_data(data))
    except BadRecord as error:
        assert str(error).endswith(".")
        return
    dealt = components(match.position(), cards.content)
    while not match.outcome():
        match.play(next((action for action in match.legal() if action.verb == "done"), match.legal()[0]))
    assert components(match.position(), cards.content) == dealt == dealt | {"repeats": 0, "debts": []}


@quick
@given(
    st.sampled_from(["keep", "decline", "use", "cover", "tuck", "done", "resume", "discard"]),
    st.lists(words | st.sampled_from(["0", "1", "5", "-1", "waste", "{card}", "９"]), max_size=4),
    st.sampled_from(["table", "0", "1", "2"]),
)
def test_any_words_are_a_listed_action_or_refused_in_a_sentence(cards, verb, args, seat):
    match = cards.open(Record.from_data(FULL))
    action, before = Action.parse(" ".join([seat, verb, *args])), match.position()
    if action in match.legal():
        assert match.play(action)
    else:
        with pytest.raises(IllegalAction, match=r"\.$"):
            match.play(action)
        assert match.position() == before
