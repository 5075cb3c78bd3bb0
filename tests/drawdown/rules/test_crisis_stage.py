"""The specimen tracks tip at 2 and end at 4."""

import pytest

from game.drawdown.content import deck_reader
from game.drawdown.rules import events
from tests.drawdown.specimens import PLAIN, crisis, effect, project, roll
from tests.drawdown.tables import (
    change,
    end_round,
    ending,
    flat,
    holding,
    keep,
    legal,
    only,
    play,
    stock,
)

FACES = ["weather", "arctic", "permafrost", "desertification", "amazon", "acidification"]


def struck(happened):
    return [each.card for each in only(happened, events.Struck)]


def rolls(happened):
    return [each.face for each in only(happened, events.PlanetRolled)]


def test_the_real_tracks_tip_as_the_rules_say():
    tracks = deck_reader.data("tracks.json")
    assert {name: [(each["do"], each["what"]) for each in tracks[name]["effects"]] for name in tracks} == {
        "weather": [("add", "crises")],
        "arctic": [("add", "bands")],
        "permafrost": [("add", "recent")],
        "desertification": [("remove", "trees")],
        "amazon": [("remove", "trees"), ("add", "recent")],
        "acidification": [("remove", "oceans")],
    }


@pytest.mark.parametrize("bands", range(8))
def test_there_is_one_roll_a_band_counting_this_rounds_warming(cards, bands):
    match = cards.start(recent=10 * bands, dice=[3, 4, 5, 6, 3, 4, 5, 6])
    assert rolls(end_round(match)) == [3, 4, 5, 6, 3, 4, 5][:bands]


@pytest.mark.parametrize("face", range(1, 7))
def test_each_face_moves_its_own_track(cards, face):
    match = cards.start(bands=1, dice=[face])
    before = flat(match)
    end_round(match)
    assert change(before, flat(match)) == {FACES[face - 1]: 1, "crises": 3, "face_up": 1}


@pytest.mark.parametrize(
    ("face", "harm", "crises"),
    [
        (1, {}, 2),
        (2, {"heat": 10, "amazon": 1}, 0),
        (3, {"recent": 3}, 0),
        (4, {"trees": -2}, 0),
        (5, {"trees": -1, "recent": 2}, 0),
        (6, {"oceans": -2}, 0),
    ],
)
def test_each_track_tips(cards, face, harm, crises):
    match = cards.start(bands=1, dice=[face, 5], tracks={FACES[face - 1]: 1})
    before = flat(match)
    assert len(struck(end_round(match))) == crises
    assert change(before, flat(match)) == harm | {FACES[face - 1]: 1, "crises": 3, "face_up": 1}


def test_a_track_tips_only_on_its_tipping_spaces_and_at_its_end_every_time(cards):
    match = cards.start(bands=6, dice=[3] * 6)
    moves = [(each.space, each.tips) for each in only(end_round(match), events.TrackMoved)]
    assert moves == [(1, False), (2, True), (3, False), (4, True), (4, True), (4, True)]
    assert match.view().stocks["recent"] == 12


def test_a_band_from_a_roll_adds_a_roll_keeps_the_loose_cubes_and_can_raise_the_tally(cards):
    match = cards.start(bands=2, cubes=7, tracks={"arctic": 1}, dice=[2, 3, 4, 5])
    happened = end_round(match)
    assert [(each.number, each.of) for each in only(happened, events.PlanetRolled)] == [
        (1, 2),
        (2, 3),
        (3, 3),
    ]
    assert (match.view().heat, len(struck(happened))) == (37, 1)


def test_the_arctic_can_run_away_and_the_loss_is_immediate(cards):
    match = cards.start(bands=5, tracks={"arctic": 4}, dice=[2] * 9, crises=["lull-1"])
    happened = end_round(match)
    assert (ending(match), rolls(happened), struck(happened)) == ("heat", [2, 2, 2], [])


def test_a_band_from_a_crisis_comes_too_late_for_a_roll(cards):
    cards.add("CRISES", blow=crisis("add bands"))
    match = cards.start(crises=["blow"])
    assert (rolls(end_round(match)), match.view().bands) == ([], 1)


def test_carbon_from_this_stage_waits_for_the_next_emissions_stage(cards):
    cards.add("CRISES", blow=crisis("add recent 4"))
    match = cards.start(crises=["blow"])
    end_round(match)
    assert (match.view().stocks["recent"], match.view().heat) == (4, 0)
    keep(match)
    end_round(match)
    assert (match.view().stocks["recent"], match.view().heat) == (0, 4)


@pytest.mark.parametrize(("skips", "made", "skipped"), [(1, 1, 1), (5, 0, 2)])
def test_skipped_rolls_last_one_round(cards, skips, made, skipped):
    cards.add("LOCAL", veil=project(f"ignore {skips}"))
    match = cards.start(holding("veil"), bands=2, dice=[3, 4, 5])
    play(match, "0 use veil")
    happened = end_round(match)
    assert (len(rolls(happened)), only(happened, events.RollsSkipped)) == (
        made,
        [events.RollsSkipped(skipped)],
    )
    keep(match)
    assert len(rolls(end_round(match))) == 2


