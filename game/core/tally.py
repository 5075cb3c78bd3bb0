"""What a game tells the class view: the few figures that fit a result code, and how to chart them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from game.core.match import Match

Unit = Literal["count", "money", "degrees"]
_NOTHING, _BELOW, _ABOVE, _FIRST = range(4)


class Reading(NamedTuple):
    value: float | None
    """None if the game had no such figure: a price, where nobody traded."""
    beyond: int = 0
    """1 if the true figure was more than this, and −1 if it was less."""


class Figure(NamedTuple):
    """One figure of a result code. Its range and step are part of the code's format."""

    name: str
    least: float
    most: float
    step: float = 1
    unit: Unit = "count"
    words: tuple[str, ...] = ()
    """What each value from 0 stands for, if it is not an amount."""

    @property
    def size(self) -> int:
        return _FIRST + round((self.most - self.least) / self.step) + 1

    def packed(self, value: float | None) -> int:
        if value is None:
            return _NOTHING
        if not self.least <= value <= self.most:
            return _BELOW if value < self.least else _ABOVE
        return _FIRST + int((value - self.least) / self.step + 0.5)

    def unpacked(self, number: int) -> Reading:
        if number >= _FIRST:
            return Reading(round(self.least + (number - _FIRST) * self.step, 6))
        return (Reading(None), Reading(self.least, -1), Reading(self.most, 1))[number]


class Comparison(NamedTuple):
    """A bar chart of some figures, table by table."""

    title: str
    figures: tuple[str, ...]
    question: str
    mark: tuple[str, float] | None = None


class Course(NamedTuple):
    """A line for each table, round by round. It needs the whole record."""

    title: str
    by_round: Callable[[Match[Any, Any]], Sequence[float | None]]
    """A value for each round from the first, as the debrief has them."""
    question: str
    unit: Unit = "count"


class Tally(NamedTuple):
    figures: Mapping[str, Figure]
    measure: Callable[[Match[Any, Any]], Mapping[str, float | None]]
    comparisons: tuple[Comparison, ...]
    course: Course
    is_worth_playing: Callable[[Match[Any, Any]], bool] = lambda _match: True
    """Judges a new game's luck, and may play it through. No class is given a seed that it refuses."""
