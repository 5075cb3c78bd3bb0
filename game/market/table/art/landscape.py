"""The land under the board: smog and a power station at the start, a forest at the finish."""

from game.core.luck import Stream
from game.market.table.art.road import WIDE, Road
from game.ui import svg
from game.ui.pictures import drawing

_SKY = ((0, "#D9B69C"), (0.35, "#F3DDB2"), (0.68, "#CBE5DC"), (1, "#A9D8EC"))
_RIDGE = ((0, "#B0A193"), (0.5, "#AFBBA8"), (1, "#86B8AE"))
_LAND = ((0, "#C5AC7F"), (0.3, "#C8C68A"), (0.62, "#A6CB84"), (1, "#7DBF7D"))
_ROAD = "#FBF0D2"

# (piece, x, y, scale, opacity) in the wide composition
_SCENERY = (
    ("pylon", 196, 147, 0.68, 0.7), ("pylon", 128, 197, 0.98, 0.75), ("tree", 88, 168, 0.66, 0.55),
    ("house", 452, 131, 0.72, 1), ("house", 482, 136, 0.64, 1), ("tree", 517, 121, 0.6, 1),
    ("turbine", 560, 125, 0.62, 1), ("turbine", 598, 121, 0.5, 1), ("pine", 674, 131, 0.6, 1),
    ("tree", 744, 130, 0.56, 1), ("tree", 792, 131, 0.5, 1), ("tree", 885, 124, 0.52, 1),
    ("tree", 943, 120, 0.5, 1), ("pine", 974, 128, 0.6, 1), ("tree", 1041, 148, 0.64, 1),
    ("house", 374, 244, 0.74, 1), ("tree", 688, 249, 0.56, 1), ("pine", 728, 238, 0.56, 1),
    *(("solar-panel", 760 + 30 * place, 249 + 2 * place, 0.72, 1) for place in range(3)),
    ("tree", 896, 255, 0.62, 1), ("pine", 1003, 246, 0.52, 1), ("tree", 1134, 248, 0.62, 1),
    ("tree", 1152, 266, 0.7, 1), ("tree", 1168, 240, 0.56, 1), ("tree", 269, 365, 0.6, 0.6),
    ("factory", 312, 367, 0.5, 0.6), ("house", 946, 363, 0.88, 1), ("pine", 979, 361, 0.66, 1),
    ("tree", 1104, 120, 0.6, 1), ("pine", 1130, 121, 0.7, 1), ("pine", 1160, 122, 1.1, 1),
)  # fmt: skip
_FIELDS = ((398, 218, 78, "#D9BE68"), (768, 336, 92, "#E2C760"), (862, 336, 58, "#A3C964"))


@drawing(opaque=True)
def landscape(w: float, h: float, road: Road) -> str:
    field = road.field
    horizon = road.from_wide(0, 116)[1] if road.wide else field.y + 22
    markup = "".join(
        svg.gradient(name, stops, across=True)
        for name, stops in (("sky", _SKY), ("ridge", _RIDGE), ("land", _LAND))
    )
    markup += svg.rect(-1, -1, w + 2, horizon + 20, "url(#sky)") + _weather(w, horizon)
    markup += svg.hill(
        [horizon - rise for rise in (6, 18, 19, 24, 40, 41, 32)], w + 1, horizon + 20, "url(#ridge)"
    )
    markup += svg.hill([horizon + dip for dip in (6, 4, -2, 12, 14, 6, -8)], w + 1, h + 1, "url(#land)")
    for share, dips in ((0.38, (8, -2, 6, 14, -4, 0)), (0.72, (0, 10, 4, -6, 8, -4))):
        markup += svg.hill(
            [field.y + field.h * share + dip for dip in dips], w + 1, h + 1, "#3F6B3A", svg.faint(0.06)
        )
    markup += _wide_scenery(road, h) if road.wide else _skyline(w, horizon)
    surface = svg.curve(road.line)
    markup += svg.group(svg.line(surface, "#5A4A2A", 35 * road.size, svg.faint(0.22)), 0, 5 * road.size)
    return (
        markup
        + svg.line(surface, _ROAD, 35 * road.size)
        + svg.line(svg.dashes(svg.smoothed(road.line), 2, 8), "#D9C596", 2)
    )


