"""High contrast: every colour is moved away from the middle greys, and keeps its hue.

Grounds become dark or light, and letters nearly white or nearly black, so words that reach 4.5:1 in the
usual colours reach 7:1 in these.
"""

import re
from functools import cache

from game.ui import theme
from game.ui.geometry import window

# Relative luminances, as WCAG defines them.
_MIDDLE = 0.24
_LIGHTEST_DARK, _DARKEST_LIGHT, _LIGHT_ENOUGH = 0.08, 0.37, 0.55
_DARK_INK, _LIGHT_INK = 0.006, 0.88
_COLOUR = re.compile(r'(?<=")#(?:[0-9a-fA-F]{3}){1,2}(?=")')
BLACK = "#000000"


def luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:7]))
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def is_dark(colour: str) -> bool:
    return luminance(colour) < _MIDDLE


def ink(colour: str) -> str:
    """The colour that letters are painted in."""
    return _ink(colour) if window.high_contrast else colour


def recoloured(markup: str) -> str:
    """The SVG that is painted."""
    return _COLOUR.sub(lambda found: _ground(found[0]), markup) if window.high_contrast else markup


@cache
def _ink(colour: str) -> str:
    own = luminance(colour)
    return _with_luminance(colour, min(own, _DARK_INK) if is_dark(colour) else max(own, _LIGHT_INK))


@cache
def _ground(colour: str) -> str:
    if len(colour) == 4:
        colour = "#" + "".join(digit * 2 for digit in colour[1:])
    own = luminance(colour)
    if is_dark(colour):
        return _with_luminance(colour, own * _LIGHTEST_DARK / _MIDDLE)
    lack = max(0, _LIGHT_ENOUGH - own) / (_LIGHT_ENOUGH - _MIDDLE)
    return _with_luminance(colour, own + lack * (_DARKEST_LIGHT - _MIDDLE))


def _with_luminance(colour: str, wanted: float) -> str:
    """The colour, mixed with as little black or white as will do."""
    own = luminance(colour)
    if own == wanted:
        return colour
    other, too_little, enough = (theme.WHITE if wanted > own else BLACK), 0.0, 1.0
    for _ in range(8):
        share = (too_little + enough) / 2
        if (luminance(theme.mix(colour, other, share)) > wanted) == (wanted > own):
            enough = share
        else:
            too_little = share
    return theme.mix(colour, other, enough)
