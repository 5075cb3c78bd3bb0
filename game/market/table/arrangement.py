"""Lays the table out: the land, with the dock under it or, in a low window, beside it."""

from typing import TYPE_CHECKING

from game.i18n import _
from game.market.table import narration
from game.market.table.art import road
from game.market.table.art.landscape import landscape
from game.market.table.panels import board, dock, open_market
from game.market.table.panels.header import header
from game.market.table.sheets.ending import ending
from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.layout import Column, Custom, Fixed, Row, Scroll, Sized, Stack, Widget
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import Summary, filling

if TYPE_CHECKING:
    from game.market.table.screen import MarketScreen

_VEIL = Look(theme.SAND + "80", 0)
_GRASS = Look("#B5C888", 0)
_LOW_WINDOW = 460
_MOST_PINNED = 0.3
"""The share of the window that the buttons may keep for themselves while the rest scrolls."""


class Arrangement:
    def __init__(self, screen: "MarketScreen") -> None:
        self._screen = screen
        self._shape = (0.0, 0.0, 0.0)
        self._heights: dict[str, float] = {}

    def build(self) -> Widget:
        screen = self._screen
        count = len(screen.shown.content.board)
        if screen.name == "end":
            land = filling(lambda w, h: landscape(w, h, road.route_in(Box(0, 60, w, h - 60), count)))
            return Stack(land, ending(screen))
        is_low = window.height < min(_LOW_WINDOW * window.text_scale, window.width * 0.75)
        is_beside = is_low and window.width >= 2 * dock.RAIL_WIDTH + 120
        return Stack(Summary(narration.summary(screen)), self._beside() if is_beside else self._under())

    def _beside(self) -> Widget:
        rail = min(dock.RAIL_WIDTH * window.text_scale, window.width * 0.44)
        width = window.width - rail
        land = _scrolling(self._land(width, window.height))
        return Row(Fixed(land, width), Fixed(dock.rail(self._screen, rail), rail), gap=0, down=None)

    def _under(self) -> Widget:
        listing, buttons = dock.under(self._screen)
        width = window.width
        if buttons:
            buttons = self._steady("buttons", buttons, width)
        listing = self._steady("firms", listing, width)
        pinned = buttons.height(width) if buttons else 0
        land = self._land(width, window.height - listing.height(width) - pinned)
        if 0 < pinned <= window.height * _MOST_PINNED:
            return Column(_scrolling(land, listing).growing(), buttons, gap=0)
        return _scrolling(land, listing, buttons)

    def _steady(self, part: str, widget: Widget, width: float) -> Widget:
        """The land is slow to draw, so the parts around it never shrink and set it moving."""
        shape = (window.width, window.height, window.text_scale)
        if shape != self._shape:
            self._shape, self._heights = shape, {}
        self._heights[part] = max(self._heights.get(part, 0), widget.height(width))
        return Sized(widget, height=self._heights[part])

    def _land(self, width: float, room: float) -> Widget:
        """The header, over the board or the market's stall. It fills the room, and may need more."""
        screen = self._screen
        top = self._steady("header", header(screen, width), width)
        above = top.height(width)
        count = len(screen.shown.content.board)
        way = road.route_in(Box(0, above, width, max(room - above, road.least_height(width, count))), count)
        at_market = screen.shown.phase == "market"

        def place_ground(scene: Scene, box: Box) -> None:
            under_dock = dock.DOCK_CURVE + 2  # past the curve's soft edge, however pixels round
            ground = box._replace(h=box.h + under_dock)
            if box.h > way.field.bottom + 1:
                scene.fill(ground, _GRASS)
            scene.draw(landscape(width, way.field.bottom + under_dock, way), 0, box.y)
            if at_market:
                scene.fill(ground, _VEIL)

        def place_board(scene: Scene, field: Box) -> None:
            board.Board(screen, way.moved_down(field.y - above)).place(scene)

        middle = (
            open_market.stall(screen, way.field) if at_market else Custom(place_board, height=way.field.h)
        )
        return Stack(Custom(place_ground), Column(top, middle, gap=0))


def _scrolling(*parts: Widget | None) -> Widget:
    return Scroll("table", _("The table"), Column(*parts, gap=0), gutter=0)
