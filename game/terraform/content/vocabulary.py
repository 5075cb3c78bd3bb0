"""The names of the beings, colours and cards, and the shape of a race. Every edition shares them."""

from collections.abc import Mapping, Sequence

SHAPES = ("circle", "moon", "diamond", "triangle")
COLOURS = ("green", "red", "yellow", "blue")
TERRAINS = ("forest", "mountain", "desert", "lake")
BOOST = "boost"
CARDS = (*TERRAINS, *COLOURS, BOOST)
"""A transformation card goes by its colour."""

BLOCKED = None
Effect = int | None
"""The moves that a space gives or takes, or BLOCKED."""
Legend = Mapping[str, Mapping[str, Effect]]
"""For each colour, what each terrain does to it."""

Route = tuple[str, ...]
"""Destinations 1 to 5, then the corner where the being began."""
COLOUR_CHOICE, HOME = 5, 6
"""The numbers of a route's last two stops."""


def all_shapes(chosen: Sequence[str]) -> list[str]:
    """The chosen shapes, then the others in their usual order."""
    return [*chosen, *(shape for shape in SHAPES if shape not in chosen)]
