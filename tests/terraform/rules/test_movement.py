"""Steps, stuns, destinations and the way home."""

import pytest

from tests.terraform.tables import (
    FORESTS,
    LAKES,
    being,
    land,
    moving,
    play,
    refusal,
    shaping,
    steps,
    told,
    walk,
)

FOUR_MOVES = {"reached": 4, "at": "d4"}


def moves_after_each(match, spaces):
    counts = []
    for space in spaces.split():
        walk(match, space)
        counts.append(match.view().moves_left if match.view().turn == 0 else 0)
    return counts


@pytest.mark.parametrize(
    ("terrain", "boosts", "spaces", "counts"),
    [
        ({}, [], "e5 e4 e3", [2, 1, 0]),
        (land(mountain="e4"), ["e4"], "e4 f4", [3, 2]),
        (land(forest="e4"), [], "e4 f4 e4", [4, 3, 2]),
        (land(forest="e5"), ["e5"], "e5 e4 e5", [4, 3, 2]),
        (land(lake="e4"), ["e4"], "e4 f4", [3, 0]),
        (land(lake="e4"), [], "e4 f5", [3, 0]),
        (land(lake="e4", forest="f4 g4"), [], "e4 f4 g4 f4 e4", [3, 2, 2, 1, 0]),
        (land(lake="e4", forest="f4"), ["f4"], "e4 f4 e4 e5", [3, 3, 2, 1]),
        (land(lake="d4"), [], "e4 d4 c4", [2, 1, 0]),
        (land(desert="e4 d5"), [], "e5", [2]),
    ],
    ids=[
        "a diagonal costs two",
        "a boost leaves neutral land neutral",
        "a bonus comes once",
        "a boosted bonus comes once",
        "a boosted penalty",
        "a penalty on top of a diagonal",
        "bonuses pay for a longer walk",
        "a penalty is paid once",
        "the first space takes its penalty at once, and once",
        "a diagonal slips between two blocks",
    ],
)
def test_what_steps_cost(terrain, boosts, spaces, counts):
    assert moves_after_each(moving(FOUR_MOVES, terrain=terrain, boosts=boosts), spaces) == counts


def test_a_step_is_paid_for_before_its_bonus_comes():
    match = moving(terrain=land(forest="b3"), boosts=["b3"], actions=["0 step a2"])
    assert steps(match) == {"a3", "b2"}


def test_a_being_stops_when_it_cannot_pay_to_leave():
    match = moving(terrain=land(lake="a2"))
    assert "Circle stops on a2, because 1 move cannot pay for a step" in told(match, walk(match, "a2"))
    assert match.actors() == [1]


def test_a_walk_may_pass_through_its_origin():
    match = moving({"reached": 2}, actions=["0 step a2", "0 step a1"])
    assert steps(match) == {"a2", "b1"}


def test_a_dead_end_that_would_force_it_back_is_closed():
    match = moving(terrain=land(desert="a3 b2"))
    assert steps(match) == {"b1"}
    assert refusal(match, "0 step a2") == "After that step your walk would end on a1, where it began."
    assert steps(moving({"reached": 2}, terrain=land(desert="a3 b2"))) == {"a2", "b1"}


@pytest.mark.parametrize(
    ("walls", "cause"),
    [
        ("a2 b1 b2", "Circle stays on a1, because no open space can be reached with 2 moves."),
        ("a3 b1 b2", "Circle stays on a1, because every walk from there would end where it began."),
    ],
)
def test_a_being_with_no_legal_step_stays_and_is_told_why(walls, cause):
    match = shaping({"hand": FORESTS}, {"hand": LAKES}, terrain=land(desert=walls))
    assert cause in told(match, play(match, "0 play forest d4", "1 play lake d5"))
    assert (being(match).at, match.actors()) == ("a1", [1])


def test_a_stun_by_colour_takes_one_phase_and_a_later_change_does_not_undo_it():
    match = shaping(
        {"at": "d4", "hand": ["blue", "lake"]}, {"hand": ["yellow"]}, terrain=land(forest="d4"), first=1
    )
    assert "on a forest, which blocks yellow, so is stunned" in told(match, play(match, "1 play yellow 0"))
    play(match, "0 play blue 0")
    assert "Circle was stunned by a change of colour" in told(match, walk(match, "f6"))
    assert (being(match).at, being(match).stunned, match.view().round) == ("d4", False, 2)


def next_round(match):
    """Plays a round's cards far from the middle of the board."""
    events = []
    while match.view().phase == "terraform":
        events += match.play(next(act for act in match.legal() if act.args[1] in ("a7", "b7", "c7", "g1")))
    return events


def test_a_stun_by_a_space_takes_one_phase_and_then_the_space_is_free():
    match = shaping({"at": "d4", "hand": FORESTS}, {"hand": LAKES}, terrain=land(lake="d4"), boosts=["d4"])
    assert "boosted lake, which takes 2 moves and leaves none" in told(match, next_round(match))
    walk(match, "f6")
    next_round(match)
    assert "After a stun, the lake costs nothing to leave." in told(match, walk(match, "g7"))
    assert moves_after_each(match, "d5 d6") == [1, 0]
    assert not being(match).recovering


