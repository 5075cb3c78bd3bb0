"""The 7 × 7 board and its routes. A space goes by its name: `a1` is bottom left."""

FILES = "abcdefg"
SIZE = len(FILES)
PLACES = {f"{FILES[file]}{rank + 1}": (file, rank) for rank in range(SIZE) for file in range(SIZE)}
"""Each space's file and rank, counted from 0."""
SPACES = tuple(PLACES)

Route = tuple[str, ...]
"""Destinations 1 to 5, then the corner where the being began."""

_ROUTES = (
    ("b4", "e6", "f2", "c3", "a6", "a1"),
    ("d6", "f3", "b2", "c5", "f7", "a7"),
    ("f4", "c2", "b6", "e5", "g2", "g7"),
    ("d2", "b5", "f6", "e3", "b1", "g1"),
)
ROUTES: dict[int, tuple[Route, ...]] = {2: _ROUTES[::2], 3: _ROUTES[:3], 4: _ROUTES}
"""For each number of players, each seat's route."""


def distance(start: str, end: str) -> int:
    """In straight steps, which is also the cost in moves over bare land."""
    (file, rank), (end_file, end_rank) = PLACES[start], PLACES[end]
    return abs(file - end_file) + abs(rank - end_rank)


def _around(space: str) -> dict[str, int]:
    file, rank = PLACES[space]
    near = [other for other, (x, y) in PLACES.items() if max(abs(x - file), abs(y - rank)) == 1]
    return {other: distance(space, other) for other in sorted(near, key=lambda other: distance(space, other))}


NEIGHBOURS = {space: _around(space) for space in SPACES}
"""The spaces one step away, the straight ones first, each with the step's price: 1, or 2 for a diagonal."""


def steps_left(route: Route, reached: int, space: str) -> int:
    """From a space to the end of the route, over bare land."""
    stops = route[reached:]
    return sum(map(distance, (space, *stops), stops))
