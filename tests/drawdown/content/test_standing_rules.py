"""A worked example of every standing rule. `probes.py` says what each figure measures."""

import pytest

from game.drawdown.content.vocabulary import POWER_STOCKS, RESILIENCES
from tests.drawdown.content.probes import Probe
from tests.drawdown.specimens import accepted, challenge, rule
from tests.drawdown.tables import end_round, keep

FACES = [1, 2, 3, 4, 5, 6]
# The rule, what its probe finds with it, and what it finds without.
OWN_RULES = [
    (rule("draw", 2), 7, 5),
    (rule("draw", -9), 0, 5),
    (rule("growth", 1), 3, 2),
    (rule("growth", -3), 0, 2),
    (rule("reserve", 2), 4, 6),
    (rule("reserve", 9), 0, 6),
    (rule("tag", 2, "grid"), 3, 1),
    (rule("ban", 1, "solar"), True, False),
    (rule("spoil"), 0, 2),
    (rule("luck", 2), [3, 4, 5, 6, 6, 6], FACES),
    (rule("luck", -1), [1, 1, 2, 3, 4, 5], FACES),
    *((rule("shield", 2, kind), 4, 6) for kind in RESILIENCES),
]
TABLE_RULES = [
    (rule("shield", 2, "trees"), 4, 6),
    (rule("shield", 9, "oceans"), 0, 6),
    (rule("rolls", 1), 3, 2),
    (rule("rolls", -3), 0, 2),
    (rule("crises", 2), 5, 3),
    (rule("crises", -9), 1, 3),
    (rule("forecast", 1), 2, 1),
    (rule("forecast", 9), 3, 1),
    (rule("forecast", -1), 0, 1),
    (rule("offer", 2), 4, 2),
    (rule("offer", -9), 1, 2),
]
ROUNDS = [(rule("rounds", 2), 8), (rule("rounds", -2), 4)]
GOALS = [("at_most", [True, True, False]), ("at_least", [False, True, True])]
GOAL_STOCKS = [*POWER_STOCKS, "emissions", "resilience", "carbon", "trees", "oceans", "air_capture", "bands"]


def measured(cards, standing, *holder, **seat):
    return getattr(Probe(cards, *holder, **seat), standing["rule"])(standing.get("what"))


@pytest.mark.parametrize(("standing", "found", "usual"), OWN_RULES + TABLE_RULES, ids=str)
def test_a_rule_for_everyone(cards, standing, found, usual):
    cards.add("CHALLENGES", law=challenge(rules=[standing]))
    cards.add("GLOBAL", pact={"switch": {"cards": 1}, "rules": [standing]})
    assert [measured(cards, standing, "law", seat=seat) for seat in (0, 1)] == [found, found]
    assert [measured(cards, standing, "pact", tucked) for tucked in (["society-1"], [])] == [found, usual]


@pytest.mark.parametrize(("standing", "found", "usual"), OWN_RULES, ids=str)
def test_an_individual_rule_touches_only_its_holder(cards, standing, found, usual):
    cards.add("CHALLENGES", law=challenge("individual", rules=[standing]))
    assert [measured(cards, standing, "law", seat=seat) for seat in (0, 1)] == [found, usual]


def test_rules_add_up_across_cards(cards):
    cards.add("CHALLENGES", own=challenge("individual", rules=[rule("draw", 2)]))
    cards.add("CHALLENGES", law=challenge(rules=[rule("draw", -1)]))
    cards.add("GLOBAL", pact={"switch": {"cards": 1}, "rules": [rule("draw", 3)]})
    projects = [{"card": "pact", "tucked": ["wind-1"]}]
    match = cards.start(
        {"communities": 4}, stage="global", projects=projects, options={"challenges": ["own", "law"]}
    )
    keep(match)
    assert [len(power.hand) for power in match.view().powers] == [8, 7]


@pytest.mark.parametrize(("standing", "last"), ROUNDS)
def test_the_last_round_moves(cards, standing, last):
    cards.add("CHALLENGES", law=challenge(rules=[standing]))
    assert measured(cards, standing, "law") == last


@pytest.mark.parametrize("what", GOAL_STOCKS)
@pytest.mark.parametrize(("goal", "wins"), GOALS)
def test_a_goal(cards, goal, wins, what):
    cards.add("CHALLENGES", vow=challenge(rules=[rule(goal, 3, what)]))
    assert [Probe(cards, "vow").wins(what, count) for count in (2, 3, 4)] == wins


@pytest.mark.parametrize(("scope", "wins"), [("individual", True), ("group", False)])
@pytest.mark.parametrize(("goal", "partner"), [("at_most", 6), ("at_least", 4)])
def test_a_group_goal_binds_each_power_and_an_individual_one_its_holder(cards, scope, wins, goal, partner):
    cards.add("CHALLENGES", vow=challenge(scope, rules=[rule(goal, 5, "clean")]))
    match = cards.start({}, {"clean": partner}, air_capture=1, options={"challenges": ["vow"]})
    end_round(match)
    assert bool(match.outcome()) == wins


def test_every_rule_that_the_readers_accept_has_an_example():
    own = {standing["rule"] for standing, *_found in OWN_RULES}
    shared = own | {standing["rule"] for standing, *_found in TABLE_RULES}
    shields = {
        standing["what"] for standing, *_found in OWN_RULES + TABLE_RULES if standing["rule"] == "shield"
    }
    assert accepted("GLOBAL", {"switch": {"cards": 1}, "rules": [rule("?")]}) == shared
    assert accepted("CHALLENGES", challenge(rules=[rule("?")])) == {*shared, "rounds", *dict(GOALS)}
    assert accepted("CHALLENGES", challenge("individual", rules=[rule("?")])) == {*own, *dict(GOALS)}
    assert accepted("CHALLENGES", challenge(rules=[rule("shield", 1, "?")])) == shields
    assert accepted("CHALLENGES", challenge(rules=[rule("at_most", 1, "?")])) == set(GOAL_STOCKS)
