"""The Terraform and Set phases."""

import pytest

from game.core.actions import Action
from game.terraform.rules.card_effects import after
from tests.terraform.tables import FORESTS, LAKES, being, land, play, refusal, shaping, told


def test_cards_go_round_one_at_a_time_until_each_has_used_its_plays():
    match = shaping(
        {"hand": FORESTS, "reached": 3}, {"hand": FORESTS}, {"hand": FORESTS, "reached": 1}, first=1
    )
    order = []
    while match.view().phase == "terraform":
        order += match.actors()
        play(match, f"{order[-1]} play forest d{len(order)}")
    assert order == [1, 2, 0, 2, 0, 0]


@pytest.mark.parametrize(
    ("reached", "plays", "cards", "moves"),
    [(0, 1, 4, 2), (1, 2, 4, 2), (2, 2, 4, 3), (3, 3, 5, 3), (4, 3, 5, 4), (5, 3, 5, 4)],
)
def test_the_table_of_rewards(reached, plays, cards, moves):
    match = shaping({"hand": FORESTS, "reached": reached}, {"hand": []})
    play(match, *(f"0 play forest d{rank + 1}" for rank in range(plays)))
    assert (match.view().phase, len(being(match).hand), match.view().moves_left) == ("movement", cards, moves)


def test_terrain_goes_on_any_free_space_and_discards_what_it_replaces():
    match = shaping({"hand": FORESTS, "at": "d4"}, terrain=land(lake="b4 c5"), tapped=["c5"])
    places = {action.args[1] for action in match.legal()}
    assert len(places) == 46
    assert {"a1", "b4"} <= places
    assert told(match, play(match, "0 play forest b4")) == "Circle replaces the lake on b4 with a forest."
    table = match.view()
    assert (table.terrain["b4"], table.discards, table.tapped) == ("forest", ("lake",), {"b4", "c5"})


@pytest.mark.parametrize(("fading", "boosts", "discards"), [(False, {"d4"}, ()), (True, set(), ("boost",))])
def test_a_boost_outlasts_its_terrain_unless_boosts_fade(fading, boosts, discards):
    match = shaping(
        {"hand": FORESTS}, terrain=land(lake="d4"), boosts=["d4"], options={"fading_boosts": fading}
    )
    assert ("The boost on d4 fades" in told(match, play(match, "0 play forest d4"))) == fading
    assert (match.view().boosts, match.view().discards) == (boosts, ("lake", *discards))


def test_a_boost_taps_its_space():
    match = shaping(
        {"hand": ["boost"]}, {"hand": LAKES}, terrain=land(forest="d4"), actions=["0 play boost d4"]
    )
    assert match.view().boosts == match.view().tapped == {"d4"}


def test_reach_counts_straight_steps_and_spares_transformations():
    match = shaping({"hand": ["lake", "boost", "blue"]}, terrain=land(forest="b2 b3"), options={"reach": 2})
    lakes = [f"0 play lake {space}" for space in ("a2", "a3", "b1", "b2", "c1")]
    assert set(map(str, match.legal())) == {*lakes, "0 play boost b2", "0 play blue 0", "0 play blue 1"}


def test_with_no_playable_card_any_card_is_discarded_for_the_play():
    walls = land(lake="a2 b1")
    match = shaping({"hand": ["lake", "boost"]}, terrain=walls, tapped=list(walls), options={"reach": 1})
    assert set(map(str, match.legal())) == {"0 discard lake", "0 discard boost"}
    assert "discards “Boost”" in told(match, play(match, "0 discard boost"))
    assert (being(match).hand, match.view().discards, match.actors()) == (("lake",), ("boost",), [1])


def test_a_colour_can_change_many_times_in_a_phase():
    match = shaping({"hand": ["blue"]}, {"hand": ["yellow"]})
    assert told(match, play(match, "0 play blue 0")) == "Circle turns blue."
    assert told(match, play(match, "1 play yellow 0")).startswith("Moon turns Circle yellow.")
    assert (being(match).colour, match.view().discards) == ("yellow", ("blue", "yellow"))


