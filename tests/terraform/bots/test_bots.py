"""What the bots do, how they rank, and that their games end."""

import pytest

from game.terraform.bots import card_choice
from game.terraform.bots.difficulty import DIFFICULTIES
from game.terraform.rules.stepping import Ground
from tests.repetition import repeats
from tests.terraform.tables import FORESTS, being, finished, land, moving, new_game, shaping, start

THINKERS = ("easy", "normal", "hard")
SEARCHERS = ("normal", "hard")
VARIANTS = [{"pairs": True}, {"fading_boosts": True}, {"reach": 1}, {"reach": 3}, {"open_hands": True}]


def walks_its_turn(match):
    while match.actors() == [0]:
        match.play(match.bot_action())
    return match


@pytest.mark.parametrize("level", THINKERS)
def test_it_races_along_a_road(level):
    match = walks_its_turn(moving(terrain=land(forest="a2 a3 a4"), seats=(level, "human")))
    assert match.view().beings[0].steps_to_go == 23


@pytest.mark.parametrize("level", THINKERS)
def test_it_changes_colour_at_destination_5_to_get_home(level):
    terrain = land(desert="a5 a4 a3 a2")
    match = walks_its_turn(
        moving({"at": "a7", "reached": 4, "hand": []}, terrain=terrain, seats=(level, "human"))
    )
    assert (match.outcome().winners, being(match).colour) == ((0,), "yellow")


@pytest.mark.parametrize("level", THINKERS)
def test_it_chooses_the_colour_that_suits_its_hand(level):
    match = start({"hand": ["lake", "desert", "lake", "red"]}, phase="colours", seats=(level, "human"))
    assert str(match.bot_action()) == "0 colour blue"


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_lays_the_road_that_wins(level):
    match = shaping({"at": "a6", "reached": 5, "hand": ["forest"]}, {"hand": []}, seats=(level, "human"))
    assert walks_its_turn(match).outcome().winners == (0,)


@pytest.mark.parametrize("level", THINKERS)
def test_it_clears_its_blocked_destination(level):
    match = shaping({"at": "b3", "hand": FORESTS}, terrain=land(desert="b4"), seats=(level, "human"))
    assert str(match.bot_action()) == "0 play forest b4"


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_blocks_the_leader_rather_than_a_straggler(level):
    leader, straggler = {"at": "g5", "reached": 5, "colour": "red"}, {"at": "c6", "colour": "red"}
    match = shaping({"hand": ["lake", "forest"]}, straggler, leader, seats=(level, "human", "human"))
    assert str(match.bot_action()) == "0 play lake g7"


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_stuns_a_rival_who_is_about_to_win(level):
    rival = {"at": "g6", "reached": 5}
    match = shaping({"hand": ["blue", "forest"]}, rival, terrain=land(mountain="g6"), seats=(level, "human"))
    assert str(match.bot_action()) == "0 play blue 1"


def test_hard_taps_its_corner_so_that_nobody_can_block_the_win():
    match = shaping({"at": "a3", "reached": 5, "hand": ["mountain"]}, seats=("hard", "human"))
    assert str(match.bot_action()) == "0 play mountain a1"


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_decision_keeps_to_its_budget(level, monkeypatch):
    forecast, calls = card_choice.forecast, []
    monkeypatch.setattr(card_choice, "forecast", lambda *args: calls.append(args) or forecast(*args))
    match, most = new_game(4, seats=[level] * 4), 0
    while match.view().round < 8:
        calls.clear()
        match.play(match.bot_action())
        most = max(most, len(calls))
    # One for each being before any card, and the last card tried may touch all four.
    assert 4 < most <= DIFFICULTIES[level].forecasts + 4 + 3


@pytest.mark.parametrize("level", THINKERS)
def test_it_pauses_after_a_little_searching(level, monkeypatch):
    steps, calls = Ground.steps, []
    monkeypatch.setattr(Ground, "steps", lambda *args, **how: calls.append(1) or steps(*args, **how))
    match, stretches = new_game(4, seats=[level] * 4, pairs=True), []
    while match.view().round < 8 and not match.outcome():
        calls.clear()
        for _pause in match.bot_thinking():
            stretches.append(len(calls))
            calls.clear()
        stretches.append(len(calls))
        match.play(match.bot_action())
    assert 10 < max(stretches) < 250


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_games_end_with_each_variant(options):
    assert finished(new_game(3, seats=THINKERS, **options), most=2_000).outcome()


def share_of_wins(level, rival, seeds):
    wins = sum(
        finished(new_game(seed=seed, seats=seats)).outcome().winners == (seats.index(level),)
        for seed in range(seeds)
        for seats in ((level, rival), (rival, level))
    )
    return wins / (2 * seeds)


@pytest.mark.parametrize(
    ("level", "rival", "least", "seeds"),
    [
        ("easy", "random", 0.9, 10),
        ("normal", "easy", 0.62, 10),
        ("hard", "normal", 0.62, 4),
        *repeats(("easy", "random", 0.9, 100), ("normal", "easy", 0.62, 100), ("hard", "normal", 0.62, 100)),
    ],
)
def test_each_level_beats_the_one_below(level, rival, least, seeds):
    assert share_of_wins(level, rival, seeds) >= least


@pytest.mark.parametrize(("players", "games"), [(4, 4), *repeats((2, 100), (3, 100), (4, 100))])
def test_games_all_end(players, games):
    for seed in range(games):
        seats = ["normal" if seed % 4 == 0 else "easy", *["easy"] * (players - 1)]
        options = VARIANTS[seed % 5] if seed % 3 == 0 else {}
        assert finished(new_game(players, seed, seats, **options), most=3_000).outcome()
