"""A lesson being followed. Every move is scripted, so the step follows from the match, even after undo."""

from typing import Any

from game.core.actions import Action
from game.core.errors import BadRecord
from game.core.match import Match
from game.core.scenarios.scenario import LessonStep
from game.i18n import _


class Lesson:
    def __init__(self, match: Match[Any, Any], steps: tuple[LessonStep, ...]) -> None:
        self._match, self.steps = match, steps
        self._script = [action for step in steps for action in (*step.move, *step.replies)]
        self._read = 0

    def check(self) -> None:
        """Raises BadRecord if the steps cannot be played, or the match has strayed from them."""
        match = self._match
        for number, step in enumerate(self.steps):
            if any(action.seat not in match.people for action in step.move):
                message = _("{place} has a move that is not the person’s. Put it in “then”.")
                raise BadRecord(message.format(place=f"scenario.steps[{number}].play"))
        if [step.action for step in match.steps] != self._script[: len(match.steps)]:
            raise BadRecord(_("The record's actions are not those of its lesson."))
        Match(match.game, match.record()).replay([str(action) for action in self._script[len(match.steps) :]])

    @property
    def number(self) -> int:
        """The number of the step on show, from 0. After the last, it is the count of steps."""
        played, begins = len(self._match.steps), 0
        for number, step in enumerate(self.steps):
            ends = begins + len(step.move) + len(step.replies)
            if played < ends or (not step.move and played == begins and number >= self._read):
                return number
            begins = ends
        return len(self.steps)

    @property
    def step(self) -> LessonStep | None:
        return self.steps[self.number] if self.number < len(self.steps) else None

    @property
    def waits_for_next(self) -> bool:
        return bool(self.step and not self.step.move and self.number >= self._read)

    def turn_page(self) -> None:
        self._read = self.number + 1

    def reply(self) -> Action | None:
        """What another seat does now, if it is not the person's move."""
        if not self.step or self.waits_for_next or self.awaited():
            return None
        return self._script[len(self._match.steps)]

    def awaited(self) -> tuple[Action, ...]:
        """What is left of the person's move in this step."""
        before = sum(len(step.move) + len(step.replies) for step in self.steps[: self.number])
        return self.step.move[len(self._match.steps) - before :] if self.step else ()
