"""The stage's time."""

from collections.abc import Callable

from game.ui.runtime.host import Host

_LONGEST_GAP = 2_000
"""A longer gap between frames means that the machine slept."""


class Clock:
    def __init__(self, host: Host) -> None:
        self._host, self._last_reading = host, host.milliseconds()
        self.now = self.last_input = self.last_tick = 0.0
        """Milliseconds for which the window has been in view."""
        self.is_hidden = False

    def read(self) -> float:
        """Brings `now` up to date, and returns it."""
        reading = self._host.milliseconds()
        if not self.is_hidden:
            self.now += min(reading - self._last_reading, _LONGEST_GAP)
        self._last_reading = reading
        return self.now

    def note_input(self) -> None:
        self.last_input = self.read()

    def allowance(self, milliseconds: float) -> Callable[[], bool]:
        """A function that is true until that much time has passed."""
        deadline = self._host.milliseconds() + milliseconds
        return lambda: self._host.milliseconds() < deadline
