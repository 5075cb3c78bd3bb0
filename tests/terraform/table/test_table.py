"""What Terraform's table shows and does."""

from functools import partialmethod

import pygame
import pytest

from game.shell.play.sitting import Sitting
from game.terraform.content.vocabulary import CARDS
from game.terraform.review.debrief import debrief
from game.terraform.words import names
from game.ui import lettering
from tests.desk.player import Player
from tests.terraform.table.player import seated, take_a_turn
from tests.terraform.tables import finished, new_game, play

HANDS = (["forest", "desert", "red", "boost"], ["lake", "lake", "mountain", "blue"])


def table(phase="terraform", seats=("human", "human"), first=None, second=None, options=None, **position):
    """Green is two steps from its destination b4, and blue two from f4."""
    beings = [
        {"at": "b2", "colour": "green", "hand": HANDS[0]} | (first or {}),
        {"at": "f6", "colour": "blue", "hand": HANDS[1]} | (second or {}),
    ]
    position = {"phase": phase, "first": 0, "beings": beings} | position
    return seated(seats, position=position, options={"open_hands": True} if options is None else options)


def press(player, *keys):
    for key in keys:
        player.click(key)


def refusals(player, *spaces):
    return [player.nodes[f"space:{space}"].refusal for space in spaces]


def test_a_far_space_shows_the_walk_with_each_cost_and_gain_before_it_is_confirmed():
    player = table("movement", terrain={"b3": "forest", "c3": "forest", "d3": "lake"}, boosts=["c3"])
    player.click("space:e3")
    walk = "The walk ends on e3. Step by step: "
    walk += "b3_(−1, +1 land), c3_(−1, +2 land), d3_(−1), e3_(−1, −1 to leave).".replace("_", "\u00a0")
    assert walk in [node.name for node in player.nodes.values()]
    assert (player.host.said[-1], player.actions) == (walk, [])
    player.click("main")
    assert player.actions == ["0 step b3", "0 step c3", "0 step d3", "0 step e3"]
    assert player.nodes["undo"].name == "Undo the walk"
    player.click("undo")
    assert player.actions == []


def test_single_steps_work_and_a_second_press_confirms():
    player = table("movement")
    press(player, "space:b3")
    assert player.reads("You must then walk on from b3, with 1 move")
    press(player, "space:b3", "space:b4", "space:b4")
    assert player.actions == ["0 step b3", "0 step b4"]
    assert "Reward at e6: 3 moves a round" in player.nodes["being:0"].name


def test_a_refused_space_says_why():
    walking = table("movement", second={"at": "a2"}, terrain={"b3": "desert"})
    assert refusals(walking, "b3", "a2", "g7", "b2", "c2") == [
        "The desert on b3 blocks green beings.",
        "Moon is standing on a2, and two beings cannot share a space.",
        "No walk reaches g7 with 2 moves.",
        "You are already on b2. A being must move if it can.",
        None,
    ]
    playing = table(terrain={"c3": "lake"}, tapped=["c3"])
    playing.click("card:0")
    assert ["tapped" in (why or "") for why in refusals(playing, "c3", "c4")] == [True, False]
    playing.click("card:2")
    assert refusals(playing, "c4", "f6") == ["This card goes on a being. Press one, or your own.", None]


def test_the_preview_shows_a_cards_effect_on_every_route_before_it_is_played():
    player = table(first={"hand": ["forest", "mountain"]})
    assert player.reads("you can reach destination 1")
    press(player, "card:0", "space:b3")
    assert player.host.said[-1] == "Circle could get 3 steps nearer, not 2."
    assert player.nodes["space:b3"].name == "b3, forest +1, tapped, in reach"
    press(player, "card:1", "space:f5")
    assert player.host.said[-1] == "Moon could get 0 steps nearer, not 2."
    assert "Nearer by 0, not 2" in player.nodes["being:1"].name
    assert (player.nodes["space:b3"].name, player.actions) == ("b3, in reach", [])
    for _ in range(2):
        player.key(pygame.K_ESCAPE)
    assert (player.nodes["space:f5"].name, player.nodes["card:1"].selected, player.host.screen) == (
        "f5",
        False,
        "table",
    )