def test_crises_strike_after_the_rolls_forecast_first_and_new_ones_last(cards):
    cards.add("CRISES", chain=crisis("add crises"))
    match = cards.start(bands=1, dice=[3], crises=["lull-2", "chain", "lull-1"], decks={"crises": ["lull-9"]})
    happened = end_round(match)
    assert struck(happened) == ["lull-2", "chain", "lull-1", "lull-9"]
    assert isinstance(only(happened, (events.PlanetRolled, events.Struck))[0], events.PlanetRolled)
    assert {"lull-2", "chain", "lull-1", "lull-9"} <= set(match.position()["discards"]["crises"])


def test_crises_that_add_crises_cannot_go_on_for_ever(cards):
    cards.add("CRISES", ping=crisis("add crises 30"), pong=crisis("add crises 30"))
    match = cards.start(crises=["ping"])
    assert sorted(struck(end_round(match))) == sorted(["ping", "pong", *PLAIN["CRISES"]])
    assert len(match.position()["crises"]) == 3


def test_resilience_of_the_right_kind_protects_only_its_owner_and_is_kept(cards):
    cards.add("CRISES", blow=crisis(effect("add communities 3", less="social")))
    owners = ({"resilience": kinds} for kinds in ({"social": 1}, {"social": 5}, {"ecological": 5}))
    match = cards.start(*owners, crises=["blow"])
    end_round(match)
    assert (stock(match, "communities"), stock(match, "social")) == ([2, 0, 3], [1, 5, 0])


def test_a_crisis_meets_the_table_as_the_one_before_left_it(cards):
    weakest = crisis(effect("add communities 3", less="social"), target={"least": "social"})
    cards.add("CRISES", erode=crisis("remove social 2", target={"most": "social"}), blow=weakest)
    match = cards.start(
        {"resilience": {"social": 2}}, {"resilience": {"social": 3}}, crises=["erode", "blow"]
    )
    end_round(match)
    assert stock(match, "communities") == [0, 2]


@pytest.mark.parametrize(("tucked", "communities"), [(["wind-1", "grid-1"], 2), (["wind-1", "wind-2"], 0)])
def test_relief_needs_its_tags_from_anyone_and_they_are_discarded_with_it(cards, tucked, communities):
    cards.add("CRISES", blow=crisis("add communities 2", relief={"needs": {"wind": 2}, "does": "cancel"}))
    match = cards.start({"hand": tucked[:1]}, {"hand": tucked[1:]}, crises=["blow"])
    play(match, f"0 tuck {tucked[0]} blow", f"1 tuck {tucked[1]} blow")
    assert stock(match, "communities") == [0, 0]
    end_round(match)
    assert stock(match, "communities") == [communities] * 2
    assert sorted(match.position()["discards"]["local"]) == sorted(tucked)


def test_a_revealed_crisis_can_be_relieved_and_keeps_its_place(cards):
    cards.add("CRISES", blow=crisis("add communities", relief={"needs": {"cards": 1}, "does": "cancel"}))
    cards.add("LOCAL", radar=project("reveal"))
    match = cards.start(holding("radar", hand=["wind-1"]), crises=["lull-1", "blow", "lull-2"])
    play(match, "0 use radar", "0 tuck wind-1 blow")
    assert (struck(end_round(match)), stock(match, "communities")) == (["lull-1", "blow", "lull-2"], [0, 0])


def test_the_lowest_roll_breaks_a_tie_and_only_those_still_tied_roll_again(cards):
    cards.add("CRISES", blow=crisis("add communities", target={"most": "clean"}))
    match = cards.start(
        {"clean": 6}, {}, {"clean": 6}, {"clean": 6}, crises=["blow"], dice=[2, 5, 2, 4, 4, 6, 3]
    )
    assert [each.rolls for each in only(end_round(match), events.TieRolled)] == [
        ((0, 2), (2, 5), (3, 2)), ((0, 4), (3, 4)), ((0, 6), (3, 3)),
    ]  # fmt: skip
    assert stock(match, "communities") == [0, 0, 0, 1]


def test_solo_is_always_the_target_and_rolls_no_tie(cards):
    cards.add("CRISES", blow=crisis("add communities", target={"least": "clean"}))
    match = cards.start(players=1, crises=["blow"])
    assert (only(end_round(match), events.TieRolled), stock(match, "communities")) == ([], [1])


def test_resilience_that_is_not_there_to_lose_becomes_communities(cards):
    cards.add("CRISES", blow=crisis("remove ecological 3"))
    match = cards.start(
        {"resilience": {"ecological": 1, "social": 4}}, {"resilience": {"ecological": 4}}, crises=["blow"]
    )
    end_round(match)
    assert (stock(match, "ecological"), stock(match, "communities")) == ([0, 1], [2, 0])


