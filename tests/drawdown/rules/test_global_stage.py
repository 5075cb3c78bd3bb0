import pytest

from game.drawdown.rules import events
from tests.drawdown.specimens import effects, rule
from tests.drawdown.tables import end_round, keep, legal, only, play, refusal, stock

FOUR = [{"card": f"pact-{n}"} for n in range(1, 5)]
OFFER = {"stage": "global", "offered": ["pact-5", "pact-6"]}


def projects(match):
    return [each.card for each in match.view().projects]


@pytest.mark.parametrize(("bands", "count"), list(enumerate([3, 3, 3, 4, 4, 4, 5, 5])))
def test_the_thermometer_sets_the_crises_and_only_the_first_is_face_up(cards, bands, count):
    match = cards.start(bands=bands, ignored=9)
    deck = match.position()["decks"]["crises"]
    end_round(match)
    table = match.view()
    assert match.position()["crises"] == deck[:count]
    assert ([each.card for each in table.crises], table.unknown) == (deck[:1], count - 1)


def test_the_table_keeps_one_of_two_projects_and_the_other_is_discarded(cards):
    match = cards.new()
    first, second = match.view().offered
    assert legal(match) == [f"{seat} keep {card}" for seat in (0, 1) for card in (first, second)]
    play(match, f"1 keep {second}")
    assert (projects(match), match.view().offered, match.view().stage) == ([second], (), "local")
    assert match.position()["discards"]["global"] == [first]


def test_a_new_project_takes_the_next_place(cards):
    match = cards.start(projects=FOUR[:3], **OFFER)
    play(match, "0 keep pact-6")
    assert projects(match) == ["pact-1", "pact-2", "pact-3", "pact-6"]


def test_with_four_projects_the_table_replaces_one_or_declines(cards):
    match = cards.start(projects=FOUR, **OFFER)
    swaps = [f"0 keep pact-{new} pact-{old}" for new in (5, 6) for old in (1, 2, 3, 4)]
    assert legal(match, "0") == [*swaps, "0 decline"]
    play(match, "0 decline")
    assert (projects(match), match.view().stage) == (["pact-1", "pact-2", "pact-3", "pact-4"], "local")
    assert {"pact-5", "pact-6"} <= set(match.position()["discards"]["global"])


def test_a_replaced_project_takes_its_cards_its_rules_and_its_effects_with_it(cards):
    action = {"limit": "once", "effects": effects("add trees")}
    card = {"switch": {"solar": 1}, "rules": [rule("draw", 2)], "each_round": effects("add clean")}
    cards.add("GLOBAL", boon=card | {"action": action})
    laid = [FOUR[0], {"card": "boon", "tucked": ["solar-1"]}, *FOUR[2:]]
    kept, lost = cards.start(projects=laid, **OFFER), cards.start(projects=laid, **OFFER)
    play(kept, "0 decline")
    play(lost, "0 keep pact-5 boon")
    assert (len(kept.view().powers[0].hand), stock(kept, "clean")) == (7, [6, 6])
    assert (len(lost.view().powers[0].hand), stock(lost, "clean")) == (5, [5, 5])
    assert (legal(kept, "0 use boon"), legal(lost, "0 use boon")) == (["0 use boon"], [])
    assert lost.position()["projects"][1] == {"card": "pact-5", "tucked": []}
    assert lost.position()["discards"]["local"] == ["solar-1"]
    assert "boon" in lost.position()["discards"]["global"]


def test_a_project_comes_on_once_when_the_powers_together_have_tucked_enough(cards):
    card = {"on_start": effects("add social", "add trees"), "each_round": effects("add clean")}
    cards.add("GLOBAL", boon={"switch": {"solar": 2, "grid": 1}, **card})
    hands = {"hand": ["solar-1", "wind-1", "solar-3"]}, {"hand": ["solar-2", "grid-1"]}
    match = cards.start(*hands, projects=[{"card": "boon"}], air_capture=0, trees=9)
    early = play(match, "0 tuck solar-1 boon", "1 tuck solar-2 boon", "0 tuck wind-1 boon")
    assert (only(early, events.Met), stock(match, "clean")) == ([], [5, 5])
    late = play(match, "1 tuck grid-1 boon", "0 tuck solar-3 boon")
    assert only(late, events.Met) == [events.Met("boon")]
    assert (stock(match, "social"), stock(match, "clean")) == ([1, 1], [6, 6])
    end_round(match)
    keep(match)
    assert (stock(match, "social"), stock(match, "clean")) == ([1, 1], [7, 7])
    assert match.view().stocks["trees"] == 10


def test_a_project_that_is_not_on_does_nothing_each_round(cards):
    cards.add("GLOBAL", boon={"switch": {"solar": 2}, "each_round": effects("add clean")})
    match = cards.start(stage="global", projects=[{"card": "boon", "tucked": ["solar-1"]}])
    keep(match)
    assert stock(match, "clean") == [5, 5]


def test_each_power_has_its_own_uses_of_a_projects_action(cards):
    cards.add(
        "GLOBAL", club={"switch": {"grid": 2}, "action": {"limit": "grid", "effects": effects("add clean")}}
    )
    match = cards.start({"hand": ["grid-2"]}, projects=[{"card": "club", "tucked": ["grid-1"]}])
    assert refusal(match, "0 use club")
    play(match, "0 tuck grid-2 club", "0 use club", "0 use club", "1 use club")
    assert (stock(match, "clean"), legal(match, "0 use club")) == ([7, 6], [])
    assert legal(match, "1 use club") == ["1 use club"]


def test_a_forecast_project_shows_more_crises_as_soon_as_it_is_on(cards):
    cards.add("GLOBAL", radar={"switch": {"cards": 1}, "rules": [rule("forecast")]})
    match = cards.start(
        {"hand": ["grid-1"]}, projects=[{"card": "radar"}], crises=["lull-1", "lull-2", "lull-3"]
    )
    play(match, "0 tuck grid-1 radar")
    assert ([each.card for each in match.view().crises], match.view().unknown) == (["lull-1", "lull-2"], 1)


def test_spent_decks_of_crises_and_projects_are_made_anew_from_their_discards(cards):
    lulls, pacts = [f"lull-{n}" for n in range(1, 21)], [f"pact-{n}" for n in range(1, 11)]
    match = cards.start(
        projects=FOUR, discards={"crises": lulls[1:], "global": pacts[5:]}, decks={"global": ["pact-5"]},
        seed=3, crises=[],
    )  # fmt: skip
    end_round(match)
    printed = match.position()
    assert sorted(printed["crises"] + printed["decks"]["crises"]) == sorted(lulls)
    assert printed["offered"][0] == "pact-5"
    assert sorted(printed["offered"] + printed["decks"]["global"]) == sorted(pacts[4:])
