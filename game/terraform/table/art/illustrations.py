"""Little boards that illustrate the help, and the beings in line on the set-up screen."""

from collections.abc import Sequence
from typing import NamedTuple

from game.terraform.content.vocabulary import BLOCKED, COLOURS, SHAPES, TERRAINS, Legend
from game.terraform.table.art import pieces
from game.ui import svg, theme
from game.ui.geometry import Box
from game.ui.layout import Custom, Widget
from game.ui.pictures import Look, drawing
from game.ui.scene import Scene


class Spot(NamedTuple):
    card: str = ""
    colour: str = ""
    """Of a being that stands there."""
    flag: int = 0
    tapped: bool = False
    boosted: bool = False
    stunned: bool = False


def strip(legend: Legend, *spots: Spot, height: float = 130) -> Widget:
    """Spaces in a row, with their signs for a green being."""

    def place(scene: Scene, box: Box) -> None:
        scene.fill(box, Look(theme.DARK_SAND))
        step = min(76, (box.w - 12) // len(spots), box.h - 12)
        with scene.muted():
            for index, spot in enumerate(spots):
                x = box.centre[0] + (index - (len(spots) - 1) / 2) * step
                _place_spot(scene, Box.around(x, box.centre[1], step - 4, step - 4), spot, legend)

    return Custom(place, height=height)


def _place_spot(scene: Scene, cell: Box, spot: Spot, legend: Legend) -> None:
    scene.fill(cell, Look(theme.SAND, 7))
    if spot.card:
        scene.draw_centred(pieces.card(spot.card, cell.w, tapped=spot.tapped), *cell.centre)
    if spot.colour:
        being = pieces.being(cell.w * 0.88, cell.w * 0.88, SHAPES[0], spot.colour, stunned=spot.stunned)
        scene.draw_centred(being, *cell.centre)
    elif spot.card in TERRAINS:
        change = legend[COLOURS[0]][spot.card]
        pieces.place_sign(
            scene, cell.right - 11, cell.y + 11, change if change is BLOCKED else change * (1 + spot.boosted)
        )
    if spot.boosted:
        scene.draw(pieces.boost(26, 26), cell.right - 26, cell.bottom - 26)
    if spot.tapped:
        scene.draw(pieces.lock(20, 20), cell.x, cell.bottom - 20)
    if spot.flag:
        pieces.flag(spot.flag).place(scene, Box.around(*cell.centre, 23, 26))


@drawing()
def line_up(w: float, h: float, shapes: Sequence[str]) -> str:
    markup = svg.gradient("sky", ((0, "#2E2757"), (1, "#B0708A"))) + svg.rect(0, 0, w, h, "url(#sky)", 12)
    markup += svg.stars(w, h * 0.6)
    markup += svg.rect(0, h - 26, w, 26, "#2F9A6A", 12) + svg.rect(0, h - 26, w, 13, "#2F9A6A")
    scenery = (
        ("red-mountain", 0.08, 1.4),
        ("pine", 0.17, 1),
        ("pine", 0.21, 0.8),
        ("cactus", 0.82, 1.1),
        ("red-mountain", 0.91, 1.1),
    )
    markup += "".join(svg.piece(name, w * share, h - 22, size * h / 130) for name, share, size in scenery)
    step = min(84, w * 0.55 / len(shapes))
    for index, shape in enumerate(shapes):
        being = pieces.being_markup(shape, COLOURS[SHAPES.index(shape)])
        x = w / 2 + (index - (len(shapes) - 1) / 2) * step
        markup += svg.group(being, x, h - 20 - step * 0.3, min(step, h * 0.7) / 66)
    return markup
