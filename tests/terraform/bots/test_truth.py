"""Hints, previews and refusals are true of the move, and name seats as the players do."""

from collections import Counter
from dataclasses import replace

import pytest

from game import catalog
from game.core.actions import Action
from game.core.formats.record import Record
from game.core.luck import Stream
from game.core.thinking import conclude
from game.terraform.content.board import SPACES
from game.terraform.rules import walks
from game.terraform.rules.next_walk import prospect
from game.terraform.table import narration
from game.terraform.table.draft import Draft
from tests.repetition import repeats
from tests.terraform.bots.claims import NAMES, assert_true_of
from tests.terraform.conformance import permute_secrets
from tests.terraform.tables import land, moving, play, shaping

VARIANTS = ({}, {"pairs": True}, {"fading_boosts": True, "reach": 2}, {"reach": 1, "open_hands": True})
SEEDS = [0, 6, 7, 9, *repeats(2, 3, 4, 12, 15)]


def named(match):
    record = match.record()
    return catalog.open_record(replace(record, names=NAMES[: record.players]))


def a_game(seed):
    players = 2 + seed % 3
    options = VARIANTS[seed % len(VARIANTS)]
    return named(
        catalog.open_record(Record("terraform", players, seed, options=options, seats=("easy",) * players))
    )


def hint_for(match, bot_plays=None):
    """The real hint; or the one that comes of a bot which would play that."""
    seat = match.view().turn

    def consult(_view):
        yield
        return Action.parse(bot_plays)

    return conclude(
        match.game.advise(match.view(seat), seat, match.names, consult) if bot_plays else match.hint(seat)
    )


def check_previews(match, stream):
    seat = match.view().turn
    blank = Draft(match.view(seat))
    if blank.due == "step":
        draft = replace(blank, target=stream.choice(sorted(blank.walks(seat))))
        return assert_true_of(match, draft.actions, narration.walk(draft.walk))
    if blank.due in ("colour", "discard"):
        return []
    card, target = stream.choice(match.legal()).args
    draft = replace(blank, card=blank.table.beings[seat].hand.index(card), target=target)
    return assert_true_of(
        match, draft.actions, f"{narration.forecast(draft)} {narration.outcome(match.names, draft, blank)}"
    )


def check_a_game(seed):
    match, stream, checked = a_game(seed), Stream(seed), Counter()
    while not match.outcome():
        hint = hint_for(match)
        checked.update(assert_true_of(match, hint.actions, hint.reason))
        checked.update(check_previews(match, stream))
        if (anything := stream.choice(match.legal())).verb != "step":  # poor moves need true reasons too
            poor = hint_for(match, str(anything))
            checked.update(assert_true_of(match, poor.actions, poor.reason))
        match.play(*hint.actions if stream.below(4) else [match.bot_action()])
    return checked


@pytest.mark.parametrize("seed", SEEDS)
def test_every_hint_and_preview_of_a_game_is_true(seed):
    assert len(check_a_game(seed)) > 20


def test_a_harmful_card_with_no_gain_gives_way_to_a_harmless_play():
    match = named(shaping({"at": "b2", "hand": ["lake"]}, {"reached": 5}))
    hint = hint_for(match, "0 play lake b3")
    assert hint.actions != (Action.parse("0 play lake b3"),)
    assert "harms" not in hint.reason
    assert_true_of(match, hint.actions, hint.reason)


def test_a_harmful_card_is_called_forced_only_if_every_play_harms():
    match = named(
        shaping(
            {"hand": ["lake"], "at": "a1"},
            {"at": "b1", "colour": "yellow"},
            terrain=land(desert="b2"),
            options={"reach": 1},
        )
    )
    assert hint_for(match).reason == (
        "Put Lake on a2. You must play a card, and every one harms your next walk. "
        "It cuts your own next walk to 1 step forward, from 2."
    )


