"""The six planetary tracks and their tipping points."""

from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import TRACKS
from game.drawdown.rules import events
from game.drawdown.rules.state import Table
from game.drawdown.table import window_size
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.model import Model
from game.drawdown.words import card_text, names
from game.i18n import _, ngettext
from game.ui import svg, theme
from game.ui.geometry import Box, window
from game.ui.layout import Column, Drawn, Pad, Row, Sized, Spoken, Widget, kept
from game.ui.pictures import Look, drawing
from game.ui.scene import Scene
from game.ui.widgets import Text, icon

_TRACK_COLOUR = "#6F979E"


def panel(model: Model) -> Widget:
    moved = [event.track for event in model.spotlight.chain if isinstance(event, events.TrackMoved)]
    rows = [track(model.table, name, lit=name in moved) for name in TRACKS]
    return Column(Text(_("Tipping points"), theme.NAME, theme.PAPER), *rows, gap=2)


def track(table: Table, name: str, *, lit: bool = False, style: theme.Style = theme.SMALL) -> Widget:
    return _track_row(table.content, name, table.tracks[name], lit, style)


@kept
def _track_row(content: Content, name: str, space: int, lit: bool, style: theme.Style) -> Widget:
    tips = content.tracks[name].tips
    is_near = min(space + 1, tips[-1]) in tips
    colour = theme.GOLD if lit else theme.CORAL if is_near else theme.MIST
    label = Text(names.track(name), style._replace(face=theme.BOLD) if lit or is_near else style, colour)
    line = Drawn(_place_track, space, tips, colour if lit or is_near else theme.PAPER, height=20)
    symbol = icon(pieces.ICONS[name], colour, 15)
    beside = Row(symbol, Sized(label, 92 * window.text_scale), Sized(line, 100).growing(), gap=7)
    if not window_size.is_tight():
        return beside
    return Column(Row(symbol, label.growing(), gap=7), line, gap=0)


def _place_track(space: int, tips: tuple[int, ...], colour: str, scene: Scene, box: Box) -> None:
    scene.draw(_track(box.w, box.h, space, tips, colour), box.x, box.y)


@drawing()
def _track(w: float, h: float, space: int, tips: tuple[int, ...], colour: str) -> str:
    step, y = (w - 16) / tips[-1], h / 2
    markup = svg.line(f"M8 {y}H{w - 8:.1f}", theme.TEAL, 1.6)
    for each in range(tips[-1] + 1):
        x = 8 + each * step
        fill = theme.CORAL if each == space + 1 else _TRACK_COLOUR
        markup += (
            svg.shape(f"M{x:.1f} {y - 6}l6 10.500h-12Z", fill)
            if each in tips
            else svg.circle(x, y, 2.4, _TRACK_COLOUR)
        )
    return markup + svg.circle(8 + space * step, y, 6.5, colour, svg.edge(theme.NIGHT, 1.5))


def explained(table: Table, name: str) -> Widget:
    return Column(
        Spoken(track_spoken(table, name), Pad(track(table, name), 10, 4, Look(theme.NIGHT))),
        pieces.rules_text(
            _("**When it tips:** {effects}").format(
                effects=card_text.effects(table.content.tracks[name].effects)
            )
        ),
        card_faces.real_world(name),
        gap=3,
    )


def track_spoken(table: Table, name: str) -> str:
    space, tips = table.tracks[name], table.content.tracks[name].tips
    steps = min((tip - space for tip in tips if tip > space), default=1)
    message = ngettext("{track}: {steps} step from tipping.", "{track}: {steps} steps from tipping.", steps)
    return message.format(track=names.track(name), steps=steps)


def spoken(table: Table) -> str:
    return " ".join([_("Tipping points") + ".", *(track_spoken(table, name) for name in TRACKS)])