@pytest.mark.parametrize("sink", ["trees", "oceans"])
def test_trees_or_oceans_that_are_not_there_to_lose_harm_every_power(cards, sink):
    cards.add("CRISES", blow=crisis(f"remove {sink} 3", target={"most": "clean"}))
    match = cards.start({"clean": 9}, crises=["blow"], **{"trees": 17, "oceans": 17, sink: 1})
    end_round(match)
    assert (match.view().stocks[sink], stock(match, "communities")) == (0, [2, 2])


def test_other_things_that_are_not_there_to_lose_harm_nobody(cards):
    cards.add("CRISES", blow=crisis("remove clean 9", "remove air_capture", "remove recent", "remove cubes"))
    match = cards.start(crises=["blow"])
    end_round(match)
    assert (stock(match, "clean"), stock(match, "communities"), match.view().heat) == ([0, 0], [0, 0], 0)


def test_a_loss_stops_the_crises_at_once(cards):
    cards.add("CRISES", blow=crisis("add communities", "remove communities"))
    match = cards.start({"communities": 11}, crises=["blow", "lull-1"])
    assert (struck(end_round(match)), ending(match)) == (["blow"], "communities")


@pytest.mark.parametrize(
    ("card", "stack", "hand"),
    [
        ("wind-1", ["wind-2", "wind-3"], ["grid-1"]),
        ("wind-2", ["wind-1", "wind-3"], ["grid-1"]),
        ("grid-1", ["wind-1", "wind-2", "wind-3"], []),
    ],
)
def test_a_discard_comes_from_the_hand_or_anywhere_in_a_stack(cards, card, stack, hand):
    cards.add("CRISES", blow=crisis("discard", target={"most": "clean"}))
    match = cards.start(
        holding("wind-1", "wind-2", "wind-3", hand=["grid-1"], clean=9),
        crises=["blow", "lull-1"], projects=[{"card": "pact-1", "tucked": ["solar-1"]}],
    )  # fmt: skip
    assert struck(end_round(match)) == ["blow"]
    assert legal(match) == [f"0 discard {each}" for each in ("grid-1", "wind-1", "wind-2", "wind-3")]
    assert struck(play(match, f"0 discard {card}")) == ["lull-1"]
    printed = match.position()
    assert (printed["powers"][0]["stacks"][0], printed["powers"][0]["hand"]) == (stack, hand)
    assert printed["discards"]["local"] == [card]


def test_the_stage_waits_for_every_discard_in_any_order_and_asks_no_more_than_a_power_has(cards):
    cards.add("CRISES", blow=crisis("discard 2"))
    match = cards.start({}, holding("wind-1"), holding(), crises=["blow"])
    end_round(match)
    assert (match.actors(), [power.owed for power in match.view().powers]) == ([0, 1], [2, 1, 0])
    play(match, "0 discard europe-0", "1 discard wind-1")
    assert (match.actors(), match.view().stage) == ([0], "crisis")
    play(match, "0 discard europe-3")
    assert (match.view().stage, stock(match, "communities")) == ("global", [0, 0, 0])


def test_an_emptied_stack_can_be_started_again_and_a_starting_project_joins_no_deck(cards):
    cards.add("CRISES", blow=crisis("discard"))
    match = cards.start({"hand": ["wind-1"]}, players=1, crises=["blow"])
    end_round(match)
    play(match, "0 discard solo-2")
    keep(match)
    assert "0 tuck wind-1 2" not in legal(match)
    play(match, "0 cover wind-1 2", "0 use wind-1")
    assert match.view().powers[0].stacks[2] == ("wind-1",)
    assert "solo-2" not in str(match.position())


def test_one_seed_meets_the_same_crises_rolls_and_offers_whatever_is_played(cards):
    cards.add("LOCAL", bet=project(roll((6, "draw 3"))))
    cards.add(
        "CRISES", **{name: crisis("remove waste", target={"most": "clean"}) for name in cards.content.crises}
    )

    def met(*moves):
        match = cards.new(seed=5, position={"bands": 2, "powers": [holding("bet")]})
        for _round in range(3):
            keep(match)
            play(match, *moves)
            end_round(match)
        happened = match.events()
        assert bool(only(happened, events.TieRolled)) != bool(moves)
        return struck(happened), rolls(happened), only(happened, events.Offered)

    idle = met()
    assert all(idle)
    assert met("0 use bet", "1 use us-0") == idle


def test_both_dice_show_every_face_about_as_often(cards):
    cards.add("LOCAL", bet=project(roll((6,))))
    gambles, planet = [], []
    for seed in range(300):
        match = cards.start(holding("bet"), bands=1, seed=seed)
        gambles += [each.face for each in only(play(match, "0 use bet"), events.Gambled)]
        planet += rolls(end_round(match))
    assert all(25 < faces.count(face) < 75 for faces in (gambles, planet) for face in range(1, 7))
    assert gambles != planet
