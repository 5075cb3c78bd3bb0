"""Sour Berry's screen."""

from functools import partial

from game.core.actions import Action
from game.core.events import Event
from game.i18n import _
from game.ui import pictures, theme
from game.ui.controls import button
from game.ui.dialog import SHEET
from game.ui.help import HelpPage, prose
from game.ui.layout import Align, Column, Grid, Pad, Scroll, Sized, Widget
from game.ui.result import result_sheet
from game.ui.table import TableKit, TableScreen
from game.ui.widgets import Text, icon, title

from .rules import HANDFULS, Picked, Table


class BerryScreen(TableScreen[Table]):
    def begin(self, event: Event) -> tuple[float, float]:
        assert isinstance(event, Picked)
        event.apply(self.shown)
        return 0, 900

    def build(self) -> Widget:
        names, events = self.match.names, self.match.events()
        news = self.match.game.tell(self.event or events[-1], names) if events else ""
        if self.name == "end":
            return result_sheet(self.sitting, title(news), 500)
        status = _("Berries left: {count}. {name} is next.")
        body = Column(
            title(status.format(count=self.shown.left, name=names[self.shown.turn])),
            Text(news),
            Grid([self._picker(count) for count in HANDFULS]),
            button("menu", _("Menu"), self.sitting.open_menu),
        )
        return Scroll("table", _("The table"), Align(Sized(Pad(body, 20, 20, SHEET), 500)))

    def _picker(self, count: int) -> Widget:
        action = Action(self.shown.turn, "pick", (count,))
        refusal = _("Wait for your turn.") if self.busy else self.match.refusal(action)
        label = _("Pick {count}").format(count=count)
        return button(f"pick:{count}", label, partial(self.play, action), refusal=refusal)


def _help() -> Widget:
    return prose(_("Pick 1, 2 or 3 berries in turn. One of the last six is **sour**: pick it and lose."))


KIT = TableKit(
    screen=BerryScreen,
    help_pages=lambda: [HelpPage(_("How to play"), _help)],
    seat_badge=lambda _seat, _options, size: icon("user", size=size),
    line_up=lambda w, h, _players, _options: pictures.icon(w, h, "sprout", theme.GREEN),
    option_controls=lambda _options, _stage: Text(_("This game has no options.")),
    progress=lambda match: _("berries left: {count}").format(count=match.view().left),
)
