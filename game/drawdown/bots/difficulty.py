"""How the bots' levels differ. Worths are in the units of `valuation.py`."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    horizon: int
    """The most rounds after this one that the bot plans for."""
    builds: int
    """How many ways to place its cards it plans through, at each move."""
    depth: int
    """The most cards that it means to put in one stack at a time."""
    thrift: float
    """What a card kept for the next round is worth."""
    caution: float
    """How much it minds communities in crisis."""
    teamwork: float
    """How much of a global project's or a crisis's worth it sees."""
    oversight: int = 0
    """The chance, in percent, that it overlooks a card of its hand when building."""


DIFFICULTIES = {
    "easy": Difficulty(horizon=1, builds=3, depth=1, thrift=0.4, caution=0.9, teamwork=0.75, oversight=54),
    "normal": Difficulty(horizon=2, builds=8, depth=2, thrift=0.6, caution=1.0, teamwork=0.75, oversight=15),
    "hard": Difficulty(horizon=2, builds=30, depth=3, thrift=0.65, caution=1.0, teamwork=0.75),
}
