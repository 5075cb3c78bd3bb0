"""How the levels differ."""

from typing import NamedTuple


class Temper(NamedTuple):
    positions: int
    """How many forecasts it may spend on trying cards out. With none, it plays on a hunch."""
    foresight: float
    """How much the land beyond this round's walk counts, from 0 to 1."""
    spite: float
    """What a move taken from its rivals is worth, beside one gained."""
    whim: float
    """The most that chance adds to a hunch, in moves."""
    shrewd: bool = False
    """It guards its destination, saves its rare cards, and stands in its rivals' way."""


TEMPERS = {
    "easy": Temper(positions=0, foresight=0, spite=0.3, whim=1.5),
    "normal": Temper(positions=6, foresight=0.4, spite=0.6, whim=0.3),
    "hard": Temper(positions=60, foresight=0.4, spite=1, whim=0.05, shrewd=True),
}
