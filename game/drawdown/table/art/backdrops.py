"""The skies, grounds and weathers that a card's picture may name."""

from typing import NamedTuple

from game.drawdown.table.art.landforms import (
    Layer,
    falling,
    flat,
    furrows,
    hills,
    marks,
    peaks,
    planet,
    row,
    skyline,
    sunbeams,
    thicket,
    veil,
    wallpaper,
    waves,
)


class Sky(NamedTuple):
    high: str
    low: str
    cast: str = "#000000"
    """The colour that its light gives to all beneath it."""
    strength: float = 0
    stars: bool = False


SKIES = {
    "day": Sky("#7FC3E8", "#DDF0EA"),
    "breezy": Sky("#5FAEE3", "#C4E4F3"),
    "mint": Sky("#9BD8D2", "#FBF0C6"),
    "morning": Sky("#93CDE4", "#FDEBC0"),
    "dawn": Sky("#B9AEE0", "#FFDDBC"),
    "peach": Sky("#F4AE95", "#FDEBC4"),
    "gold": Sky("#F5B862", "#FFF1C4"),
    "winter": Sky("#93B4E0", "#E6ECF6"),
    "showers": Sky("#7E9FB8", "#D6E6E0"),
    "dusk": Sky("#54529A", "#F6AE8A", "#3B3260", 0.14, stars=True),
    "night": Sky("#1F3A6B", "#7C6F9E", "#1F2F5C", 0.22, stars=True),
    "space": Sky("#14224A", "#35558F", stars=True),
    "water": Sky("#5CC4D4", "#1D76A6"),
    "heat": Sky("#C8431C", "#F9B457", "#7C2A14", 0.3),
    "blaze": Sky("#4E1C1A", "#EE7428", "#4A1810", 0.42),
    "dust": Sky("#B8642E", "#F2C57C", "#8A4420", 0.2),
    "smog": Sky("#8A5440", "#F4BE74", "#54302A", 0.3),
    "storm": Sky("#2C2F52", "#A99CA6", "#262A44", 0.26),
    "gale": Sky("#3A2C4C", "#F09A62", "#38243C", 0.26),
    "ember": Sky("#7A2A38", "#F29A5C", "#5E281C", 0.2),
    "murk": Sky("#C8683C", "#2C3A58", "#2A2A44", 0.26),
}


class Ground(NamedTuple):
    far: tuple[Layer, ...]
    """Drawn in the haze of the sky."""
    near: tuple[Layer, ...]
    verge: tuple[str, ...] = ()
    """Pieces that fill the sides of a wide picture."""


_TUFT = "l-1-2m2.5 2v-3m1.5 3l1-2"
_FIRS = "m0-12l8 18h-16Z"
_CROWNS = "m-10 6a10 12 0 0 1 20 0Z"
_GRASS = (hills("#6DB36E", -8, 2.5), marks(_TUFT, "#559C5E", -1, 6, 24, 0.8))
_SEA = (flat("#3F9CC0", -17), hills("#338DB6", -4, 1.5), marks("h7", "#A8DCEA", -14, 5, 13))
_PAVEMENT = (flat("#DDD2BC", -7), flat("#C4B79F", 4))
_ROAD = (flat("#66707A", -5), row("h8", "#F6EBCB", 3, 18, 1.1))
_TOWN = (skyline("#86A8CC", 38),)
_DOWNS = (hills("#7DB58C", -22, 6),)

