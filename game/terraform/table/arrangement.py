"""Lays the table out around a square board: with two columns, with one, or above it all."""

import math
from typing import TYPE_CHECKING

from game.i18n import _
from game.terraform.table import narration
from game.terraform.table.panels import seats, tools, turn, wheel
from game.terraform.table.panels.board import LEAST, LETTERED, Board
from game.ui import svg, theme
from game.ui.geometry import window
from game.ui.layout import (
    Align,
    Capped,
    Column,
    Fixed,
    Pad,
    Row,
    Scroll,
    Sized,
    Stack,
    Widget,
    rest,
    spring,
)
from game.ui.pictures import drawing
from game.ui.widgets import Summary, filling

if TYPE_CHECKING:
    from game.terraform.table.screen import TerraformScreen

_SIDE, _WIDEST_SIDE, _MARGIN = 330, 420, 8
_GAP = 4
_NARROWEST_SIDE = 270
_PANEL_HEIGHT, _LINE_HEIGHT, _SEAT_HEIGHT = 188, theme.TARGET + _GAP, 86
"""What the turn's panel, a line of buttons and a being's panel usually take, at normal text size."""
_SKY = ((0, "#211C42"), (0.55, "#45366B"), (0.9, "#8A5478"))


def table(screen: "TerraformScreen") -> Widget:
    side = _SIDE * window.text_scale
    size = max(LEAST, window.height - 2 * _MARGIN)
    width = window.width - 2 * _MARGIN
    if width - size >= 2 * (side + _MARGIN) or width - 2 * (side + _MARGIN) >= max(540, size * 0.8):
        whole = _three_columns(screen, min(size, width - 2 * (side + _MARGIN)))
    elif width - _NARROWEST_SIDE >= LEAST and window.width > window.height:
        whole = _two_columns(screen)
    else:
        whole = _one_column(screen)
    return Stack(Summary(narration.summary(screen)), backdrop(), whole)


def backdrop() -> Widget:
    return filling(_twilight)


def _three_columns(screen: "TerraformScreen", size: float) -> Widget:
    side = min(_WIDEST_SIDE * window.text_scale, (window.width - size) / 2 - 2 * _MARGIN - 4)
    left = Column(
        tools.header(screen),
        tools.phases(screen),
        seats.seats(screen).growing(len(screen.shown.beings)),
        spring(),
        tools.undo_and_preview(screen),
        gap=7,
    )
    right = Column(wheel.wheel(screen).growing(), wheel.key(), Sized(turn.panel(screen), height=236), gap=4)
    columns = (
        Fixed(Scroll("left", _("Beings and tools"), left), side),
        Fixed(Board(screen), size),
        Fixed(Scroll("right", _("Legend and turn"), right), side),
    )
    row = Row(spring(), *columns, spring(), gap=_MARGIN / 2 + 2, down=None)
    return Pad(Align(Fixed(Capped(Sized(row, height=size), size), window.width)), 0, _MARGIN)


def _two_columns(screen: "TerraformScreen") -> Widget:
    room = window.width - 3 * _GAP
    side = min(_SIDE * window.text_scale, max(_NARROWEST_SIDE, room - LETTERED))
    height = max(LEAST, window.height - 2 * _GAP)
    size = max(LEAST, min(height, room - side))
    header, panel, beings, legend = _parts(screen, room - size, height)
    # With large text the panel alone may fill the column, so it comes first.
    is_tight = height < (_PANEL_HEIGHT + 3 * _LINE_HEIGHT) * window.text_scale
    parts = (panel, beings, legend) if is_tight else (beings, legend, panel)
    beside = Scroll("right", _("Beside the board"), Column(header, *parts, gap=_GAP), gutter=8)
    row = Row(Fixed(Board(screen), size), rest(beside), gap=_GAP, down=None)
    whole = Capped(Sized(Pad(row, _GAP, _GAP), height=height + 2 * _GAP), height + 2 * _GAP)
    return Scroll("table", _("The table"), whole, gutter=0)


def _one_column(screen: "TerraformScreen") -> Widget:
    width, height = window.width - 2 * _GAP, window.height - 2 * _GAP
    others = (_PANEL_HEIGHT + 3 * _LINE_HEIGHT) * window.text_scale
    size = min(width, max(LETTERED, min(height * 0.65, height - others - _GAP)))
    room = height - size - _GAP
    header, panel, beings, legend = _parts(screen, width, room)
    board = Align(Fixed(Board(screen), size))
    is_tight = room < (_PANEL_HEIGHT + 2 * _LINE_HEIGHT) * window.text_scale
    parts = (board, panel, beings, legend) if is_tight else (beings, board, legend, panel)
    return Scroll("table", _("The table"), Pad(Column(header, *parts, gap=_GAP), _GAP, _GAP), gutter=0)


def _parts(
    screen: "TerraformScreen", width: float, height: float
) -> tuple[Widget, Widget, Widget, Widget | None]:
    """The header, the turn's panel, the beings and the legend, each as full as that room allows."""
    scale = window.text_scale
    spare = height / scale - _PANEL_HEIGHT - 2 * _LINE_HEIGHT
    rows = math.ceil(len(screen.shown.beings) / max(1, width // (seats.WIDTH * scale + 6)))
    beings = seats.seats(screen) if spare >= rows * _SEAT_HEIGHT else seats.chips(screen)
    in_header = spare < _LINE_HEIGHT and width >= 340 * scale
    header = tools.small_header(screen, with_legend=in_header)
    legend = None if in_header else tools.legend(screen)
    left = height - sum(part.height(width) + _GAP for part in (header, beings, legend) if part)
    return header, turn.small_panel(screen, width, left).growing(), beings, legend


@drawing(opaque=True)
def _twilight(w: float, h: float) -> str:
    markup = svg.gradient("sky", _SKY) + svg.rect(-1, -1, w + 2, h + 2, "url(#sky)") + svg.stars(w, h * 0.7)
    for index in range(int(w // 110) + 2):
        x, height = index * 110 - 30, 70 + index * 37 % 80
        markup += svg.shape(
            f"M{x - height:.0f} {h:.0f}l{height} -{height}l{height} {height}Z", "#3A2F5E", svg.faint(0.7)
        )
    return markup + svg.hill([h - rise for rise in (26, 12, 20, 30, 14)], w + 1, h + 1, "#1D1838")
