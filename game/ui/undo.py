"""The Undo button of every table screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.events import Step
from game.i18n import _
from game.ui import controls
from game.ui.controls import Handler, Kind
from game.ui.layout import Widget

Wording = Callable[[list[Step]], str]


class UndoControl(NamedTuple):
    """All that a panel needs in order to show Undo."""

    steps: list[Step]
    """What a press would take back. Empty if nothing can be taken back now."""
    on_press: Handler

    def button(
        self,
        label: Wording,
        kind: Kind,
        *,
        name: Wording | None = None,
        why_not: str = "",
        worded: bool = True,
        pictured: bool = True,
    ) -> Widget:
        """`label`, and `name` for a screen reader, word the steps. With none, a press says `why_not`."""
        words = label(self.steps) if self.steps else _("Undo")
        return controls.button(
            "undo",
            words if worded else "",
            self.on_press,
            kind,
            symbol="undo-2" if pictured else None,
            name=name(self.steps) if name and self.steps else words,
            refusal=None if self.steps else why_not or _("There is nothing to take back."),
            on_dark=True,
        )
