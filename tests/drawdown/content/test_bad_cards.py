"""Each kind of fault in the data is refused at load, with its card and its field."""

import copy
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.errors import BadRecord
from game.drawdown import definition
from game.drawdown.content import deck_reader
from tests.core.formats.test_record import any_json, places
from tests.drawdown.specimens import (
    FIGURES,
    TRACKS,
    challenge,
    crisis,
    effect,
    effects,
    project,
    read,
    roll,
    rule,
)
from tests.drawdown.tables import holding

IDLE = "has no meaning here"
PACT = {"switch": {"cards": 1}}
FAULTS = {
    "LOCAL": [
        (project(title=" "), "title must not be empty"),
        (project(title=None), "title must be text"),
        (project(text="Add 1."), 'The card has no field "text"'),
        (project(power="us"), 'The card has no field "power"'),
        (project(tags=[]), "tags must name 1 to 3"),
        (project(tags=["grid"] * 4), "tags must name 1 to 3"),
        (project(tags=["coal"]), "tags[0] must be one of"),
        (project(limit="twice"), "limit must be one of"),
        (project(needs={"cards": 1}), 'needs has no field "cards"'),
        (project(needs={"grid": 0}), "needs.grid must be a whole number"),
        (project(needs={"grid": 2, "wind": 2}), "needs must come to 3 tags at most"),
        (project(cost={"dirty": 1}), 'cost has no field "dirty"'),
        (project(cost={"cards": 3}), "cost.cards must be a whole number from 1 to 2"),
        (project(cost={"demand": -1}), "cost.demand must be a whole number"),
        (project(cost={"tag": "grid"}), "cost.tag needs cost.cards"),
        (project(cost={"cards": 1, "tag": "coal"}), "cost.tag must be one of"),
        (project(effects=[]), "effects must not be empty"),
        (project(effects={}), "effects must be a list"),
        (project(effects=["draw"]), "effects[0] must be an object"),
        (project("draw", "discard"), "effects[1].do must be one of"),
        (project("add"), "effects[0].what must be one of"),
        (project("remove bands"), "effects[0].what must be one of"),
        (project("send dirty"), "effects[0].what must be one of"),
        (project("draw solar"), f"effects[0].what {IDLE}"),
        (project("draw 0"), "effects[0].amount must be a whole number from 1"),
        (project(effect("draw", amount=1.5)), "effects[0].amount must be a whole number"),
        (project(effect("draw", per="tree")), "effects[0].per must be one of"),
        (project(effect("draw", per="band", every=0)), "effects[0].every must be a whole number"),
        (project(effect("draw", every=2)), f"effects[0].every {IDLE}"),
        (project(effect("draw", plus=1)), f"effects[0].plus {IDLE}"),
        (project(effect("draw", less="social")), 'effects[0] has no field "less"'),
        (project(effect("draw", who="us")), "effects[0].who must be one of"),
        (project(effect("add trees", who="partner")), f"effects[0].who {IDLE}"),
        (project(effect("send clean", who="all")), f"effects[0].who {IDLE}"),
        (project(effect("draw", bonus={"grid": 1})), "effects[0].with belongs in needs"),
        (project("draw", effect("draw", bonus={"coal": 1})), 'effects[1].with has no field "coal"'),
        (project("pass 2"), f"effects[0].amount {IDLE}"),
        (project(effect("pass", per="grid")), f"effects[0].per {IDLE}"),
        (project("pass", "pass"), "effects may pass one card at most"),
        (project(effect("draw", outcomes=[])), f"effects[0].outcomes {IDLE}"),
        (project("roll"), "effects[0].outcomes must be a list"),
        (project(roll((5, "draw"))), "effects[0].outcomes must end at 6"),
        (project(roll((3,), (3,), (6,))), "effects[0].outcomes[1].up_to must be a whole number from 4"),
        (project(roll((6, "roll"))), "effects[0].outcomes[0].effects[0].do must be one of"),
    ],
    "STARTING": [
        (project(), "power must be one of"),
        (project("pass", power="solo"), "effects need a partner"),
    ],
    "GLOBAL": [
        ({"rules": [rule("draw")]}, "switch must be an object"),
        ({"switch": {}, "rules": [rule("draw")]}, "switch is empty"),
        (PACT, "The card has no action, on_start, each_round or rules"),
        (PACT | {"action": {"needs": {}}}, 'action has no field "needs"'),
        (PACT | {"action": {"limit": "unlimited", "effects": effects("pass")}}, "action.limit is unlimited"),
        (PACT | {"each_round": effects("add resilience")}, "each_round[0].what must be one of"),
        (PACT | {"on_start": effects(effect("draw", per="grid"))}, "on_start[0].per must be one of band"),
        (PACT | {"rules": [rule("rounds")]}, "rules[0].rule must be one of"),
        (PACT | {"rules": [rule("draw", 0)]}, "rules[0].amount cannot be 0"),
        (PACT | {"rules": [rule("reserve", -1)]}, "rules[0].amount cannot be -1"),
        (PACT | {"rules": [rule("tag")]}, "rules[0].what must be one of"),
        (PACT | {"rules": [rule("luck", 1, "grid")]}, f"rules[0].what {IDLE}"),
    ],
    "CRISES": [
        (crisis("discard", target="us"), "target must be an object"),
        (crisis("discard", target={}), "target must have either most or least"),
        (crisis("discard", target={"most": "trees"}), "target.most must be one of"),
        (crisis("draw"), "effects[0].do must be one of"),
        (crisis("remove resilience"), "effects[0].what must be one of"),
        (crisis(effect("discard", who="all")), 'effects[0] has no field "who"'),
        (crisis(effect("remove trees", less="social")), f"effects[0].less {IDLE}"),
        (crisis("discard", relief={"needs": {"grid": 1}}), "relief.does must be one of"),
        (crisis("discard", relief={"needs": {}, "does": "halve"}), "relief.needs is empty"),
    ],
    "CHALLENGES": [
        (challenge(kind="odd"), "kind must be one of"),
        (challenge("pair"), "scope must be one of"),
        (challenge(icon="no-such-icon"), 'icon names "no-such-icon"'),
        (challenge(), "The card has no on_start, each_round or rules"),
        (challenge("individual", on_start=effects("add trees")), "on_start of an individual challenge"),
        (challenge("individual", rules=[rule("rolls")]), "rules[0].rule must be one of"),
        (challenge("individual", rules=[rule("shield", 1, "trees")]), "rules[0].what must be one of"),
        (challenge(rules=[rule("at_most", -1, "dirty")]), "rules[0].amount cannot be -1"),
    ],
}
ONE_CARD = {"cards": 1}
LOOPS = {
    "free": project("add clean"),
    "demand has no end": project("add clean", cost={"demand": 1}),
    "makes its own price": project("add clean 2", cost={"clean": 1}),
    "makes another card's price": project("add social", cost={"clean": 1}),
    "undoes its price": project("remove demand", cost={"demand": 1}),
    "feeds another card": project("remove dirty", "add waste"),
    "lost resilience makes communities": project("remove communities", "remove social"),
    "lost trees make communities": project("remove communities", "remove trees"),
    "a track makes communities": project("remove communities", "advance amazon"),
    "the die feeds it": project("remove dirty", roll((6, "add dirty"))),
    "back and forth": project("send clean"),
    "a card back and forth": project("pass"),
    "redraws its cost": project("draw", cost=ONE_CARD),
    "partners draw for each other": project(effect("draw", who="partner"), cost=ONE_CARD),
    "searches for its cost": project("search solar 9", cost=ONE_CARD),
    "a bonus redraws": project("add clean", effect("draw", bonus={"grid": 3}), cost=ONE_CARD),
    "the die redraws": project(roll((5,), (6, "draw 9")), cost=ONE_CARD),
}


