"""Finds walks: the rest of the one under way, or any being's next one as the land lies now."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.core.actions import Action
from game.core.thinking import Thinking, conclude
from game.terraform.content import board
from game.terraform.content.vocabulary import HOME
from game.terraform.rules.state import Table, effect
from game.terraform.rules.stepping import Footing, Ground, Stride

EXACT_FOOTINGS = 400
"""Bonuses multiply the ways to a space. Past this many footings, the search follows only the first way
to each space with each count of moves and destinations."""
_FOOTINGS_AT_A_TIME = 100


class Walk(NamedTuple):
    strides: tuple[Stride, ...]
    then: str
    """`rests`, `steps_on` (moves are left, and must be used), `chooses` (a colour) or `wins`."""

    @property
    def end(self) -> str:
        return self.strides[-1].space

    def actions(self, seat: int) -> tuple[Action, ...]:
        return tuple(Action(seat, "step", (stride.space,)) for stride in self.strides)

    @property
    def destinations(self) -> list[int]:
        return [stride.destination for stride in self.strides if stride.destination]


class WalkSearch:
    """The footings that a being can come to, each by the fewest steps."""

    def __init__(
        self, table: Table, seat: int, exact: int = EXACT_FOOTINGS, *, at_once: bool = True, colour: str = ""
    ) -> None:
        """Unless made `at_once`, the search is empty until `run` has ended. `colour` is as for `Ground`."""
        self.ground = Ground(table, seat, colour)
        self.came_from: dict[Footing, Footing] = {}
        self.stops: dict[Footing, None] = {}
        """The footings from which no step follows, in the order found."""
        self._strides: dict[Footing, tuple[Stride, ...]] = {self.ground.start: ()}
        self._table, self._being, self._exact = table, table.beings[seat], exact
        self._cannot_step = table.winner is not None or (
            table.choosing_colour and table.walk_so_far and table.turn == seat
        )
        if at_once:
            conclude(self.run())

    def run(self, starts: Sequence[Footing] = ()) -> Thinking[None]:
        """Searches from where the being stands, or else from those moments of its walk."""
        if self._cannot_step:
            return
        starts = starts or [self.ground.start]
        yield from self._spread(starts, self._exact)
        if self.came_from and not self.stops:  # the ways that were dropped held every whole walk
            yield from self._spread(starts, inf)

    def _spread(self, starts: Sequence[Footing], exact: float) -> Thinking[None]:
        self.came_from = {}
        ground, came_from, queue, met = self.ground, self.came_from, list(starts), set()
        for count, footing in enumerate(queue, 1):
            if not count % _FOOTINGS_AT_A_TIME:
                yield
            onward = ground.steps(footing)
            if not onward and footing != ground.start:
                self.stops[footing] = None
            for after in onward:
                if after not in came_from:
                    likeness = after[0], after[1], after[3]
                    if likeness not in met or len(queue) < exact:
                        met.add(likeness)
                        came_from[after] = footing
                        queue.append(after)

    def walk_to(self, footing: Footing) -> Walk:
        if footing[3] == self.ground.last_stop:
            then = "wins" if footing[3] == HOME else "chooses"
        else:
            then = "rests" if footing in self.stops else "steps_on"
        return Walk(self._strides_to(footing), then)

    def best_walk(self) -> Walk | None:
        """The whole walk that gets furthest along the route, or None if the being cannot step.

        Of equals, it takes the one that leaves the better space to start from.
        """
        being = self._being

        def merit(footing: Footing) -> tuple[int, int, int]:
            space, moves, _acted, reached = footing
            if reached == self.ground.last_stop:
                return reached, 0 if reached == HOME else moves, 0
            next_start = effect(self._table, being.colour, space) or 0
            return reached, -board.distance(space, being.route[reached]), next_start

        return self.walk_to(max(self.stops, key=merit)) if self.stops else None

    def _strides_to(self, footing: Footing) -> tuple[Stride, ...]:
        if footing not in self._strides:
            before = self.came_from[footing]
            self._strides[footing] = (*self._strides_to(before), self.ground.stride(before, footing))
        return self._strides[footing]


def walks(table: Table, seat: int) -> dict[str, Walk]:
    """The best walk to each space that the being can enter.

    The best reaches most destinations; then it ends there, if any does; then it keeps most moves.
    """
    search = WalkSearch(table, seat)
    last_stop = search.ground.last_stop
    best: dict[str, tuple[tuple[int, bool, int], Footing]] = {}
    for footing in search.came_from:
        space, moves, _acted, reached = footing
        stops = footing in search.stops
        merit = reached, stops, 0 if stops and (reached < last_stop or reached == HOME) else moves
        if space not in best or merit > best[space][0]:
            best[space] = merit, footing
    return {space: search.walk_to(footing) for space, (_merit, footing) in best.items()}


def walk_for_a_press(table: Table, seat: int, space: str) -> Walk | None:
    """One step to a space next door; to the next flag, the way that keeps most moves; else the best walk."""
    search = WalkSearch(table, seat)
    start = search.ground.start
    ways = [footing for footing in search.came_from if footing[0] == space]
    if steps := [footing for footing in ways if search.came_from[footing] == start]:
        return search.walk_to(steps[0])
    if ways and space == table.beings[seat].destination:
        return search.walk_to(max(ways, key=lambda footing: (footing[3], footing[1])))
    return walks(table, seat).get(space)


def best_walk(table: Table, seat: int) -> Walk | None:
    return WalkSearch(table, seat).best_walk()
