"""The class set-ups fit a period."""

import pytest

from game import catalog
from game.core.actions import Action
from tests.classroom_study import MINUTES_OF_PLAY, count, ninetieth, set_ups, timings

SET_UPS = [
    pytest.param(game, set_up, id=set_up["name"]) for game in catalog.GAMES for set_up in set_ups(game)
]


@pytest.mark.parametrize("games", [20, pytest.param(60, marks=pytest.mark.long)])
@pytest.mark.parametrize(("game", "set_up"), SET_UPS)
def test_nine_tables_in_ten_finish_in_time(game, set_up, games):
    found = timings(game, set_up, games)
    assert ninetieth([timing.minutes() for timing in found]) <= MINUTES_OF_PLAY
    assert all(timing.decisions and timing.seconds_shown > 10 for timing in found)


@pytest.mark.parametrize(
    ("actions", "decisions", "presses"),
    [
        ("0 play lake b2, 0 step a2, 0 step a3, 1 step g6", 3, 0),
        ("0 use a b, 0 use a c, 0 use d, 0 use d, 0 done", 4, 1),
        ("0 roll, 0 ask 1 900, 1 pass, 0 pass, 2 bid 1 800, 1 pass, 1 roll, 1 pass", 4, 2),
    ],
)
def test_a_walk_is_one_decision_and_every_firm_makes_one_at_a_market(actions, decisions, presses):
    assert count(map(Action.parse, actions.split(", "))) == (decisions, presses)
