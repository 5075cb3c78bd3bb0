"""The sources of the moves that no person makes. Each is a table screen's `MoveSource`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.actions import Action
from game.core.match import Match
from game.core.scenarios.attempt import Attempt
from game.core.scenarios.lesson import Lesson
from game.core.thinking import Thinking


@dataclass
class _LocalSource:
    match: Match[Any, Any]

    def play(self, action: Action) -> None:
        self.match.play(action)

    def _no_person_may_act(self) -> bool:
        return self.match.people.isdisjoint(self.match.actors())


@dataclass
class Bots(_LocalSource):
    attempt: Attempt | None = None
    """A try at a scenario, at whose end the bots stop."""

    def think(self, *, invited: bool) -> Thinking[Action | None]:
        if self.attempt and self.attempt.has_stopped:
            return None
        return (yield from self.match.bot_thinking(invited=invited))

    def holds_table(self) -> bool:
        return self.attempt is not None and (self.attempt.has_stopped or self._no_person_may_act())


@dataclass
class LessonScript(_LocalSource):
    lesson: Lesson

    def think(self, *, invited: bool) -> Thinking[Action | None]:
        yield
        return self.lesson.reply()

    def holds_table(self) -> bool:
        return self.lesson.step is None or self._no_person_may_act()


@dataclass
class RecordedMoves(_LocalSource):
    actions: Sequence[str]
    until: int = 0
    """The number of actions at which play stops."""

    def think(self, *, invited: bool) -> Thinking[Action | None]:
        yield
        played = len(self.match.steps)
        return Action.parse(self.actions[played]) if played < self.until else None

    def holds_table(self) -> bool:
        return True