def test_the_signs_and_the_wheel_follow_the_being_in_view():
    def legend():
        return next(node.name for node in player.nodes.values() if node.role == "image")

    def colour_nearest_the_player():
        box = next(node.box for node in player.nodes.values() if node.role == "image")
        player.frame(600)
        return player.display.get_at((round(box.centre[0] + 38), round(box.centre[1] + 76)))

    player = table(terrain={"d4": "desert", "d5": "lake"}, boosts=["d5"])
    assert [player.nodes[f"space:{at}"].name for at in ("d4", "d5")] == [
        "d4, desert, blocked",
        "d5, lake −2, boosted",
    ]
    assert legend().startswith("For a green being: Forest: speeds up.")
    assert colour_nearest_the_player() == pygame.Color("#4FB07C")
    player.click("being:1")
    assert [player.nodes[f"space:{at}"].name for at in ("d4", "d5")] == [
        "d4, desert −1",
        "d5, lake +2, boosted",
    ]
    assert player.nodes["space:f4"].name == "f4, in reach, destination 1, next"
    assert colour_nearest_the_player() == pygame.Color("#2F8FD0")
    assert player.wait is None


def test_a_stun_is_foretold_and_then_told():
    player = table(terrain={"f6": "lake"})
    press(player, "card:2", "space:f6")
    why = "Moon is on a lake, which blocks red, so is stunned for the next Movement phase."
    assert player.host.said[-1] == why
    player.click("main")
    assert (player.host.said[-1], player.reads(why)) == (why, True)
    assert "Stunned" in player.nodes["being:1"].name


def test_with_no_playable_card_one_is_discarded():
    player = table(first={"hand": ["boost"]})
    assert player.reads("None of your cards can be played")
    press(player, "card:0", "main")
    assert player.actions == ["0 discard boost"]


def test_destination_five_asks_for_a_colour_and_the_walk_goes_on():
    player = table("movement", first={"at": "a5", "reached": 4})
    press(player, "space:a6", "main", "colour:red", "main")
    assert player.actions == ["0 step a6", "0 colour red"]
    assert player.reads("Walk: 3 moves")


def cards_on_show(player):
    """By their names, in the accessibility tree or the live region, and by their pictures."""
    heard = " ".join(
        [*(node.name for node in player.nodes.values() if node.role != "image"), *player.host.said]
    )
    marks = [mark for layer in player.stage.scene.layers for mark in (layer() if callable(layer) else layer)]
    drawn = {mark.picture.args[0] for mark in marks if mark.picture.paint is not lettering._paint}
    hand_names = {
        node.name.split(", card ")[0]
        for node in player.nodes.values()
        if node.parent and node.parent.key != "right"
    }
    return {
        card
        for card in CARDS
        if card in drawn
        or names.card(card) in hand_names
        or (" " in names.card(card) and names.card(card) in heard)
    }


def test_a_curtain_hides_each_hand_from_the_eye_and_the_screen_reader_until_its_owner_asks():
    player = table(options={})
    assert (cards_on_show(player), player.reads("Pass to Circle")) == (set(), True)
    player.click("main")
    assert cards_on_show(player) == set(HANDS[0])
    press(player, "card:0", "space:d4")
    player.watch = lambda player: seen.update(cards_on_show(player))
    seen = set()
    player.click("main")
    assert (seen, player.reads("Pass to Moon")) == ({"forest"}, True)
    assert player.nodes["undo"].refusal
    player.click("main")
    assert cards_on_show(player) == {"forest", *HANDS[1]}


def test_a_reload_draws_the_curtain_again():
    player = table(options={})
    press(player, "main", "card:0", "space:d4", "main", "main")
    again = Player(host=player.host)
    again.click("continue")
    assert (cards_on_show(again), again.reads("Pass to Moon")) == ({"forest"}, True)


def test_a_lone_person_needs_no_curtain_and_never_sees_a_bots_hand():
    player = table(seats=("human", "normal"), options={})
    player.click("being:1")
    assert cards_on_show(player) == set(HANDS[0])


def test_a_device_that_plays_one_of_two_people_shows_its_hand_alone_and_waits_for_the_other(monkeypatch):
    player = table(options={})
    match = player.match
    monkeypatch.setattr(Sitting, "__init__", partialmethod(Sitting.__init__, own_seats=frozenset({1})))
    player.app.router.show_table(match)
    player.frame(600)
    assert (cards_on_show(player), player.reads("^Circle's turn$")) == (set(HANDS[1]), True)
    assert not {"card:0", "hint"} & set(player.nodes)
    assert "bot" not in player.nodes["being:0"].name

    play(match, "0 play forest d4")  # as if from the other device
    player.frame()
    player.settle()
    assert (cards_on_show(player), player.reads("^Play 1 card$")) == ({"forest", *HANDS[1]}, True)
    press(player, "hint", "card:0", "space:d5", "main")
    assert player.actions == ["0 play forest d4", "1 play lake d5"]
    assert player.reads("^Circle's turn$") and player.nodes["undo"].refusal


