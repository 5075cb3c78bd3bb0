"""Joins a game's `legality`, `play` and `position` modules to the rules interface."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, Self, TypeVar

from game.core.actions import Action
from game.core.events import Event
from game.core.rules import Refusal, Rules


class Copyable(Protocol):
    def copy(self) -> Self: ...


class HasTable(Protocol):
    @property
    def table(self) -> Any: ...


State = TypeVar("State", bound=HasTable)
Table = TypeVar("Table", bound=Copyable)
Given = TypeVar("Given", contravariant=True)


class Legality(Protocol[Given]):
    """A game's `legality` module. It needs only the table, so that bots and screens can ask it too."""

    def legal(self, table: Given, seat: int) -> list[Action]: ...
    def refusal(self, table: Given, action: Action) -> Refusal | None: ...


class Positions(Protocol[Given]):
    def lay_over(self, state: Given, position: Mapping[str, Any], /) -> None: ...
    def printed(self, state: Given, /) -> dict[str, Any]: ...


class Play(Protocol):
    """Carries out one action on a state, and collects its events."""

    events: list[Event]

    def perform(self, action: Action) -> None: ...


class TableRules(Rules[State, Table], Generic[State, Table]):
    """For a game whose state is a `table`, and the decks and dice beside it."""

    def __init__(
        self, legality: Legality[Table], play: Callable[[State], Play], positions: Positions[State]
    ) -> None:
        self._legality, self._play, self._positions = legality, play, positions

    def lay_over(self, state: State, position: Mapping[str, Any], /) -> None:
        self._positions.lay_over(state, position)

    def position(self, state: State) -> dict[str, Any]:
        return self._positions.printed(state)

    def candidates(self, state: State, seat: int) -> list[Action]:
        return self._legality.legal(state.table, seat)

    def legal(self, state: State, seat: int) -> list[Action]:
        return [] if self.outcome(state) else self.candidates(state, seat)

    def refusal(self, state: State, action: Action) -> Refusal | None:
        return self._legality.refusal(state.table, action)

    def perform(self, state: State, action: Action) -> list[Event]:
        play = self._play(state)
        play.perform(action)
        return play.events

    def view(self, state: State, seat: int) -> Table:
        table: Table = state.table
        return table.copy()
