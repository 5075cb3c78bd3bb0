"""Drawdown's small pictures: tags, stocks, verbs and powers, and text that has tags in it."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.drawdown.content.vocabulary import Needs
from game.drawdown.rules.use_preview import Gain, Prospect
from game.drawdown.words import names
from game.i18n import signed
from game.ui import lettering, pictures, svg, theme
from game.ui.geometry import window
from game.ui.layout import Align, Either, Row, Widget, kept
from game.ui.pictures import Picture, drawing
from game.ui.theme import Style
from game.ui.widgets import CENTRE, LEFT, Text, icon, image

CRISIS = "#5E281C"
LIGHT_CRISIS = "#8A3A22"
TWILIGHT = "#3B3260"
DEEP_GREEN = "#066A50"
"""The green of words on sand, where the usual green is too faint."""
MINT = "#8FE0B8"
SKY = "#8CCBF0"
LILAC = "#D3BDF5"
ORANGE = "#FF9552"

_TAGS = {
    "energy": ("zap", "#F5E04A", theme.INK),
    "grid": ("plug", theme.BLUE, theme.WHITE),
    "solar": ("sun", "#FFAE4A", theme.INK),
    "wind": ("wind", "#9FD4F2", theme.INK),
    "nuclear": ("atom", "#C6E86A", theme.INK),
    "regulation": ("scale", theme.SOOT, theme.WHITE),
    "incentive": ("coins", "#EDBBDD", theme.INK),
    "innovation": ("lightbulb", theme.WHITE, theme.INK),
    "society": ("users", theme.PLUM, theme.WHITE),
    "ecology": ("leaf", theme.GREEN, theme.WHITE),
    "infrastructure": ("brick-wall", theme.RED, theme.WHITE),
    "geoengineering": ("orbit", TWILIGHT, theme.WHITE),
    "cards": ("layers", theme.SAND, theme.INK),
}
ICONS = {
    "demand": "gauge",
    "dirty": "flame",
    "clean": "zap",
    "communities": "user",
    "transport": "car",
    "industry": "factory",
    "agriculture": "wheat",
    "extraction": "pickaxe",
    "waste": "trash-2",
    "buildings": "building-2",
    "emissions": "cloud",
    "social": "heart",
    "ecological": "sprout",
    "infrastructure": "brick-wall",
    "resilience": "shield",
    "trees": "tree-pine",
    "oceans": "waves",
    "air_capture": "fan",
    "recent": "hourglass",
    "cubes": "thermometer",
    "bands": "thermometer",
    "crises": "triangle-alert",
    "cards": "layers",
    "search": "layers",
    "rolls": "dices",
    "roll": "dices",
    "track": "globe",
    "reveal": "eye",
    "gift": "gift",
    "weather": "tornado",
    "arctic": "snowflake",
    "permafrost": "mountain-snow",
    "desertification": "sun",
    "amazon": "trees",
    "acidification": "shell",
}
_RECEIVERS = {"partner": "handshake", "all": "users"}
_SHIELDS = {"social": theme.PLUM, "ecological": theme.GREEN, "infrastructure": theme.BLUE}


def tag_markup(name: str, x: float, y: float, size: float) -> str:
    symbol, fill, ink = _TAGS[name]
    rim = svg.edge(theme.INK if ink == theme.INK else theme.PAPER, 1.1)
    return svg.circle(x, y, size / 2 - 0.5, fill, rim) + svg.icon(symbol, x, y, size * 0.64, ink, 2.3)


@drawing(bleed=1)
def _tag(w: float, h: float, name: str, missing: bool) -> str:
    if not missing:
        return tag_markup(name, w / 2, h / 2, w)
    ring = svg.circle(w / 2, h / 2, w / 2 - 0.5, "none", svg.edge(theme.MIST, 1))
    return ring + svg.icon(_TAGS[name][0], w / 2, h / 2, w * 0.6, theme.MIST, 2)


def tag(name: str, size: float = 21, *, missing: bool = False) -> Picture:
    return _tag(size, size, name, missing)


_MARKS = {name: lettering.picture_letter(partial(tag, name)) for name in _TAGS}


def named_tag(name: str, style: Style = theme.SMALL) -> Widget:
    return Row(image(tag(name)), Text(names.tag(name), style).growing(), gap=4)


def tag_row(tags: Sequence[str], size: float = 21) -> Widget:
    return Align(Row(*(image(tag(name, size)) for name in tags), gap=2), 0)


def slots(shown: Mapping[str, int], needs: Needs, size: float = 18) -> Widget:
    """The tags that something wants, hollow until they are there."""
    badges = [
        tag(name, size, missing=index >= shown.get(name, 0))
        for name, count in needs
        for index in range(count)
    ]
    return Align(Row(*map(image, badges), gap=2), 0)


@kept
def rules_text(words: str, style: Style = theme.SMALL, colour: str = theme.INK, align: float = LEFT) -> Text:
    marked = names.TAG_MARK.sub(lambda found: _MARKS[found[1]], words)
    return Text(lettering.rich(marked), style, colour, align)


def results(prospect: Prospect, colour: str = theme.INK) -> Widget:
    """What a use would gain: in words if they fit, or else in figures and icons, with dots for the rest."""
    gains = prospect.brief

    def figure(gain: Gain) -> Widget:
        symbol = icon("shield" if gain.what in _SHIELDS else ICONS[gain.what], colour, 13, 2.4)
        amount = None if gain.what in ("roll", "gift") else Text(signed(gain.amount), theme.SMALL, colour)
        receiver = icon(_RECEIVERS[gain.who], colour, 13, 2.4) if gain.who in _RECEIVERS else None
        return Row(amount, symbol, receiver, gap=1)

    def figures(count: int) -> Widget:
        dots = Text("…", theme.SMALL, colour) if count < len(gains) or prospect.varies else None
        return Align(Row(*map(figure, gains[:count]), dots, gap=5))

    # Where the player may choose any power, the words are as true without saying so.
    own = tuple(gain._replace(who="self") if gain.who == "anyone" else gain for gain in prospect.gains)
    words = (
        Text(each.words, theme.SMALL, colour, CENTRE) for each in (prospect, prospect._replace(gains=own))
    )
    return Either(*words, *map(figures, range(len(gains), 0, -1)))


def power_globe(name: str, size: float) -> Widget:
    return image(pictures.art(size, size, f"power-{name}"))


@kept
def shield(kind: str, size: float = 26) -> Widget:
    size *= min(1.3, window.text_scale)
    return image(_shield(size * 0.86, size, kind))


@drawing()
def _shield(w: float, h: float, kind: str) -> str:
    outline = svg.shape("M0-13L11-9V0Q11 9 0 13Q-11 9-11 0V-9Z", _SHIELDS[kind])
    return svg.group(outline + svg.icon(ICONS[kind], 0, -0.5, 13, theme.WHITE, 2.4), w / 2, h / 2, h / 26)


def person(x: float, y: float, colour: str, *, filled: bool = True) -> str:
    fill, rim = (colour, "") if filled else ("none", svg.edge(colour, 1))
    body = f"M{x - 4:.1f} {y + 7:.1f}v-3.5a4 4 0 0 1 8 0v3.5Z"
    return svg.circle(x, y - 4, 2.7, fill, rim) + svg.shape(body, fill, rim)


@kept
def verb(name: str, colour: str = theme.INK, ground: str = theme.PAPER) -> Widget:
    """The glyph of tuck, cover or pay: the dark card is the one being played."""
    return image(_verb(24 if name == "pay" else 20, 22, name, colour, ground))


@drawing(bleed=1)
def _verb(w: float, h: float, name: str, colour: str, ground: str) -> str:
    def card(x: float, y: float, fill: str, turn: float = 0) -> str:
        return svg.group(svg.rect(-5.5, -7.5, 11, 15, fill, 2, svg.edge(colour, 1.3)), x, y, 1, turn)

    if name == "pay":
        return card(7, 11, colour, -10) + svg.line("M16 11H23M20 8L23 11L20 14", colour, 1.6)
    if name == "tuck":
        return card(12.5, 8.5, colour) + card(7, 13.5, ground)
    return card(12.5, 8.5, ground) + card(7, 13.5, colour)


@drawing(bleed=14)
def planet_die(w: float, h: float, track: str, turn: float = 0) -> str:
    body = svg.rect(-20, -17, 40, 40, "#C2571F", 8) + svg.rect(-20, -20, 40, 40, ORANGE, 8)
    return svg.group(body + svg.icon(ICONS[track], 0, 0, 26, theme.INK, 2), w / 2, h / 2, w / 40, turn)