def test_open_hands_are_all_on_show():
    assert cards_on_show(table()) == {*HANDS[0], *HANDS[1]}


def test_the_board_is_one_tab_stop_and_the_arrows_cross_it():
    player = table("movement")
    assert player.stage.focused.key == "space:b2"
    assert [key for key, node in player.nodes.items() if key.startswith("space:") and node.tabbable] == [
        "space:b2"
    ]
    for key in (pygame.K_UP, pygame.K_UP, pygame.K_RETURN, pygame.K_RETURN):
        player.key(key)
    assert player.actions == ["0 step b3", "0 step b4"]


def test_set_up_gives_the_shapes_the_first_seat_and_the_variants():
    player = Player()
    press(player, "play:terraform", "first:4", "remove:0", "remove:0", "add:circle", "seat:0:human")
    assert player.nodes["first:0"].selected
    press(player, "first:3", "open_hands:True", "pairs:True", "fading_boosts:True", "reach:3", "start")
    assert player.match.options == {
        "shapes": ["diamond", "triangle", "circle"],
        "first": 3,
        "open_hands": True,
        "pairs": True,
        "fading_boosts": True,
        "reach": 3,
    }


@pytest.mark.parametrize("size", [(1366, 600), (390, 750)])
def test_a_whole_game_can_be_pressed_out(size):
    player = seated(["human", "easy"], size=size, settings='{"pace": 2.5}')
    while player.host.screen != "end":
        take_a_turn(player)
    assert player.reads(f"^{player.match.names[player.match.outcome().winners[0]]} wins!$")


def test_a_press_next_door_is_one_step_and_a_press_on_the_flag_wastes_no_move():
    player = table("movement", first={"at": "b3"}, terrain={"c4": "forest"})
    press(player, "space:b4", "main")
    assert (player.actions, player.match.view().moves_left) == (["0 step b4"], 1)
    player = table("movement", first={"at": "b2"}, terrain={"b3": "forest", "b4": "forest", "c4": "forest"})
    press(player, "space:b4", "main")
    assert (player.actions, player.match.view().moves_left) == (["0 step b3", "0 step b4"], 2)


def test_a_blocked_destination_is_pointed_out():
    assert table(terrain={"b4": "desert"}).reads("A desert blocks your destination at b4")


def test_what_was_said_of_an_unplayed_card_is_gone_before_the_next_person_looks():
    player = table(options={})
    press(player, "main", "card:2", "space:c4")
    assert player.host.said == ["This card goes on a being. Press one, or your own."]
    press(player, "card:0", "space:d4", "main")
    assert player.host.said == ["Circle puts a forest on d4."]


def test_a_bots_attack_is_told_when_the_persons_turn_comes():
    player = table(
        seats=("human", "hard"), first={"at": "a3", "reached": 5}, second={"hand": ["desert"]}, options={}
    )
    press(player, "card:0", "space:g4", "main")
    attack = next(sentence for sentence in player.host.said if sentence.startswith("Moon puts a desert on a"))
    assert attack in [node.name for node in player.nodes.values()]


def test_the_log_tells_a_walk_as_one_paragraph():
    player = table()
    press(player, "card:0", "space:g1", "main", "card:0", "space:g2", "main")
    press(player, "space:c2", "main", "space:d2", "main", "menu", "log")
    assert player.reads(r"^Circle has 2 moves\. Circle steps to c2\. Circle steps to d2\.$")


@pytest.mark.parametrize("seed", range(3))
def test_the_result_sheet_has_the_debriefs_figures(seed):
    match = finished(new_game(2 + seed, seed, ("easy",) * (2 + seed)))
    player = Player()
    player.reopen(match.record())
    player.settle()
    race, moves = debrief(match).sections[0].charts
    assert player.reads(f"back in {race.labels[-1]} rounds")
    for line, gained in zip(race.series, moves.series[0].values, strict=True):
        place = f"{line.values[-1]} steps? to go" if line.values[-1] else "Home"
        assert player.reads(rf"^{line.name}: {place}\. The land gave it {gained} move")


def test_a_space_beyond_destination_five_is_not_called_out_of_reach():
    assert refusals(
        table("movement", first={"at": "a7", "reached": 4}, terrain={"b6": "desert", "b7": "desert"}), "a5"
    ) == ["A walk stops at destination 5 for a colour, and none reaches a5 first."]
