"""Widgets that show a part of a child that may be too large."""

from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.layout.widget import SLACK, Widget
from game.ui.layout.wrappers import Wrapper
from game.ui.pictures import Look, badge
from game.ui.scene import Node, Scene

_BAR = 6
# Light and dark together show on any ground.
_THUMB = Look(theme.MIST, 3, border=theme.MUTED, border_width=1.5)
_TRACK = Look("#80909455", 3)


def _thumb(track: float, shown: float, node: Node) -> tuple[float, float]:
    """Where on its track a scroll bar's thumb starts, and its length."""
    length = max(24, track * shown / (shown + node.overflow))
    return (track - length) * node.offset / node.overflow, length


class Scroll(Wrapper):
    """Shows what fits of a child that may be taller than its box."""

    _USEFUL_HEIGHT = 72

    def __init__(self, key: str, name: str, child: Widget, *, gutter: float = 12) -> None:
        super().__init__(child)
        self.key, self.name, self.gutter, self.scrolls = key, name, gutter, True

    def least_height(self, width: float) -> float:
        return min(self.height(width), self._USEFUL_HEIGHT * window.text_scale)

    def place(self, scene: Scene, box: Box) -> None:
        overflows = self.child.height(box.w) > box.h + SLACK
        w = box.w - self.gutter * overflows
        h = max(box.h, self.child.height(w)) if overflows else box.h
        offset = max(0, min(scene.offsets.get(self.key, 0), h - box.h))
        node = Node("scroll", self.name, box, self.key, offset=offset, overflow=h - box.h)
        with scene.inside(node):
            self.child.put(scene, Box(box.x, box.y - offset, w, h))
        if node.overflow:
            start, length = _thumb(box.h, box.h, node)
            scene.fill(Box(box.right - _BAR - 1, box.y + start, _BAR, length), _THUMB)


class Strip(Wrapper):
    """Gives a child the width that it likes, and scrolls sideways where that is too wide."""

    _GUTTER = 18
    """Under the child, for the bar and the arrows that say there is more."""

    def __init__(self, key: str, name: str, child: Widget) -> None:
        super().__init__(child)
        self.key, self.name = key, name

    def measure_widths(self) -> tuple[float, float]:
        least, liked = self.child.widths
        return min(least, 2 * theme.TARGET), liked

    def _overflow(self, width: float) -> float:
        lack = self.child.widths[1] - width
        return lack if lack > SLACK else 0

    def measure_height(self, width: float) -> float:
        overflow = self._overflow(width)
        return self.child.height(width + overflow) + self._GUTTER * bool(overflow)

    def least_height(self, width: float) -> float:
        return self.height(width)

    def place(self, scene: Scene, box: Box) -> None:
        overflow = self._overflow(box.w)
        offset = max(0, min(scene.offsets.get(self.key, 0), overflow))
        node = Node("scroll", self.name, box, self.key, offset=offset, overflow=overflow, sideways=True)
        h = box.h - self._GUTTER * bool(overflow)
        with scene.inside(node):
            self.child.put(scene, Box(box.x - offset, box.y, box.w + overflow, h))
        if overflow:
            self._draw_cue(scene, node)

    def _draw_cue(self, scene: Scene, node: Node) -> None:
        box, size = node.box, self._GUTTER - 2
        middle = box.bottom - size / 2
        track = Box(box.x + size + 4, middle - _BAR / 2, box.w - 2 * (size + 4), _BAR)
        start, length = _thumb(track.w, box.w, node)
        scene.fill(track, _TRACK)
        scene.fill(track._replace(x=track.x + start, w=length), _THUMB)
        if node.offset > 1:
            scene.draw_centred(badge(size, size, "chevron-left", theme.PAPER), box.x + size / 2, middle)
        if node.offset < node.overflow - 1:
            scene.draw_centred(badge(size, size, "chevron-right", theme.PAPER), box.right - size / 2, middle)
