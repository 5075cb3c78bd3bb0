"""Long work, such as a bot's choice, that can be paused between frames."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""A generator that yields after each short stretch of work, and returns a result that no pause changes."""


def conclude(thinking: Thinking[T]) -> T:
    """Thinks to the end, without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        conclusion: T = end.value
        return conclusion


def proceed(thinking: Thinking[T], has_time: Callable[[], bool]) -> tuple[bool, T | None]:
    """Thinks for one stretch, and on while there is time. Returns whether it ended, and its conclusion."""
    try:
        next(thinking)
        while has_time():
            next(thinking)
    except StopIteration as end:
        return True, end.value
    return False, None
