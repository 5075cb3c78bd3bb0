"""How the bots' levels differ."""

from math import inf
from typing import NamedTuple


class Difficulty(NamedTuple):
    foresight: bool
    """The bot reckons with the road ahead and the rivals' needs, not only with today's cards."""
    margin: int
    """The least gain that the bot trades for, in percent of the most it could hope for."""
    covers_within: float
    """The bot covers its shortfall once the finish is so many spaces away."""
    hope: float = 1.0
    """How far the bot counts on the markets to come for reselling a spare allowance."""
    shrewd: bool = False
    """The bot prices at its rivals' limits, waits for bargains, cuts late, and ends a game it leads."""


DIFFICULTIES = {
    "easy": Difficulty(foresight=False, margin=5, covers_within=inf),
    "normal": Difficulty(foresight=True, margin=7, covers_within=9),
    "hard": Difficulty(foresight=True, margin=0, covers_within=5, hope=0.3, shrewd=True),
}
