"""How the bots' levels differ."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    forecasts: int
    """How many forecasts the bot may spend on trying cards out. With none, it plays on a hunch."""
    foresight: float
    """How much the land beyond this round's walk counts, from 0 to 1."""
    rivalry: float
    """What a move taken from its rivals is worth, beside one gained."""
    noise: float
    """The most that chance adds to a hunch, in moves."""
    shrewd: bool = False
    """The bot guards its destination, saves its rare cards, and stands in its rivals' way."""


DIFFICULTIES = {
    "easy": Difficulty(forecasts=0, foresight=0, rivalry=0.3, noise=1.5),
    "normal": Difficulty(forecasts=6, foresight=0.4, rivalry=0.6, noise=0.3),
    "hard": Difficulty(forecasts=60, foresight=0.4, rivalry=1, noise=0.05, shrewd=True),
}
