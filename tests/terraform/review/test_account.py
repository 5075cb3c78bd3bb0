"""The debrief, the result code and the class chart tell one story, and it is the one that was played."""

import re
from collections import Counter

import pytest

from game.terraform.content import board
from game.terraform.content.vocabulary import TERRAINS
from game.terraform.review.class_tally import TALLY
from game.terraform.review.debrief import debrief
from game.terraform.rules import events
from tests.repetition import repeats
from tests.terraform.tables import new_game, shaping

VARIANTS = ({}, {"pairs": True}, {"open_hands": True, "reach": 3}, {"fading_boosts": True})


class Scorer:
    """Keeps the score from the positions and the actions as the game is played, without its history."""

    def __init__(self, match):
        self.match, self.rounds, self.land, self.stuns = match, {}, Counter(), 0
        self.gained = [0] * len(match.seats)

    def play(self, action):
        before = self.match.view()
        if action.verb == "play" and action.args[0] in TERRAINS:
            self.land[before.legend[before.beings[action.seat].colour][action.args[0]] == 1] += 1
        for event in self.match.play(action):
            self.stuns += isinstance(event, events.SatOut)
            if isinstance(event, events.Stepped | events.WalkBegan):
                self.gained[event.seat] += (
                    event.stride.bonus if hasattr(event, "stride") else max(0, event.change)
                )
        after = self.match.view()
        self.rounds |= dict.fromkeys(range(before.round, after.round + 1), after.beings)

    def assert_every_account_agrees(self):
        match, table = self.match, self.match.view()
        reached = [being.reached for being in table.beings]
        assert TALLY.measure(match) == {
            "winner": table.winner,
            "rounds": table.round,
            "leader": max(reached),
            "last": min(reached),
            "helpful": self.land[True],
            "other": self.land[False],
            "lost": self.stuns,
        }
        ends = list(self.rounds.values())
        assert TALLY.course.by_round(match) == [max(being.reached for being in end) for end in ends]

        told = debrief(match)
        race, moves = told.sections[0].charts
        assert told.headline == (
            f"{match.names[table.winner]} wins!" if match.outcome() else f"Your race in round {table.round}"
        )
        for place, label in enumerate(race.labels[1:], 1):
            end = ends[-1 if label == "Now" else int(label) - 1]
            to_go = [board.steps_left(being.route, being.reached, being.at) for being in end]
            assert [line.values[place] for line in race.series] == to_go
        assert race.labels[-1] == (str(table.round) if match.outcome() else "Now")
        assert list(moves.series[0].values) == self.gained
        words = " ".join(finding for section in told.sections for finding in section.findings)
        for name, count, line in zip(match.names, reached, race.series, strict=True):
            place = f"has {line.values[-1]} steps? to go, with {count} of 6" if count < 6 else "is home"
            assert re.search(f"{name} {place}", words)
        assert (
            f"their maker: {self.land[True]}. Other land cards: {self.land[False]}. "
            f"Turns lost to stuns: {self.stuns}."
        ) in words


@pytest.mark.parametrize("first_seed", [0, *repeats(*range(30, 300, 30))])
def test_every_account_agrees_with_the_game_finished_or_not(first_seed):
    for seed in range(first_seed, first_seed + 30):
        players = 2 + seed % 3
        scorer = Scorer(new_game(players, seed, ("easy",) * players, **VARIANTS[seed % len(VARIANTS)]))
        while action := scorer.match.bot_action():
            scorer.play(action)
            if len(scorer.match.steps) % 60 == seed % 60:
                scorer.assert_every_account_agrees()
        assert scorer.match.outcome()
        scorer.assert_every_account_agrees()


def test_a_game_that_has_not_begun_is_in_its_first_round():
    assert (TALLY.measure(new_game())["rounds"], TALLY.course.by_round(new_game())) == (1, [0])


def test_a_game_from_a_position_is_counted_in_the_colours_that_it_began_with():
    figures = TALLY.measure(shaping({"hand": ["forest"], "reached": 2}, actions=["0 play forest a2"]))
    assert (figures["helpful"], figures["other"], figures["leader"]) == (1, 0, 2)
