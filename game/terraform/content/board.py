"""The 7 × 7 board, which every edition shares. A space goes by its name: `a1` is bottom left."""

from game.terraform.content.vocabulary import Route

FILES = "abcdefg"
SIZE = len(FILES)
PLACES = {f"{FILES[file]}{rank + 1}": (file, rank) for rank in range(SIZE) for file in range(SIZE)}
"""Each space's file and rank, counted from 0."""
SPACES = tuple(PLACES)


def distance(start: str, end: str) -> int:
    """The straight steps between two spaces, which is also the cost in moves over bare land."""
    (file, rank), (end_file, end_rank) = PLACES[start], PLACES[end]
    return abs(file - end_file) + abs(rank - end_rank)


def _around(space: str) -> dict[str, int]:
    file, rank = PLACES[space]
    near = [other for other, (x, y) in PLACES.items() if max(abs(x - file), abs(y - rank)) == 1]
    return {other: distance(space, other) for other in sorted(near, key=lambda other: distance(space, other))}


NEIGHBOURS = {space: _around(space) for space in SPACES}
"""The spaces one step away, the straight ones first, each with the step's price: 1, or 2 for a diagonal."""


def steps_left(route: Route, reached: int, space: str) -> int:
    """The straight steps from a space to the end of the route, over bare land."""
    stops = route[reached:]
    return sum(map(distance, (space, *stops), stops))