def _weather(w: float, horizon: float) -> str:
    birds = svg.line("M0 0q4-4 8 1q4-5 8-1M19-12q3-3 6 1q3-4 6-1", "#1E2F36", 1.3)
    return (
        svg.circle(w * 0.74, horizon - 46, 32, "#FFF6CE")
        + svg.piece("cloud", w * 0.68, horizon - 58, 0.95)
        + svg.piece("cloud", w * 0.24, horizon - 32, 0.85, opacity=0.5)
        + svg.group(birds, w * 0.793, horizon - 57)
    )


def _grounded(name: str, x: float, y: float, scale: float, opacity: float = 1) -> str:
    return svg.ground_shadow(x + 2 * scale, y + 1, 14 * scale) + svg.piece(name, x, y, scale, opacity=opacity)


def _skyline(w: float, horizon: float) -> str:
    row = (("factory", 0.07, 0.5), ("pylon", 0.2, 0.5), ("house", 0.42, 0.5), ("turbine", 0.58, 0.4))
    trees = tuple(("pine" if place % 2 else "tree", 0.74 + place * 0.04, 0.6) for place in range(7))
    return "".join(_grounded(name, w * share, horizon + 14, scale) for name, share, scale in row + trees)


def _wide_scenery(road: Road, bottom: float) -> str:
    at, size = road.from_wide, min(road.size, road.field.w / WIDE.w)
    markup = _lake(road, bottom)
    for x, y, width, colour in _FIELDS:
        furrows = "".join(f"M{step + 14} 3l-13 24" for step in range(8, width - 4, 11))
        plot = svg.shape(f"M16 0h{width}l-16 30H0Z", colour) + svg.line(
            furrows, "#5A4A2A", 1.3, svg.faint(0.18)
        )
        markup += svg.group(plot, *at(x, y), size)
    wires = [at(20, 168), at(70, 176), at(116, 160)], [at(140, 160), at(168, 146), at(188, 121)]
    markup += "".join(svg.line(svg.curve(wire), "#5B5550", 1, svg.faint(0.7)) for wire in wires)
    for x, y, scale in ((41, 236, 1.2), (66, 240, 0.82), (350, 366, 0.55)):
        markup += svg.group(_grey_block(), *at(x, y), scale * size)
    for name, x, y, scale, opacity in sorted([*_SCENERY, *_forest()], key=lambda piece: piece[2]):
        markup += _grounded(name, *at(x, y), scale * size, opacity)
    return markup + _grounded("factory", *at(74, 432), 2.1 * size)


def _grey_block() -> str:
    windows = "".join(
        svg.rect(x, y, 3.5, 5, "#F4E3B0", 0.5) for x in (-7, -1.5) for y in (-44, -34, -24, -14)
    )
    return svg.rect(-10, -50, 20, 51, "#968C88", 1.5) + svg.rect(4, -50, 6, 51, "#827A77", 1) + windows


def _forest() -> list[tuple[str, int, int, float, float]]:
    scatter = Stream.named(4, "forest")
    return [
        (
            scatter.choice(("tree", "pine")),
            (1186, 1234, 1240, 1196, 1212, 1206)[row] + column * 40 + scatter.below(26),
            116 + row * 36 + scatter.below(26),
            0.9 + scatter.below(50) / 100,
            1,
        )
        for row in range(6)
        for column in range(5)
    ]


def _lake(road: Road, bottom: float) -> str:
    at = road.from_wide
    shore = svg.curve(
        [at(1140, 500), at(1186, 444), at(1226, 408), at(1244, 362), at(1296, 337), at(1380, 331)]
    )
    lake = svg.shape(f"{shore}V{bottom + 9:.0f}H{at(1140, 0)[0]:.0f}Z", "#62B0D6", svg.edge("#EBE2B4", 7))
    ripples = "".join(
        f"{svg.through([at(x, y), at(x + 22, y)])}"
        for x, y in ((1326, 362), (1262, 424), (1320, 432), (1220, 452))
    )
    return lake + svg.line(ripples, "#E8F5FA", 1.6) + svg.piece("boat", *at(1304, 402), 1.1 * road.size)
