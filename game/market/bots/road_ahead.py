"""What the rest of the road will probably do to a firm's spare allowances.

Only +, -, *, /, `fsum` and `sqrt` are used. IEEE 754 fixes their results, so every platform agrees.
"""

from functools import cache
from math import fsum, sqrt
from typing import NamedTuple

from game.core.luck import FACES
from game.market.content.components import Content
from game.market.rules.play import CONSERVANCY_FACES
from game.market.rules.state import Table

_FORFEIT_CHANCE = len(CONSERVANCY_FACES) / FACES
_SWEEPS = 4  # Back spaces make loops, so one sweep from the finish is not enough


class RestOfRoad(NamedTuple):
    """What a firm can expect from its own rolls, from one space to the finish."""

    turns: float = 0.0
    markets: float = 0.0
    drift: float = 0.0
    """The mean change in its spare allowances."""
    square: float = 0.0
    """The mean square of that change."""


class Outlook(NamedTuple):
    """The mean and the deviation of the change in a firm's spares by the finish, on all firms' rolls."""

    drift: float = 0.0
    spread: float = 0.0
    markets: float = 0.0
    """The Open Markets still to come, on anyone's roll."""

    def chance_short(self, spare: int) -> float:
        """The chance that a firm with this many spare allowances now reaches the finish short."""
        gap = -0.5 - spare - self.drift
        if not self.spread:
            return float(gap > 0)
        # A smooth step over 2.3 deviations each way is within 0.02 of the normal curve.
        along = min(1.0, max(0.0, 0.5 + gap / (4.6 * self.spread)))
        return along * along * (3 - 2 * along)


def outlook(table: Table, seat: int) -> Outlook:
    roads = _roads(table.content)
    firm = table.firms[seat]
    rivals = [roads[other.space] for other in table.firms if other is not firm and not other.finished]
    their_markets = fsum(road.markets for road in rivals)
    if firm.finished:
        return Outlook(markets=their_markets)
    own = roads[firm.space]
    forfeits = _FORFEIT_CHANCE * fsum(road.markets * min(1.0, own.turns / road.turns) for road in rivals)
    variance = max(0.0, own.square - own.drift * own.drift) + forfeits
    return Outlook(own.drift - forfeits, sqrt(variance), own.markets + their_markets)


@cache
def _roads(content: Content) -> tuple[RestOfRoad, ...]:
    swings = [card.allowances - card.pollution for card in content.cards.values()]
    effects = {
        "chance": (sum(swings) / len(swings), sum(swing * swing for swing in swings) / len(swings)),
        "market": (-_FORFEIT_CHANCE, _FORFEIT_CHANCE),
    }
    roads = [RestOfRoad(turns=1.0)] * len(content.board)

    def after_landing(index: int) -> RestOfRoad:
        if index >= content.finish:
            return RestOfRoad(turns=1.0)
        space, rest = content.board[index], roads[index]
        if space.kind == "move":
            return after_landing(index + space.amount)
        mean, square = effects.get(space.kind, (-space.amount, space.amount * space.amount))
        return RestOfRoad(
            rest.turns + 1,
            rest.markets + (space.kind == "market"),
            rest.drift + mean,
            rest.square + 2 * mean * rest.drift + square,
        )

    for _sweep in range(_SWEEPS):
        for index in reversed(range(content.finish)):
            landings = [after_landing(index + die) for die in range(1, FACES + 1)]
            roads[index] = RestOfRoad(*(fsum(column) / FACES for column in zip(*landings, strict=True)))
    return tuple(roads)
