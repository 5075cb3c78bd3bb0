"""A link as a QR code."""

import re
from functools import lru_cache

import pygame

from game.ui.geometry import Box, window
from game.ui.layout import Custom, Widget
from game.ui.pictures import Picture
from game.ui.scene import Scene

_TOO_LONG = 600
"""The longest link, in bytes. A longer link makes modules too small for a camera."""
_QUIET_ZONE = 4
_MASK = 2
"""Scoring all eight masks takes most of the time, and compressed data has no pattern for one to hide."""
_WHITE, _BLACK = b"\xff\xff\xff", b"\0\0\0"


def fits_qr_code(link: str) -> bool:
    return len(link.encode()) < _TOO_LONG


def qr_code(text: str, size: float) -> Widget:
    """Black on white with its quiet zone, centred in `size` units. Each module is whole device pixels."""

    def place(scene: Scene, box: Box) -> None:
        modules = _symbol(text).width
        room = min(size, box.w, box.h) * window.scale
        side = max(1, int(room / modules)) * modules
        scene.draw_centred(
            Picture(_paint, side / window.scale, side / window.scale, (text, side)), *box.centre
        )

    return Custom(place, size, size)


def _paint(picture: Picture) -> pygame.Surface:
    text, side = picture.args
    return pygame.transform.scale(_symbol(text).convert(), (side, side))


@lru_cache(maxsize=2)
def _symbol(text: str) -> pygame.Surface:
    """One pixel for each module."""
    from qrcodegen import QrCode, QrSegment  # type: ignore[import-untyped]

    # Capitals and digits, which a link's code is made of, take 5.5 bits each in place of 8.
    parts = re.split(r"([0-9A-Z]{16,})", text)
    segments = [segment for part in parts for segment in QrSegment.make_segments(part)]
    code = QrCode.encode_segments(segments, QrCode.Ecc.LOW, mask=_MASK)
    span = range(-_QUIET_ZONE, code.get_size() + _QUIET_ZONE)
    dots = b"".join(_BLACK if code.get_module(x, y) else _WHITE for y in span for x in span)
    return pygame.image.frombytes(dots, (len(span), len(span)), "RGB")
