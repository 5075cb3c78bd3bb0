"""How the levels differ."""

from math import inf
from typing import NamedTuple


class Temper(NamedTuple):
    foresight: bool
    """It reckons with the road ahead and the rivals' needs, not only with today's cards."""
    margin: int
    """The least gain that it trades for, in percent of the most it could hope for."""
    covers_within: float
    """The bot covers its shortfall once the finish is so many spaces away."""
    hope: float = 1.0
    """How far it counts on the markets to come for reselling a spare allowance."""
    shrewd: bool = False
    """It prices at its rivals' limits, waits for bargains, scrubs late, and ends a game that it would win."""


TEMPERS = {
    "easy": Temper(foresight=False, margin=5, covers_within=inf),
    "normal": Temper(foresight=True, margin=7, covers_within=9),
    "hard": Temper(foresight=True, margin=0, covers_within=5, hope=0.3, shrewd=True),
}