@pytest.mark.parametrize(
    ("terrain", "changes", "moves"),
    [("lake", {"reached": 2}, 1), ("forest", {"recovering": True}, 4), ("desert", {}, 2)],
)
def test_a_boosted_first_space_that_does_not_stun(terrain, changes, moves):
    match = moving({"at": "d4", **changes}, terrain={"d4": terrain}, boosts=["d4"])
    assert (match.actors(), match.view().moves_left) == ([0], moves)


def test_a_being_cannot_return_to_a_space_that_blocks_it():
    match = moving(FOUR_MOVES, terrain=land(desert="d4"), actions=["0 step d5"])
    assert refusal(match, "0 step d4") == "The desert on d4 blocks green beings."


def test_a_card_of_its_own_colour_does_not_stun():
    match = shaping({"at": "d4", "hand": ["green"]}, terrain=land(desert="d4"))
    assert told(match, play(match, "0 play green 0")).endswith("but Circle is already green.")
    assert not being(match).stunned


@pytest.mark.parametrize(
    ("reached", "at", "goal", "moves", "cards", "reward"),
    [
        (0, "b3", "b4", 1, 4, "now plays 2 cards a round"),
        (1, "e5", "e6", 2, 4, "gains a move"),
        (2, "f3", "f2", 2, 5, "now plays 3 cards a round and holds 5. Circle draws 1 card."),
        (3, "d3", "c3", 3, 5, "gains a move"),
        (4, "a5", "a6", 3, 5, "may choose any colour"),
    ],
)
def test_each_reward_comes_at_once(reached, at, goal, moves, cards, reward):
    match = moving({"at": at, "reached": reached})
    assert reward in told(match, walk(match, goal))
    assert (being(match).reached, match.view().moves_left, being(match).cards) == (reached + 1, moves, cards)


def test_a_reward_move_comes_even_on_the_last_move():
    match = moving({"at": "d5", "reached": 1}, actions=["0 step e6"])
    assert (match.actors(), match.view().moves_left) == ([0], 1)


def test_destination_5_asks_for_a_colour_before_the_next_step():
    match = moving({"at": "a7", "reached": 4}, terrain=land(desert="a5", lake="a6"), actions=["0 step a6"])
    assert [action.args[0] for action in match.legal()] == ["green", "red", "yellow", "blue"]
    assert refusal(match, "0 step b6") == "First choose a colour."
    play(match, "0 colour yellow")
    assert moves_after_each(match, "a5 a6") == [3, 2], "the lake is neutral now, and the desert a bonus"
    assert steps(match), "there is no second choice"


def test_destination_5_asks_even_with_no_moves_left():
    match = moving({"at": "c4", "reached": 4}, actions=["0 step b5", "0 step a6"])
    assert told(match, play(match, "0 colour green")).startswith("Circle stays green.")
    assert match.actors() == [1]


def test_a_blocked_colour_at_destination_5_loses_the_next_phase_and_not_this_one():
    match = moving({"at": "a7", "reached": 4}, terrain=land(lake="a6"), actions=["0 step a6", "0 colour red"])
    assert (being(match).stunned, match.actors(), match.view().moves_left) == (True, [0], 3)


def test_no_colour_may_strand_a_being_on_its_origin():
    match = moving({"at": "a6", "reached": 4}, terrain=land(forest="a5 a7 b5 b6 b7"))
    walk(match, "a5 a6")
    assert refusal(match, "0 colour yellow") == "In that colour, your walk would end where it began."
    assert [action.args[0] for action in match.legal()] == ["green", "red", "blue"]


def test_only_its_own_corner_after_destination_5_wins():
    assert not moving({"at": "a2", "reached": 4}, actions=["0 step a1"]).outcome()
    assert not moving({"at": "a6", "reached": 5}, actions=["0 step a7"]).outcome()
    match = moving({"at": "a1", "reached": 5})
    assert told(match, walk(match, "a2 a1")).endswith("Circle is home first, and wins!")
    assert (match.outcome(), being(match).reached) == (("ascended", (0,)), 6)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("0 step e4", "Moon is standing on e4, and two beings cannot share a space."),
        ("0 step c4", "The desert on c4 blocks green beings."),
        ("0 step d6", "Space d6 is more than one step from d4."),
        ("0 step d4", "You are already on d4. A being must move if it can."),
        (
            "0 step e5",
            "That step costs 3 moves: 2 for the step and 1 for leaving the lake. You have only 2 left.",
        ),
        ("0 step d3", "After that step your walk would end on d3, where it began."),
        ("0 step z9", "That is not a space. The spaces run from a1 to g7."),
        ("0 play lake a1", "This is the Movement phase, so take a step. Cards are played in the next round."),
    ],
)
def test_a_refused_step_names_its_cause(action, cause):
    match = moving({"at": "d3", "reached": 2}, {"at": "e4"}, terrain=land(lake="d4", desert="c4"))
    walk(match, "d4")
    assert refusal(match, action) == cause


def test_a_diagonal_is_refused_on_the_last_move():
    match = moving(actions=["0 step a2"])
    assert refusal(match, "0 step b3") == "A diagonal step costs 2 moves, and you have only 1 left."
