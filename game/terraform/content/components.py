"""The beings, the cards, the legends and the rewards."""

from collections.abc import Mapping, Sequence

SHAPES = ("circle", "moon", "diamond", "triangle")
COLOURS = ("green", "red", "yellow", "blue")
TERRAINS = ("forest", "mountain", "desert", "lake")
BOOST = "boost"
CARDS = {**dict.fromkeys(TERRAINS, 20), **dict.fromkeys(COLOURS, 4), BOOST: 5}
"""How many there are of each card. A transformation card goes by its colour."""

BLOCKED = None
Effect = int | None
"""The moves that a space gives or takes, or BLOCKED."""
Legend = Mapping[str, Mapping[str, Effect]]
"""For each colour, what each terrain does to it."""

WHEEL: Legend = {
    "green": {"forest": 1, "mountain": 0, "desert": BLOCKED, "lake": -1},
    "red": {"forest": -1, "mountain": 1, "desert": 0, "lake": BLOCKED},
    "yellow": {"forest": BLOCKED, "mountain": -1, "desert": 1, "lake": 0},
    "blue": {"forest": 0, "mountain": BLOCKED, "desert": -1, "lake": 1},
}
PAIRS: Legend = {
    "green": {"forest": 1, "mountain": -1, "desert": BLOCKED, "lake": 1},
    "red": {"forest": -1, "mountain": 1, "desert": 1, "lake": BLOCKED},
    "yellow": {"forest": BLOCKED, "mountain": 1, "desert": 1, "lake": -1},
    "blue": {"forest": 1, "mountain": BLOCKED, "desert": -1, "lake": 1},
}

# By the number of destinations reached.
MOVES = (2, 2, 3, 3, 4, 4, 4)
PLAYS = (1, 2, 2, 3, 3, 3, 3)
HAND_SIZES = (4, 4, 4, 5, 5, 5, 5)
COLOUR_CHOICE = 5
HOME = 6


def all_shapes(chosen: Sequence[str]) -> list[str]:
    """The chosen shapes, then the others in their usual order."""
    return [*chosen, *(shape for shape in SHAPES if shape not in chosen)]
