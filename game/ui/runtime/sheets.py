"""What lies over the screen: the open sheets, and the toast."""

from dataclasses import dataclass

from game.ui import motion
from game.ui.controls import Handler
from game.ui.dialog import Dialog
from game.ui.layout import Widget
from game.ui.runtime.clock import Clock


@dataclass
class OpenSheet:
    dialog: Dialog
    since: float
    focus_before: str


class Sheets:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.stack: list[OpenSheet] = []
        self.toast = ""

    @property
    def top(self) -> Dialog | None:
        return self.stack[-1].dialog if self.stack else None

    @property
    def is_rising(self) -> bool:
        return bool(self.stack) and self._clock.now - self.stack[-1].since < motion.CARD

    def build_top(self, close: Handler, *, still: bool) -> Widget:
        top = self.stack[-1]
        return top.dialog.build(close, lambda: motion.rising(self._clock.now - top.since, 20, still=still))