@pytest.mark.parametrize(
    ("deck", "card", "cause"), [(deck, *fault) for deck, faults in FAULTS.items() for fault in faults]
)
def test_a_wrong_card(deck, card, cause):
    with pytest.raises(BadRecord, match=re.escape(f"specimens, card “odd”: {cause}")):
        read(deck, {"odd": card})


@pytest.mark.parametrize("name", LOOPS)
def test_an_action_that_could_run_for_ever(name):
    with pytest.raises(BadRecord, match="“odd”: limit is unlimited, but the action uses nothing up"):
        read("LOCAL", {"odd": LOOPS[name] | {"limit": "unlimited"}})


@pytest.mark.parametrize("seed", range(5))
def test_a_table_of_engines_that_feed_each_other_runs_dry(cards, seed):
    engines = [
        project("add dirty 3", effect("add waste", who="all"), cost=ONE_CARD, limit="unlimited"),
        project(effect("remove dirty", who="anyone"), cost={"demand": 1}, limit="unlimited"),
        project(effect("remove emissions", who="all"), "remove dirty", limit="unlimited"),
        project(effect("draw 2", who="all"), limit="energy"),
        project("pass", "draw", limit="energy"),
    ]
    names = [[f"engine-{seat}-{n}" for n in range(5)] for seat in (0, 1)]
    cards.add("LOCAL", **{name: card for own in names for name, card in zip(own, engines, strict=True)})
    match = cards.start(*({"stacks": [[name] for name in own]} for own in names), seed=seed)
    while uses := [action for action in match.legal() if action.verb == "use"]:
        match.play(uses[seed * len(match.steps) % len(uses)])
        assert len(match.steps) < 200
    assert len(match.steps) > 20


