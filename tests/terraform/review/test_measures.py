"""The figures that scenarios are judged by."""

from game.terraform.review.measures import MEASURES
from tests.terraform.tables import land, moving, play, shaping, walk


def read(match, *names, seat=0):
    return tuple(MEASURES[name](match, seat) for name in names)


def test_at_the_start_only_the_way_to_go_counts():
    match = moving()
    figures = {name: measure(match, 0) for name, measure in MEASURES.items()}
    assert {name: figure for name, figure in figures.items() if figure} == {
        "steps_to_go": 28,
        "rival_steps_to_go": 28,
    }


def test_a_walk_and_a_round_count_once_they_are_over():
    match = moving()
    walk(match, "a2")
    assert read(match, "walks", "rounds", "spare", "steps_to_go") == (0, 0, 1, 27)
    walk(match, "a3")
    assert read(match, "walks", "rounds", "spare") == (1, 0, 0)
    walk(match, "g6 g5")
    assert read(match, "walks", "rounds", "steps_to_go", "rival_steps_to_go") == (1, 1, 26, 26)


def test_gains_and_losses_are_the_lands_alone_and_include_the_first_space():
    terrain = land(forest="b6 c6", lake="d6", mountain="g7")
    match = shaping({"at": "b6", "reached": 1, "hand": ["boost"]}, {"hand": []}, terrain=terrain)
    play(match, "0 play boost c6")
    walk(match, "c6 d6 e6")
    assert read(match, "gained", "lost", "flags", "spare") == (3, 1, 2, 2)
    assert read(match, "gained", "lost", seat=1) == (0, 0)
    match = moving(terrain=land(forest="g7"))
    walk(match, "a2 a3")
    assert read(match, "gained", "lost", seat=1) == (0, 1)


def test_the_walk_home_counts_with_its_spare_moves():
    match = moving({"at": "a2", "reached": 5})
    walk(match, "a1")
    assert read(match, "flags", "walks", "spare", "steps_to_go") == (6, 1, 3, 0)


def test_of_several_rivals_the_leader_counts():
    match = moving({"at": "a2", "reached": 5}, {"reached": 1}, {"at": "g2", "reached": 4})
    assert read(match, "rival_flags", "rival_steps_to_go") == (4, 5)


def test_each_kind_of_stun_counts_once_and_a_missed_walk_is_a_walk():
    turned = shaping({"hand": ["blue"]}, {"hand": []}, terrain=land(mountain="g7"))
    play(turned, "0 play blue 1")
    assert read(turned, "rival_stuns") == (1,)
    bogged = moving(terrain=land(forest="g7"), boosts=["g7"])
    for match in (turned, bogged):
        walk(match, "a2 a3")
        assert read(match, "rival_stuns") == (1,)
        assert read(match, "rival_stuns", "walks", seat=1) == (0, 1)


def test_a_flags_round_stays_when_its_walk_ends_the_round():
    match = moving({"at": "b3"}, first=1)
    walk(match, "g6 g5")
    walk(match, "b4")
    assert read(match, "flag_round", "rounds") == (1, 0)
    walk(match, "b5")
    assert read(match, "flag_round", "rounds") == (1, 1)
    later = moving({"hand": ["lake"]}, {"hand": ["lake"]})
    walk(later, "a2 a3")
    walk(later, "g6 g5")
    play(later, "1 play lake d1", "0 play lake e1")
    walk(later, "g4 g3")
    walk(later, "b4")
    assert read(later, "flag_round") == (2,)
