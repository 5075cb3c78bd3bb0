"""Reads `scenes.json`: for each card, the sky, ground, weather and pieces of its picture."""

import json
import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.core import checks
from game.core.errors import BadRecord
from game.drawdown.table.art.backdrops import GROUNDS, SKIES, WEATHERS
from game.i18n import _
from game.resources import resource

PAINTS = {
    "red": "#D2502E",
    "orange": "#E9825A",
    "yellow": "#F2B03A",
    "lime": "#8CC45A",
    "green": "#2E9A6A",
    "teal": "#2F9AA0",
    "blue": "#3F84BC",
    "navy": "#2C4A74",
    "plum": "#9A4C88",
    "pink": "#F09AA4",
    "cream": "#F6EBD0",
    "white": "#FDFDF8",
    "grey": "#94989C",
    "soot": "#4A4347",
    "straw": "#C9A255",
    "fair": "#F4CBA6",
    "tan": "#D9A06C",
    "brown": "#A56A42",
    "umber": "#6E4229",
}
MANNERS = ("flip", "far", "behind", "front", "dark")
_NUMBER = re.compile(r"-?\d{0,3}\.?\d{1,3}")


class Placed(NamedTuple):
    name: str
    x: float
    up: float = 0
    size: float = 1
    turn: float = 0
    paints: tuple[str, ...] = ()
    manners: frozenset[str] = frozenset()


class Recipe(NamedTuple):
    sky: str
    ground: str
    weather: tuple[str, ...]
    pieces: tuple[Placed, ...]


@cache
def piece_names() -> frozenset[str]:
    return frozenset(
        path.stem.removeprefix("piece-") for path in resource("assets", "art").glob("piece-*.svg")
    )


@cache
def _written() -> dict[str, object]:
    data: dict[str, object] = json.loads(resource("assets", "drawdown", "scenes.json").read_bytes())
    return data


@cache
def recipe_of(card: str) -> Recipe:
    """One card's recipe. Reading them all would hold up the first table."""
    return read_recipes({card: _written()[card]})[card]


def read_recipes(data: object) -> dict[str, Recipe]:
    return {
        card: _recipe(entry, f"scenes.json: {card}")
        for card, entry in checks.fields(data, "scenes.json").items()
    }


def _recipe(entry: object, place: str) -> Recipe:
    given = checks.fields(entry, place, Recipe._fields)
    weather = checks.text(given.get("weather", ""), f"{place}.weather").split()
    pieces = checks.text(given.get("pieces"), f"{place}.pieces").split(",")
    return Recipe(
        checks.one_of(given.get("sky"), f"{place}.sky", SKIES),
        checks.one_of(given.get("ground"), f"{place}.ground", GROUNDS),
        tuple(checks.one_of(word, f"{place}.weather", WEATHERS) for word in weather),
        tuple(_placed(piece, f"{place}.pieces", piece_names()) for piece in pieces),
    )


def _placed(piece: str, place: str, names: Collection[str]) -> Placed:
    name, *rest = piece.split() or [""]
    if name not in names:
        message = _("{place} asks for {value}, which is not a piece of art.")
        raise BadRecord(message.format(place=place, value=checks.quoted(name)))
    numbers = [float(word) for word in rest if _NUMBER.fullmatch(word)]
    known = (*PAINTS, *MANNERS)
    words = [checks.one_of(word, f"{place} ({name})", known) for word in rest if not _NUMBER.fullmatch(word)]
    x, up, size, turn = [*numbers, *(0, 0, 1, 0)[len(numbers) :]][:4]
    if not 1 <= len(numbers) <= 4 or size <= 0:
        message = _("{place} needs a place across, then maybe a height, a size above 0 and a turn: {value}.")
        raise BadRecord(message.format(place=place, value=checks.quoted(piece.strip())))
    paints = tuple(PAINTS[word] for word in words if word in PAINTS)
    return Placed(name, x, up, size, turn, paints, frozenset(words).intersection(MANNERS))
