"""The planet with its trees and oceans, inside the thermometer."""

import math

from game.drawdown.content import deck_reader
from game.drawdown.content.components import FATAL_BANDS
from game.drawdown.rules.state import Table
from game.drawdown.table.art import pieces
from game.drawdown.words import names
from game.ui import svg, theme
from game.ui.geometry import Box
from game.ui.layout import Align, Pad, Widget
from game.ui.pictures import Look, drawing
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, Text

_SPOTS = deck_reader.data("globe.json")
_SWEEP = 250
"""Degrees from the thermometer's bulb to its end."""
_WARM, _HOT = "#FFB066", "#F2541B"
_PILL = Look(theme.NIGHT, 20, border="#4F7F89", border_width=1.5)
_TREE = svg.shape("M0-9L4.5-2H2.5L6 3H1V6H-1V3H-6L-2.500-2H-4.500Z", "#0E7A55")
_WAVE = svg.line("M-6-2q1.500-2 3 0t3 0t3 0t3 0M-6 2.500q1.500-2 3 0t3 0t3 0t3 0", theme.WHITE, 1.3)


class Dial(Widget):
    """The globe and thermometer, filling their box. `coming` is the heat that the round would end with."""

    def __init__(self, table: Table, coming: int, least: float, *, labelled: bool = True) -> None:
        self._table, self._coming, self._least, self._labelled = table, coming, least, labelled

    def measure_widths(self) -> tuple[float, float]:
        return self._least, self._least

    def measure_height(self, width: float) -> float:
        return self._least

    def place(self, scene: Scene, box: Box) -> None:
        table, size = self._table, math.floor(min(box.w, box.h) / 4) * 4
        x, y = box.centre
        scene.draw_centred(
            _globe(size * 0.76, size * 0.76, table.stocks["trees"], table.stocks["oceans"]), x, y
        )
        whole = FATAL_BANDS * table.band_size
        scene.draw_centred(_ring(size, size, table.heat / whole, min(1, self._coming / whole)), x, y)
        if not self._labelled:
            return
        figure = Text(names.temperature(table.bands), theme.BIG_FIGURE, theme.PAPER, CENTRE, scaled=False)
        Align(Pad(figure, 16, 5, _PILL), down=1).put(scene, Box.around(x, y, size, size))
        for side, bands in ((-1, 0), (1, FATAL_BANDS)):
            end = Text(names.degrees(bands), theme.SMALL_BOLD, theme.MIST, CENTRE, scaled=False)
            end.place(scene, Box.around(x + side * size * 0.44, y + size * 0.4, 40, 16))


@drawing()
def _globe(w: float, h: float, trees: int, oceans: int) -> str:
    tokens = [(_WAVE, spot) for spot in _SPOTS["sea"][:oceans]]
    tokens += [(_TREE, spot) for spot in sorted(_SPOTS["land"][:trees], key=lambda spot: spot[1])]
    markup = "".join(svg.group(token, *spot) for token, spot in tokens) if w > 80 else ""
    return svg.fitted("globe", w, h) + svg.group(markup, w / 2, h / 2, w / 200)


@drawing(bleed=4)
def _ring(w: float, h: float, heat: float, coming: float) -> str:
    thickness = max(4, w * 0.05)
    radius = (w - thickness) / 2 - 1

    def at(share: float, reach: float = 0) -> svg.Point:
        angle = math.radians((share - 0.5) * _SWEEP)
        return w / 2 + (radius + reach) * math.sin(angle), h / 2 - (radius + reach) * math.cos(angle)

    def arc(start: float, end: float, colour: str) -> str:
        if end - start < 0.001:
            return ""
        shares = [start + (end - start) * step / 8 for step in range(9)]
        outline = [at(share, thickness / 2) for share in shares] + [
            at(share, -thickness / 2) for share in shares[::-1]
        ]
        return svg.shape(svg.through(outline) + "Z", colour)

    markup = ""
    for band in range(FATAL_BANDS):
        start, end = band / FATAL_BANDS + 0.003, (band + 1) / FATAL_BANDS - 0.003
        markup += arc(start, end, pieces.LIGHT_CRISIS if band == FATAL_BANDS - 1 else theme.TEAL)
        markup += arc(start, min(end, heat), theme.mix(_WARM, _HOT, band / (FATAL_BANDS - 1)))
    low, high = sorted((heat, coming))
    for step in range(math.ceil(low * 80), math.ceil(high * 80)):
        stripe = svg.through([at(step / 80 + 0.004, reach * thickness * 0.42) for reach in (-1, 1)])
        markup += svg.line(stripe, theme.CORAL if coming > heat else theme.NIGHT, thickness * 0.17)
    markup += svg.circle(*at(-0.012), thickness * 0.95, _WARM, svg.edge(theme.NIGHT, 2))
    return markup + svg.icon("x", *at(0.975), thickness * 0.9, theme.PAPER, 3.5)
