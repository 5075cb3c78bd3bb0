"""A tab for each power, with what the others need to know of it at a glance."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.drawdown.table import window_size
from game.drawdown.table.art import pieces
from game.drawdown.table.model import Model, Presses
from game.drawdown.words import names
from game.i18n import _, ngettext
from game.ui import pictures, svg, theme
from game.ui.controls import Pressable
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Either, Grid, Group, Pad, Row, Spoken, Widget, kept, spring
from game.ui.pictures import Look, drawing
from game.ui.scene import Scene
from game.ui.widgets import Name, Text, icon, image, note

_BEHIND = Look(theme.DEEP, 12)
_IN_VIEW = Look(theme.SAND, 14)
_WIDEST = 260
_DANGER = 4
"""A count of communities in crisis this near to losing the game is shown as a warning."""


def tabs(model: Model, presses: Presses) -> Widget:
    seats = model.table.seats
    if window_size.has_columns():
        row: Widget = _EqualTabs(
            [_tab(model, presses, seat, _full) for seat in seats], _WIDEST * window.text_scale
        )
    else:
        faces = [_globe] if window_size.is_tight() else [_brief, _globe]
        row = window_size.squeezed(
            *(
                Row(*(_tab(model, presses, seat, face).growing() for seat in seats), gap=3, down=None)
                for face in faces
            )
        )
    return Group("powers", _("Powers"), row)


def title(model: Model) -> Widget:
    """Where a tab is only a globe, the mat says whose it is."""
    parts = _parts_of(model, model.seat)
    name = Name(model.names[model.seat], theme.NAME)
    return Spoken(name.plain, Pad(Either(Row(name, spring(), parts.figures), name), 4, 0), "heading")


class _EqualTabs(Grid):
    def __init__(self, cells: list[Widget], widest: float) -> None:
        super().__init__(cells, gap=5)
        self._widest = (widest + 5) * len(cells)

    def place(self, scene: Scene, box: Box) -> None:
        super().place(scene, box._replace(w=min(box.w, self._widest)))


class _Tab(Pad, shared=True):
    def place(self, scene: Scene, box: Box) -> None:
        assert self.look
        # The mat is drawn next, over the foot of every tab.
        scene.fill(box._replace(h=box.h + 28), self.look)
        self.child.put(scene, box.inset(self.across, self.down))


class _TabParts(NamedTuple):
    name: str
    power: str
    in_view: bool
    figures: Widget
    status: str
    worded: Widget
    sign: Widget | None


def _parts_of(model: Model, seat: int) -> _TabParts:
    power, in_view = model.table.powers[seat], seat == model.seat
    ink, soft = (theme.INK, theme.SOOT) if in_view else (theme.PAPER, theme.MIST)
    warning, good = (theme.RED, pieces.DEEP_GREEN) if in_view else (theme.CORAL, pieces.MINT)
    communities = power.stocks["communities"]
    is_alarming = (
        communities >= model.content.fatal_communities - _DANGER
        or model.spotlight.change(seat, "communities") > 0
    )
    style, size = (theme.LABEL, 16) if window_size.has_columns() else (theme.SMALL_BOLD, 13)
    figures = Row(
        image(pictures.icon(size, size, "cloud", soft, 1, soft)),
        Text(str(power.count("carbon")), style, ink),
        image(_person(size - 2, 16, warning if is_alarming else soft)),
        Text(str(communities), style, warning if is_alarming else ink),
        gap=2,
    )
    symbol, status, colour = _status(model, seat, warning, good, soft)
    worded = note(symbol, status, colour) if symbol else Text(status, theme.SMALL, colour)
    sign = icon(symbol, colour, 14, 2.4) if symbol else None
    return _TabParts(model.names[seat], power.name, in_view, figures, status, worded, sign)


@kept
def _full(parts: _TabParts) -> Widget:
    label = Name(parts.name, *((theme.NAME, theme.INK) if parts.in_view else (theme.LABEL, theme.PAPER)))
    ends = (parts.worded, parts.sign, None)
    below = Either(*(Row(parts.figures, spring(), each, gap=2 * bool(each)) for each in ends))
    return Pad(Row(pieces.power_globe(parts.power, 34), Column(label, below, gap=0).growing(), gap=7), 9, 4)


@kept
def _brief(parts: _TabParts) -> Widget:
    style = theme.NAME._replace(line=18) if parts.in_view else theme.SMALL_BOLD._replace(line=18)
    label = Name(parts.name, style, theme.INK if parts.in_view else theme.PAPER)
    words = Column(Row(label.growing(), parts.sign, gap=1), Align(parts.figures, 0), gap=0)
    with_globe = Row(pieces.power_globe(parts.power, 28), words.growing(), gap=5)
    return Pad(Either(with_globe, words) if parts.in_view else words, 5, 4)


def _globe(parts: _TabParts) -> Widget:
    return Align(Row(pieces.power_globe(parts.power, 34), parts.sign, gap=2))


def _tab(model: Model, presses: Presses, seat: int, face: Callable[[_TabParts], Widget]) -> Widget:
    power, parts = model.table.powers[seat], _parts_of(model, seat)
    status = parts.status
    if status == _short(power.shortfall):
        status = _("{count} short of energy").format(count=power.shortfall)
    spoken = _("{power}: {carbon} carbon, {communities}. {status}").format(
        power=parts.name,
        carbon=power.count("carbon"),
        communities=names.counted("communities", power.stocks["communities"]),
        status=status,
    )
    # On a phone on its side, no mat lies under the tabs.
    inside = (Pad if window_size.is_sideways() else _Tab)(
        face(parts), 0, 0, _IN_VIEW if parts.in_view else _BEHIND
    )
    view = partial(presses.view_seat, seat)
    return Pressable(f"power:{seat}", spoken.strip(), view, inside, selected=parts.in_view)


def _status(model: Model, seat: int, warning: str, good: str, soft: str) -> tuple[str, str, str]:
    power, is_local = model.table.powers[seat], model.table.stage == "local"
    if power.owed:
        return "triangle-alert", _("Discard"), warning
    if is_local and power.done:
        return "check", _("Done"), good
    if power.shortfall and model.table.stage in ("global", "local"):
        return "zap", _short(power.shortfall), warning
    if seat not in model.people:
        return "", _("Bot"), soft
    return "", _("Playing") if is_local else "", soft


@drawing()
def _person(w: float, h: float, colour: str) -> str:
    return svg.group(pieces.person(0, 0, colour), w / 2 + 2, h / 2)


def _short(count: int) -> str:
    return ngettext("{count} short", "{count} short", count).format(count=count)