GROUNDS = {
    "meadow": Ground(_DOWNS, _GRASS, ("tree", "tree", "bush")),
    "upland": Ground((hills("#6FA6A0", -28, 7), hills("#5FA878", -17, 5)), _GRASS, ("pine", "bush")),
    "mountains": Ground((peaks("#7890B4", "#FFFFFF"),), _GRASS, ("pine",)),
    "forest": Ground(
        (thicket(_FIRS, "#5AA08A", -22, 9), thicket(_FIRS, "#2F8666", -12, 11)), _GRASS, ("pine",)
    ),
    "jungle": Ground(
        (thicket(_CROWNS, "#5FAE88", -26, 13), thicket(_CROWNS, "#2C8C5E", -14, 14)),
        (hills("#3F9659", -6, 2),),
        ("palm", "rainforest-tree"),
    ),
    "field": Ground(
        (hills("#8DBB5E", -21, 5),), (hills("#E6BC52", -11, 1), furrows("#C4952F", -8)), ("tree", "wheat")
    ),
    "plough": Ground(
        (hills("#86B86E", -21, 5),), (hills("#96633F", -11, 1), furrows("#774B30", -8)), ("tree", "sprout")
    ),
    "paddy": Ground(
        (hills("#5FA58A", -29, 7), hills("#86BE58", -19, 3)),
        (
            flat("#A5D8D4", -13),
            row("h40", "#7DB35A", -6, 40, 1.6),
            row(_TUFT, "#3F9650", 4, 9),
            row(_TUFT, "#5CA850", -8, 8),
        ),
        ("palm",),
    ),
    "savanna": Ground(
        (hills("#C2A070", -19, 4),),
        (hills("#DDBE6C", -9, 2), marks(_TUFT, "#A9973F", -3, 6, 17, 0.8)),
        ("acacia", "bush"),
    ),
    "desert": Ground(
        (hills("#DC9556", -21, 6),),
        (hills("#F0D19A", -10, 3), marks("q5-2 10 0", "#DDB676", -3, 6, 26)),
        ("rock",),
    ),
    "cracked": Ground(
        (hills("#B9703F", -18, 3),),
        (
            flat("#DDA968", -11),
            row("l5 4-4 5 6 4-3 6m-3-10l-9 1-6-3m20-3l8 1m-6 8l11-1", "#9A6236", -10, 23, 0.9),
        ),
        ("dead-tree", "rock"),
    ),
    "waste": Ground(
        (hills("#7A625A", -20, 5),),
        (hills("#6A5348", -8, 2), marks("h4", "#4F3D36", -3, 6, 15, 1.3)),
        ("stump", "dead-tree"),
    ),
    "beach": Ground((), (*_SEA, hills("#EAF6F2", -8, 2, 30), hills("#F2DAA4", -5, 1.5)), ("palm", "rock")),
    "sea": Ground((), _SEA),
    "lake": Ground(
        (hills("#6FA6A0", -27, 6), thicket(_FIRS, "#3F9070", -14, 10)),
        (flat("#4FA8C6", -13), marks("h7", "#B9E4EE", -10, 5, 14)),
    ),
    "river": Ground(
        _DOWNS,
        (hills("#6DB36E", -14, 1.5), hills("#4FA8C6", -5, 1.5), marks("h7", "#B9E4EE", -1, 5, 18)),
        ("reeds",),
    ),
    "marsh": Ground(
        (thicket(_CROWNS, "#79AE8C", -15, 15),),
        (flat("#6CBAC2", -13), marks("h16", "#86B45E", -11, 5, 22, 2.6), marks("h6", "#D2EEEA", -9, 5, 19)),
        ("reeds",),
    ),
    "swell": Ground((), (waves("#3C7390", -18, 7, 21, "#A9C9D4"), waves("#2A5878", -7, 9, 27, "#D5E6EA"))),
    "seabed": Ground(
        (sunbeams, hills("#2478A0", -13, 5)),
        (hills("#DCCB96", -3, 2), marks("h.1", "#A8E0EA", -56, -16, 17, 1.6)),
        ("seagrass", "rock"),
    ),
    "snow": Ground(
        (hills("#B5C8E2", -21, 6),), (hills("#F4F8FC", -8, 2.5), hills("#DCE8F4", 2, 2)), ("pine",)
    ),
    "glacier": Ground((peaks("#8296BC", "#FFFFFF"),), (hills("#EEF5F8", -8, 2.5),), ("rock",)),
    "tundra": Ground(
        (hills("#AEB8CC", -21, 4),),
        (hills("#97925E", -11, 1.5), marks("h12", "#E4ECF0", -7, 6, 27, 2)),
        ("rock", "pine"),
    ),
    "city": Ground(_TOWN, _PAVEMENT, ("flats", "tree")),
    "park": Ground(_TOWN, _GRASS, ("tree", "bush")),
    "street": Ground(_TOWN, (flat("#DDD2BC", -8), *_ROAD), ("flats", "tree")),
    "road": Ground(_DOWNS, (hills("#6DB36E", -11, 2), *_ROAD), ("tree", "pine")),
    "railway": Ground(
        _DOWNS,
        (
            hills("#6DB36E", -10, 2),
            flat("#B9AA90", 1),
            row("h3", "#6B4630", 2.4, 7, 1.8),
            row("h40", "#4A5860", 0.6, 40, 1.4),
        ),
    ),
    "yard": Ground((hills("#74AC9C", -20, 5),), (flat("#D3C8AA", -8), flat("#BBAF90", 4)), ("tree", "bush")),
    "quay": Ground((skyline("#86A8CC", 30),), (flat("#3F9CC0", -12), marks("h7", "#A8DCEA", -10, 5, 14))),
    "soil": Ground(
        (hills("#86B86E", -32, 4),),
        (
            flat("#5FA85E", -24),
            flat("#9A6844", -21),
            hills("#7C5036", -10, 2),
            hills("#5E3E30", 0, 2),
            marks("h1", "#B98A5E", -17, 5, 9, 1.5),
        ),
    ),
    "room": Ground(
        (wallpaper, flat("#E8D3AE", -19)),
        (flat("#C48E5A", -5), flat("#A87446", 4)),
        ("pot-plant",),
    ),
    "orbit": Ground((), (planet,)),
    "air": Ground((thicket(_CROWNS, "#FFFFFF", -2, 16),), ()),
}

WEATHERS: dict[str, tuple[Layer, ...]] = {
    "rain": (falling("l-2 6", "#E4F1F8", 4, 0.8, 0.6),),
    "snow": (falling("h.1", "#FFFFFF", 4, 1.8, 0.9),),
    "wind": (falling("q8 2 16 0t12-1", "#FFFFFF", 17, 0.8, 0.5),),
    "sparks": (falling("l1-1.4", "#FFC53D", 8, 1, 0.9),),
    "haze": (veil("#F4CE9A", -24, 0.12), veil("#F4CE9A", -8, 0.16)),
    "flood": (waves("#4F7F94", -8, 4, 17, "#C4DCE0"), waves("#3B6780", 0, 4, 21, "#8FB5C2")),
    "mud": (waves("#96744E", -8, 4, 17, "#D9BF94"), waves("#7A5A3C", 0, 4, 21, "#B0926A")),
}