def test_the_set_phase_untaps_and_deals_one_at_a_time_from_the_first_player():
    match = shaping(
        {"hand": ["lake"] * 3},
        {"hand": ["lake"] * 3},
        first=1,
        deck=["red", "blue", "green", "yellow"],
        actions=["1 play lake d4", "0 play lake d5"],
    )
    assert being(match, 1).hand == ("lake", "lake", "red", "green")
    assert being(match, 0).hand == ("lake", "lake", "blue", "yellow")
    assert not match.view().tapped


def test_the_discards_are_shuffled_when_the_deck_runs_out():
    rest = (
        ["forest"] * 16 + ["lake"] * 16 + ["mountain", "desert"] * 20 + ["green", "red", "yellow", "blue"] * 4
    )
    match = shaping({"hand": FORESTS}, {"hand": LAKES}, discards=rest + ["boost"] * 4)
    assert match.position()["deck"] == ["boost"]
    assert "the discards are shuffled" in told(match, play(match, "0 play forest d4", "1 play lake d5"))
    assert (being(match).hand[-1], being(match, 1).cards) == ("boost", 4)
    assert (len(match.position()["deck"]), match.view().discards) == (91, ())
    assert match.position()["deck"][:15] != ["forest"] * 15


def test_after_previews_a_card_on_a_copy():
    match = shaping({"hand": ["blue", "lake"]}, {"at": "d4"}, terrain=land(mountain="d4"))
    view = match.view(0)
    stunned, flooded = (after(view, Action.parse(text)) for text in ("0 play blue 1", "0 play lake a2"))
    assert (stunned.beings[1].colour, stunned.beings[1].stunned) == ("blue", True)
    assert (flooded.terrain["a2"], flooded.tapped, flooded.beings[0].hand) == ("lake", {"a2"}, ("blue",))
    assert view == match.view(0)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("0 play forest c3", "Space c3 is tapped: it has already had a card this round."),
        ("0 play boost c3", "Space c3 is tapped: it has already had a card this round."),
        ("0 play forest a2", "Moon is standing on a2, so no card can go there."),
        ("0 play boost a2", "Moon is standing on a2, so no card can go there."),
        ("0 play forest a1", "Circle is standing on a1, so no card can go there."),
        ("0 play forest d3", "Space d3 is out of reach. It is 5 steps away, and your cards reach 4 steps."),
        ("0 play boost b1", "A boost needs terrain to lie on, and b1 is bare."),
        ("0 play boost b2", "Space b2 already has a boost, and can hold only one."),
        ("0 play lake b1", "You have no “Lake” card in your hand."),
        ("0 play swamp b1", "There is no such card."),
        ("0 play forest h1", "That is not a space."),
        ("0 play forest 1", "That is not a space."),
        ("0 play red b1", "That card goes on a being. Give its seat, from 0 to 1."),
        ("0 play red 2", "That card goes on a being."),
        ("0 play forest", "That action is written “SEAT play CARD PLACE”."),
        ("table play forest b1", "That action is written"),
        ("0 discard boost", "You may discard only when none of your cards can be played."),
        ("0 step b1", "This is the Terraform phase, so play a card."),
        ("0 colour red", "A being chooses its colour only at the start and at destination 5."),
        ("0 pass", "This game has no such action."),
        ("1 play lake b1", "It is Circle's turn."),
        ("1 play desert b1", "It is Circle's turn."),
    ],
)
def test_a_refusal_names_its_cause(action, cause):
    match = shaping(
        {"hand": ["forest", "boost", "red"]},
        {"at": "a2", "hand": LAKES},
        terrain=land(desert="a2 b2 c3"),
        boosts=["b2"],
        tapped=["c3"],
        options={"reach": 4},
    )
    assert refusal(match, action).startswith(cause)
