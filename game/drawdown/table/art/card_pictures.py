"""Paints a card's picture from its recipe."""

import re
from collections.abc import Iterable
from functools import cache
from random import Random

import pygame

from game.drawdown.table.art.backdrops import GROUNDS, SKIES, WEATHERS, Sky
from game.drawdown.table.art.landforms import FOOT, Canvas, Layer, stars
from game.drawdown.table.art.picture_recipes import Placed, Recipe, recipe_of
from game.ui import svg, theme
from game.ui.pictures import Corners, Picture, pixels, round_corners

_LEFT, _RIGHT, _HEIGHT = -52, 66, 68
"""Every picture shows this much of its scene. Subjects stand to the right, clear of the card's tags."""
_COLOUR = re.compile(r"#(?:[0-9A-Fa-f]{6}|fff)\b")
_LIGHTS = {"#FFF0B8", "#FFD27A", "#FFD98A", "#FFF6CE", "#FFC53D", "#FF8A2A", "#F2541B"}
"""Flames, lamps and the sun keep their colour under any sky."""

_mix = cache(theme.mix)


def card_picture(card: str, w: float, h: float, corners: Corners = (0, 0, 0, 0)) -> Picture:
    return picture_of(recipe_of(card), w, h, corners)


def picture_of(recipe: Recipe, w: float, h: float, corners: Corners) -> Picture:
    return Picture(_paint, w, h, (recipe, corners))


def _paint(picture: Picture) -> pygame.Surface:
    recipe, corners = picture.args
    size = (max(1, pixels(picture.w)), max(1, pixels(picture.h)))
    scale = min(size[0] / (_RIGHT - _LEFT), size[1] / _HEIGHT)
    width = size[0] / scale
    canvas = Canvas(max(_RIGHT, width / 2), FOOT - size[1] / scale, Random(_seed(recipe)))
    surface = svg.rasterise(svg.group(_scene(recipe, canvas), width - canvas.half, -canvas.top), size, scale)
    round_corners(surface, corners)
    return surface


def _seed(recipe: Recipe) -> str:
    """Hills and stars differ from card to card, and never from one painting to the next."""
    return " ".join(piece.name for piece in recipe.pieces)


def _scene(recipe: Recipe, canvas: Canvas) -> str:
    sky, ground = SKIES[recipe.sky], GROUNDS[recipe.ground]

    def drawn(layers: Iterable[Layer]) -> str:
        return "".join(layer(canvas) for layer in layers)

    def standing(depth: str) -> str:
        return "".join(_piece(piece, sky) for piece in recipe.pieces if _depth(piece) == depth)

    return "".join(
        (
            svg.gradient("sky", ((0, sky.high), (0.45, _middle(sky)), (0.8, sky.low))),
            canvas.below(canvas.top - 1, "url(#sky)"),
            stars(canvas) if sky.stars else "",
            standing("behind"),
            _distant(drawn(ground.far), sky),
            _lit(drawn(ground.near), sky, 1.6),
            _lit("".join(_piece(piece, sky) for piece in _verge(recipe, canvas)), sky, 2),
            standing("middle"),
            _lit(drawn(layer for name in recipe.weather for layer in WEATHERS[name]), sky),
            standing("front"),
        )
    )


def _depth(piece: Placed) -> str:
    return next((depth for depth in ("behind", "front") if depth in piece.manners), "middle")


def _verge(recipe: Recipe, canvas: Canvas) -> list[Placed]:
    """The ground's own pieces, out to each side of the recipe's."""
    names, luck = GROUNDS[recipe.ground].verge, canvas.luck
    places = [piece.x for piece in recipe.pieces if _depth(piece) != "behind" and piece.up < 16]
    pieces = []
    for side in (-1, 1) if names else ():
        reach = max([42.0, *(side * x for x in places)]) + luck.uniform(26, 32)
        while reach < canvas.half + 6:
            pieces.append(Placed(luck.choice(names), side * reach, 6, luck.uniform(0.45, 0.7)))
            reach += luck.uniform(15, 30)
    return pieces


def _piece(piece: Placed, sky: Sky) -> str:
    markup = svg.piece(piece.name, 0, 0)
    if piece.paints:
        paints = dict(zip(dict.fromkeys(_COLOUR.findall(markup)), piece.paints, strict=False))
        markup = _COLOUR.sub(lambda colour: paints.get(colour[0], colour[0]), markup)
    if "far" in piece.manners:
        markup = _distant(markup, sky)
    if "dark" in piece.manners:
        markup = _tinted(markup, theme.shade(sky.cast), 0.7)
    if "flip" in piece.manners:
        markup = f'<g transform="scale(-1 1)">{markup}</g>'
    return svg.group(_lit(markup, sky, 0.3), piece.x, -piece.up, piece.size, piece.turn)


def _middle(sky: Sky) -> str:
    """Blue runs into yellow through grey, unless daylight lifts it."""
    return _mix(_mix(sky.high, sky.low, 0.56), theme.WHITE, 0 if sky.strength or sky.stars else 0.14)


def _distant(markup: str, sky: Sky) -> str:
    """Far things fade into a bright sky, and take the colour of a dark one."""
    if sky.strength:
        return _tinted(markup, _mix(_mix(sky.high, sky.low, 0.3), sky.cast, 0.35), 0.75)
    return _tinted(markup, sky.low, 0.3)


def _lit(markup: str, sky: Sky, depth: float = 1) -> str:
    return _tinted(markup, sky.cast, sky.strength * depth) if sky.strength else markup


def _tinted(markup: str, towards: str, share: float) -> str:
    def tint(found: re.Match[str]) -> str:
        colour = theme.WHITE if found[0] == "#fff" else found[0]
        return colour if colour in _LIGHTS else _mix(colour, towards, share)

    return _COLOUR.sub(tint, markup)
