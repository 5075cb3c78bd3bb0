"""A scenario being played: whether it has stopped, and the stars that it has earned."""

from collections.abc import Callable, Mapping
from typing import Any

from game.core.actions import Action
from game.core.errors import BadRecord
from game.core.match import Match
from game.core.scenarios import scenario
from game.core.scenarios.lesson import Lesson
from game.core.scenarios.scenario import Move
from game.i18n import _

Measure = Callable[[Match[Any, Any], int], int]
"""(the match, the person's seat) to a figure that a condition can name."""


def _won(match: Match[Any, Any], seat: int) -> int:
    outcome = match.outcome()
    return bool(outcome and seat in outcome.winners)


_IN_EVERY_GAME: Mapping[str, Measure] = {
    "won": _won,
    "moves": lambda match, seat: sum(step.action.seat == seat for step in match.steps),
}


class Attempt:
    def __init__(self, match: Match[Any, Any], measures: Mapping[str, Measure]) -> None:
        """Raises BadRecord if the record's scenario is faulty."""
        self.match, self._measures = match, {**_IN_EVERY_GAME, **measures}
        self.scenario = scenario.read(match.record().scenario, self._measures)
        if len(match.people) != 1:
            raise BadRecord(_("A scenario needs seats with exactly one human."))
        (self.seat,) = match.people

    def check(self) -> None:
        """Raises BadRecord if it is a lesson that cannot be played."""
        if self.scenario.is_lesson:
            Lesson(self.match, self.scenario.steps).check()

    def read(self, measure: str) -> int:
        return int(self._measures[measure](self.match, self.seat))

    @property
    def has_stopped(self) -> bool:
        return bool(self.match.outcome()) or any(each.holds(self.read) for each in self.scenario.until)

    def earned(self) -> list[bool]:
        """Whether each star is earned. None is without the first, which is the goal."""
        met = [all(each.holds(self.read) for each in star.conditions) for star in self.scenario.stars]
        return [met[0] and each for each in met]

    def next_in_solution(self) -> Move:
        """The solution's next move; empty once the person has left its path."""
        played: list[Action] = [step.action for step in self.match.steps if step.action.seat == self.seat]
        for move in self.scenario.solution:
            own = [action for action in move if action.seat == self.seat]
            if played[: len(own)] != own:
                rest = move[len(played) :] if played == own[: len(played)] else ()
                return rest if rest and not self.match.refusal(rest[0]) else ()
            del played[: len(own)]
        return ()
