"""The layers of which a card's backdrop is made: hills, waves, rain. They stretch to any width.

Here x runs from the middle of the picture, and y down from the line on which pieces stand.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.ui import svg

FOOT = 7
"""How much ground shows below the line on which pieces stand."""


class Canvas(NamedTuple):
    half: float
    """How far it reaches to each side."""
    top: float
    luck: Random

    def across(self, step: float) -> Iterator[float]:
        """Even places from beyond one side to beyond the other."""
        reach = int(self.half // step) + 1
        return (index * step for index in range(-reach, reach + 1))

    def scattered(self, step: float, top: float, bottom: float) -> list[svg.Point]:
        return [(x + self.luck.uniform(0, step), self.luck.uniform(top, bottom)) for x in self.across(step)]

    def below(self, y: float, fill: str, extra: str = "") -> str:
        return svg.rect(-self.half - 1, y, 2 * self.half + 2, FOOT + 1 - y, fill, extra=extra)

    def under(self, skyline: str, fill: str, extra: str = "") -> str:
        """Fills what lies below a line that is drawn from left to right."""
        return svg.shape(f"M{-self.half - 60:.0f} 9{skyline}V9Z", fill, extra)


Layer = Callable[[Canvas], str]


def _copies(outline: str, places: list[svg.Point]) -> str:
    return "".join(f"M{x:.0f} {y:.1f}{outline}" for x, y in places)


def stars(canvas: Canvas) -> str:
    return svg.line(_copies("h.1", canvas.scattered(9, canvas.top, -26)), "#FFF6CE", 1, svg.faint(0.8))


def hills(fill: str, level: float, swell: float, step: float = 46) -> Layer:
    def layer(canvas: Canvas) -> str:
        side, skyline = canvas.luck.choice((-1, 1)), ""
        for x in canvas.across(step):
            side = -side
            y = level + side * swell * canvas.luck.uniform(0.3, 1)
            skyline += f"S{x - step / 2:.0f} {y:.1f} {x:.0f} {y:.1f}" if skyline else f"L{x:.0f} {y:.1f}"
        return canvas.under(skyline, fill)

    return layer


def flat(fill: str, level: float) -> Layer:
    return lambda canvas: canvas.below(level, fill)


def marks(outline: str, colour: str, top: float, bottom: float, step: float, width: float = 1) -> Layer:
    """Small strokes here and there: ripples, tufts, rain."""
    return lambda canvas: svg.line(_copies(outline, canvas.scattered(step, top, bottom)), colour, width)


def row(outline: str, colour: str, y: float, step: float, width: float = 1) -> Layer:
    return lambda canvas: svg.line(_copies(outline, [(x, y) for x in canvas.across(step)]), colour, width)


def thicket(outline: str, fill: str, level: float, step: float) -> Layer:
    """A distant band of one shape: treetops or roofs."""
    return lambda canvas: (
        svg.shape(_copies(outline, canvas.scattered(step, level - 4, level + 3)), fill)
        + canvas.below(level + 2, fill)
    )


def skyline(fill: str, height: float) -> Layer:
    def layer(canvas: Canvas) -> str:
        roofs = (f"H{x:.0f}V{y:.0f}" for x, y in canvas.scattered(11, -height, -height * 0.4))
        return canvas.under(f"V-14{''.join(roofs)}h20", fill)

    return layer


def peaks(fill: str, snow: str) -> Layer:
    def layer(canvas: Canvas) -> str:
        tops = canvas.scattered(34, -42, -28)
        return (
            svg.shape(_copies("l44 50h-88Z", tops), fill)
            + svg.shape(_copies("l7 8-4-1-3 3-3-3-4 1Z", tops), snow)
            + svg.shape(_copies("l44 50h-36l-9-30 3-8Z", tops), "#12303B", svg.faint(0.08))
        )

    return layer


def furrows(colour: str, level: float) -> Layer:
    return lambda canvas: svg.line(
        "".join(f"M{x:.0f} {level}L{x * 1.7:.0f} 8" for x in canvas.across(11)), colour, 1.5
    )


def waves(fill: str, level: float, height: float, step: float, foam: str) -> Layer:
    def layer(canvas: Canvas) -> str:
        places = list(canvas.across(step))
        start = f"{places[0] - canvas.luck.uniform(0, step):.0f} {level}"
        crests = f"q{step * 0.6:.1f} {height} {step} 0" * (len(places) + 1)
        return canvas.under(f"L{start}{crests}", fill) + svg.line(f"M{start}{crests}", foam, 1.1)

    return layer


def veil(colour: str, level: float, opacity: float) -> Layer:
    band = hills(colour, level, 5, 38)
    return lambda canvas: svg.group(band(canvas), opacity=opacity)


def falling(outline: str, colour: str, step: float, width: float, opacity: float) -> Layer:
    return lambda canvas: svg.group(
        marks(outline, colour, canvas.top, 4, step, width)(canvas), opacity=opacity
    )


def sunbeams(canvas: Canvas) -> str:
    beams = _copies("h12l44 104h-26Z", canvas.scattered(42, canvas.top, canvas.top))
    return svg.shape(beams, "#FFFFFF", svg.faint(0.09))


def wallpaper(canvas: Canvas) -> str:
    stripes = _copies("h9V0h-9Z", [(x, canvas.top) for x in canvas.across(18)])
    return svg.shape(stripes, "#FFFFFF", svg.faint(0.14))


def planet(canvas: Canvas) -> str:
    def disc(height: float, fill: str, opacity: float = 1) -> str:
        outline = f"M{-canvas.half - 9:.0f} 12Q0 {-2 * height - 12} {canvas.half + 9:.0f} 12Z"
        return svg.shape(outline, fill, svg.faint(opacity))

    land = "M-42 9q-2-11 12-12t16-5q12-2 9 6t4 11ZM14 9q-6-8 2-13t18 1 16 12Z"
    return (
        disc(17, "#8FD3F4", 0.18)
        + disc(14, "#8FD3F4", 0.4)
        + disc(12, "#2F8FC6")
        + svg.shape(land, "#A9D18A")
    )