def test_a_card_passed_on_brings_no_fresh_uses_of_one_already_placed(cards):
    cards.add("LOCAL", post=project("pass"), back=project("pass"))
    match = cards.start(holding("post", hand=["wind-1"]), holding("back"))
    for _move in range(2):
        match.play(next(action for action in match.legal() if action.verb == "use"))
    assert [action for action in match.legal() if action.verb == "use"] == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({}, "local.json must be a list"),
        (["card"], "local.json[0] must be an object"),
        ([project()], "local.json[0].id must be text"),
        ([project(id="Big Dam", title="Dam")], "“Big Dam”: id must be lower-case"),
        ([project(id="7", title="Dam")], "“7”: id must be lower-case"),
        (
            [project(id="dam", title="Dam")] * 2,
            "“dam”: id must be lower-case words joined by hyphens, and used once",
        ),
    ],
)
def test_a_wrong_deck(source, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        deck_reader.deck("local.json", source, deck_reader.local_project)


def test_an_id_in_two_decks():
    with pytest.raises(BadRecord, match="“dam”: id is used in two decks"):
        deck_reader.check_ids(["dam", "wall"], ["dam"])


def test_broken_json(monkeypatch, tmp_path):
    (tmp_path / "local.json").write_text('[\n {"id" "dam"}]')
    monkeypatch.setattr(deck_reader, "resource", lambda *parts: tmp_path / parts[-1])
    with pytest.raises(BadRecord, match=r"local\.json goes wrong at line 2, column 8"):
        deck_reader.data("local.json")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ([], "tracks.json must be an object"),
        (dict(reversed(TRACKS.items())), "must have these tracks, in this order: weather, arctic"),
        (TRACKS | {"amazon": {"tips": [1, 3]}}, "amazon.tips[0] must be a whole number from 2"),
        (TRACKS | {"amazon": {"tips": [4, 3]}}, "amazon.tips must be rising"),
        (TRACKS | {"amazon": {"tips": []}}, "amazon.tips must be rising"),
        (TRACKS | {"amazon": {"tips": [2], "effects": effects("advance amazon")}}, "amazon.effects[0].do"),
    ],
)
def test_wrong_tracks(source, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        deck_reader.tracks("tracks.json", source)


ALL = ("china", "europe", "majority", "us", "solo")
GONE = object()


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("figures us", GONE, "powers.json lacks us"),
        ("figures mars", FIGURES, 'powers.json has no field "mars"'),
        ("figures us growth", GONE, "powers.json, us lacks growth"),
        ("figures us hand", [], 'powers.json, us has no field "hand"'),
        ("figures us emissions waste", GONE, "powers.json, us.emissions lacks waste"),
        ("figures europe clean", -1, "powers.json, europe.clean must be a whole number"),
        ("figures solo communities", 12, "powers.json, solo.communities must be a whole number from 0 to 11"),
        ("short table", GONE, "short.json lacks table"),
        ("short powers solo", GONE, "short.json, powers lacks solo"),
        ("short table band", 2, 'short.json, table has no field "band"'),
        ("short table round", 7, "short.json, table.round must be a whole number from 1 to 6"),
        ("short table cubes", 5, "short.json, table.cubes must be a whole number from 0 to 4"),
        ("short powers us dirty", "2", "short.json, us.dirty must be a whole number"),
        ("short powers us hand", ["dam"], 'short.json, us.hand[0] names "dam"'),
        ("short powers us hand", ["china-0"], "short.json: The position has “china-0” twice"),
        ("short powers solo hand", ["post"], "short.json: “post” needs a partner"),
    ],
)
def test_wrong_figures(cards, place, value, cause):
    cards.add("LOCAL", post=project("pass"))
    files = holder = {
        "figures": {name: copy.deepcopy(FIGURES) for name in ALL},
        "short": {"table": {}, "powers": {name: {} for name in ALL}},
    }
    cards.change(powers=files["figures"], short_game=files["short"])
    cards.new()
    *path, last = place.split()
    for key in path:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    cards.change(powers=files["figures"], short_game=files["short"])
    with pytest.raises(BadRecord, match=re.escape(cause)):
        definition.edition(cards.content)


def test_a_power_with_six_starting_projects(cards):
    cards.add("STARTING", sixth=project(power="us"))
    with pytest.raises(BadRecord, match=r"starting\.json must have 5 cards for us"):
        definition.edition(cards.content)


FULL = {
    "LOCAL": project(
        effect("add clean 2", per="grid", every=2, plus=1, who="all"), roll((6, "draw"), bonus={"grid": 1}),
        needs={"wind": 1}, cost={"cards": 1, "tag": "grid"},
    ),
    "GLOBAL": PACT | {"action": {"limit": "once", "effects": effects("draw")}, "rules": [rule("luck")]},
    "CRISES": crisis("discard", target={"most": "dirty"}, relief={"needs": {"grid": 1}, "does": "halve"}),
    "CHALLENGES": challenge(on_start=effects("draw"), rules=[rule("at_most", 1, "dirty")]),
}  # fmt: skip


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from([place for place in places(FULL) if len(place) > 1]), any_json)
def test_any_value_anywhere_in_a_card_is_read_or_refused_by_name(place, value):
    data = holder = copy.deepcopy(FULL)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    try:
        assert list(read(place[0], {"odd": data[place[0]]})) == ["odd"]
    except BadRecord as error:
        assert re.fullmatch(r"specimens, card “odd”: .+\.", str(error), re.DOTALL)
