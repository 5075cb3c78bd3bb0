"""Measures the contrast of every line of text from the pixels that were painted."""

import pygame

from game.core.thinking import conclude
from game.ui import lettering, theme
from game.ui.render.painter import Painter

SAMPLES = 40
STRAY_SHARE = 0.1
"""So few of a line's pixels may lie on a star or a hairline."""
_LINEAR = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in range(256)]


def ratio(one, other):
    darker, lighter = sorted(
        0.2126 * _LINEAR[red] + 0.7152 * _LINEAR[green] + 0.0722 * _LINEAR[blue]
        for red, green, blue, *_ in (one, other)
    )
    return (lighter + 0.05) / (darker + 0.05)


def is_large(style):
    """WCAG's 18 point, or 14 point bold."""
    return style.size >= (18.67 if style.face in (theme.BOLD, theme.HEAVY) else 24)


def _is_text(mark):
    return mark.picture.paint is lettering._paint


def _is_scrim(mark, display):
    fill = getattr(mark.picture.args[0], "fill", "") if mark.picture.args else ""
    return len(fill) > 7 and (mark.x, mark.y, round(mark.picture.w)) == (0, 0, display.width)


class Meter:
    """A `watch` for a player at pixel ratio 1. It paints each frame again without its letters."""

    def __init__(self, least, least_for_large):
        self._least = {False: least, True: least_for_large}
        self._player = self._scene = None
        self._strokes = {}
        self.measured, self.faults = set(), {}

    def __call__(self, player):
        if player is not self._player:
            self._player, self._ground = player, player.display.copy()
            self._painter = Painter(self._ground)
        scene = player.stage.scene
        marks = [mark for layer in scene.layers for mark in (layer() if callable(layer) else layer)]
        if scene is self._scene or any(mark.alpha < 255 for mark in marks):
            return
        self._scene = scene
        conclude(self._painter.painting([[mark for mark in marks if not _is_text(mark)]]))
        front = max((index for index, mark in enumerate(marks) if _is_scrim(mark, self._ground)), default=0)
        for index in range(front, len(marks)):
            if _is_text(marks[index]):
                self._judge(marks[index], marks[index + 1 :])

    def _judge(self, mark, later):
        words, style, colour = mark.picture.args
        pairs = sorted(self._inks_and_grounds(mark, later), key=lambda pair: ratio(*pair))
        if len(pairs) >= len(self._strokes[mark.picture]) / 2 > 0:
            self.measured.add(words)
            ink, ground = pairs[int(len(pairs) * STRAY_SHARE)]
            if ratio(ink, ground) < self._least[is_large(style)]:
                found = f"{words!r} is {ratio(ink, ground):.2f}:1 on #{bytes(ground).hex()}"
                self.faults.setdefault(
                    (self._player.host.screen, colour, round(ratio(ink, ground), 1)), found
                )

    def _inks_and_grounds(self, mark, later):
        """The ink as it would be on a pixel that it filled, under whatever veil was drawn over it.

        A line that a die or a caption hides, even in part, is left for a frame in which it shows.
        """
        found = []
        shown = self._ground.get_rect().clip(mark.clip or self._ground.get_rect())
        for x, y, cover in self._solid_pixels(mark.picture):
            point = mark.x + x, mark.y + y
            if shown.collidepoint(point):
                seen, ground = self._player.display.get_at(point)[:3], self._ground.get_at(point)[:3]
                pairs = zip(seen, ground, strict=True)
                ink = [max(0, min(255, round(under + (over - under) / cover))) for over, under in pairs]
                is_faint = ratio(ink, ground) < self._least[False]
                if is_faint and any(self._covers(other, point) for other in later):
                    return []
                found.append((ink, ground))
        return found

    def _covers(self, mark, point):
        if _is_text(mark):
            return False
        surface, inside = mark.picture.paint(mark.picture), (point[0] - mark.x, point[1] - mark.y)
        return surface.get_rect().collidepoint(inside) and surface.get_at(inside).a > 190

    def _solid_pixels(self, picture):
        if picture not in self._strokes:
            surface = picture.paint(picture)
            alphas = pygame.image.tobytes(surface, "RGBA")[3::4]
            solid = [index for index, alpha in enumerate(alphas) if alpha > 160]
            self._strokes[picture] = [
                (index % surface.width, index // surface.width, alphas[index] / 255)
                for index in solid[:: max(1, len(solid) // SAMPLES)]
            ]
        return self._strokes[picture]
