"""How far a being is from winning, in moves, as the land lies now."""

from functools import cache
from math import inf
from typing import NamedTuple

from game.terraform.content.board import NEIGHBOURS, SPACES, distance, steps_left
from game.terraform.content.vocabulary import BLOCKED, HOME, Effect
from game.terraform.rules.state import Table, effect
from game.terraform.rules.stepping import Footing, Ground

DETOUR = 2
"""The moves that it takes to go round a blocked space."""
SHUT_OUT = 3
"""What a blocked destination costs, beyond that."""
ARRIVAL = 2
"""A destination is worth more than the steps to it: it brings a reward, and can no longer be blocked."""
VICTORY = 20
_NEXT_LEG = 0.6
"""Land on the leg after this one counts less, since it will change before the being gets there."""


def worth(change: Effect) -> int:
    return -DETOUR if change is BLOCKED else change


@cache
def _nearer(goal: str) -> dict[str, tuple[tuple[str, int], ...]]:
    """For each space, the steps that bring the goal as much nearer as they cost."""
    return {
        space: tuple(
            (to, price)
            for to, price in NEIGHBOURS[space].items()
            if distance(to, goal) + price == distance(space, goal)
        )
        for space in SPACES
    }


class _Leg(dict[str, float]):
    """The cost from each space to a goal without turning away from it, worked out when first asked for."""

    def __init__(self, goal: str, gains: dict[str, int], weight: float, shut: bool) -> None:
        self[goal] = weight * SHUT_OUT * shut
        self._nearer, self._gains, self._weight = _nearer(goal), gains, weight

    def __missing__(self, space: str) -> float:
        best, gains = inf, self._gains
        for to, price in self._nearer[space]:
            cost = price + self[to] - (self._weight * gains[to] if to in gains else 0)
            if cost < best:
                best = cost
        self[space] = best
        return best

    def way(self, space: str) -> list[str]:
        spaces = []
        while steps := self._nearer[space]:
            costs = [price + self[to] - self._weight * self._gains.get(to, 0) for to, price in steps]
            space = steps[costs.index(min(costs))][0]
            spaces.append(space)
        return spaces


class RouteCosts:
    """What the rest of the route would cost a being, from wherever this round's walk may end."""

    def __init__(self, table: Table, seat: int, foresight: float) -> None:
        self._table, self._being, self._foresight = table, table.beings[seat], foresight
        legend = table.legend[self._being.colour]
        plain = {terrain: worth(change) for terrain, change in legend.items()}
        self._gains = {space: plain[terrain] for space, terrain in table.terrain.items()}
        for space in table.boosts:
            self._gains[space] = worth(effect(table, self._being.colour, space))
        self._legs: dict[int, _Leg] = {}
        self._beyond: dict[int, float] = {HOME: -VICTORY}

    def cost(self, space: str, reached: int) -> float:
        if reached == HOME:
            return -VICTORY
        return self._leg(reached)[space] + self._rest(reached)

    def way(self, space: str, reached: int) -> list[str]:
        """The cheapest spaces from there to the next destination."""
        return self._leg(reached).way(space) if reached < HOME else []

    def _leg(self, reached: int) -> _Leg:
        if reached not in self._legs:
            goal, being = self._being.route[reached], self._being
            weight = self._foresight * (1 if reached == being.reached else _NEXT_LEG)
            shut = effect(self._table, being.colour, goal) is BLOCKED
            self._legs[reached] = _Leg(goal, self._gains, weight, shut)
        return self._legs[reached]

    def _rest(self, reached: int) -> float:
        """From the next destination on."""
        if reached not in self._beyond:
            route = self._being.route
            if reached == self._being.reached and reached + 1 < HOME:
                self._beyond[reached] = ARRIVAL + self.cost(route[reached], reached + 1)
            else:
                bare = steps_left(route, reached + 1, route[reached])
                self._beyond[reached] = bare + ARRIVAL * (HOME - reached)
        return self._beyond[reached]


class Forecast(NamedTuple):
    cost: float
    """The moves still needed after the next walk."""
    walk: list[str]
    way: list[str]
    """The spaces from the walk's end to the destination after it."""
    arrives: bool


def forecast(table: Table, seat: int, foresight: float) -> Forecast:
    """A quick look at the next walk: it follows only the way to each space that keeps most moves."""
    ground, route_costs = Ground(table, seat), RouteCosts(table, seat, foresight)
    end, least = ground.start, inf
    came_from: dict[Footing, Footing] = {}
    most = {(end[0], end[3]): end[1]}
    queue = [end]
    for footing in queue:
        space, moves, _acted, reached = footing
        if moves < most[space, reached]:
            continue
        # Only the choice of colour leaves moves that are still of use.
        cost = route_costs.cost(space, reached) - (moves if reached == ground.last_stop < HOME else 0)
        if cost < least:
            end, least = footing, cost
        for after in ground.steps(footing) if moves else ():
            if after[1] > most.get((after[0], after[3]), -1):
                most[after[0], after[3]] = after[1]
                came_from[after] = footing
                queue.append(after)
    walk, footing = [], end
    while footing in came_from:
        walk.append(footing[0])
        footing = came_from[footing]
    return Forecast(least, walk[::-1], route_costs.way(end[0], end[3]), end[3] > ground.start[3])


def rough_forecast(table: Table, seat: int) -> Forecast:
    """A forecast without a search: the best direct way, as far as the being's own moves go."""
    being = table.beings[seat]
    way = RouteCosts(table, seat, 1).way(being.at, being.reached)
    cost, moves = being.steps_to_go, being.allowance.moves
    return Forecast(cost, way[:moves], way[moves:], len(way) <= moves)


def hand_worth(table: Table, seat: int, colour: str) -> int:
    """The cards in the seat's hand that would speed that colour up."""
    return sum(table.legend[colour].get(card) == 1 for card in table.beings[seat].hand or ())