def test_a_card_that_hinders_a_rival_owns_to_what_it_costs():
    match = named(shaping({"at": "b2", "hand": ["desert"]}, {"at": "a3", "colour": "green", "reached": 2}))
    reason = hint_for(match, "0 play desert b3").reason
    assert reason.endswith("It cuts your own next walk to 0 steps forward, from 2.")


def test_a_card_that_frees_a_rival_is_not_told_as_a_setback():
    walled_in = land(forest="a2 b1 b2", desert="f6 f7 g6")
    match = named(shaping({"at": "a1", "hand": ["red"]}, {"at": "g7", "colour": "green"}, terrain=walled_in))
    hint = hint_for(match, "0 play red 1")
    assert hint.reason.endswith("But it helps Bo: its next walk can gain 2 steps, not 0.")
    assert "speed up" not in hint.reason
    assert_true_of(match, hint.actions, hint.reason)


def test_a_forecast_follows_a_walk_through_destination_5_and_its_choice_of_colour():
    match = shaping({"at": "b6", "reached": 4}, terrain=land(desert="a5 a4"))
    assert walks.best_walk(match.view(), 0).end == "a6"
    assert prospect(match.view(), 0).wins


def test_a_hint_in_the_middle_of_a_walk_never_lights_the_space_that_one_stands_on():
    match = moving({"at": "b2", "reached": 4}, terrain=land(desert="a4 b4 c4 c3 a5 b5"))
    play(match, "0 step a2", "0 step a3")
    assert hint_for(match).actions[-1].args != ("a3",)


@pytest.mark.parametrize("seed", range(6))
def test_the_hint_at_destination_5_is_blind_to_the_hand_because_no_curtain_hides_it(seed):
    match = moving({"at": "a5", "reached": 4}, actions=["0 step a6"])
    before = hint_for(match)
    permute_secrets(match._state, 1, Stream(seed))
    assert hint_for(match) == before


def test_refusals_use_typed_names():
    match, said = a_game(2), set()
    for _ in range(60):
        turn, card = match.view().turn, match.view(match.view().turn).beings[match.view().turn].hand[0]
        tries = [Action(turn, *move) for at in SPACES for move in (("step", (at,)), ("play", (card, at)))]
        said |= set(filter(None, map(match.refusal, (*tries, Action((turn + 1) % 4, "step", ("a1",))))))
        match.play(match.bot_action())
    assert not [
        words for words in said for shape in ("Circle", "Moon", "Diamond", "Triangle") if shape in words
    ]
    for ending in ("Bo's turn.", "so no card can go there.", "cannot share a space."):
        assert any("Bo" in words and words.endswith(ending) for words in said)


def test_a_card_that_would_stun_its_player_says_so():
    match = named(shaping({"hand": ["yellow"]}, terrain=land(forest="a1", desert="c3 c4")))
    hint = hint_for(match, "0 play yellow 0")
    assert hint.reason.endswith("It stuns you, so you will miss a walk.")
    assert len(assert_true_of(match, hint.actions, hint.reason)) == 3


def test_a_walk_that_gets_no_nearer_is_called_forced_only_if_none_does():
    for terrain, claim in (
        ({}, "Nearer spaces are in reach"),
        (land(desert="a3 b3 c3"), "no walk ends nearer"),
    ):
        match = named(moving({"at": "b2"}, terrain=terrain))
        hint = hint_for(match, "0 step c1")
        assert claim in hint.reason
        assert assert_true_of(match, hint.actions, hint.reason)


def test_a_preview_foretells_a_stun_by_boosted_land():
    match = named(shaping({"hand": ["green"]}, {"colour": "blue"}, terrain=land(lake="g7"), boosts=["g7"]))
    blank = Draft(match.view(0))
    draft = replace(blank, card=0, target=1)
    words = narration.outcome(match.names, draft, blank)
    assert words == "Bo would be stunned, and miss a walk."
    assert assert_true_of(match, draft.actions, words)
