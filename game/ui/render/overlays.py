"""What the stage draws over every screen: the focus ring and the toast."""

from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.layout import Fitting, Pad, Row
from game.ui.pictures import Look
from game.ui.scene import Node, Scene
from game.ui.widgets import CENTRE, Text, icon

TOAST = "toast"
"""The key of the toast's node. A pointer there only puts it away, and presses nothing beneath."""
_TOAST = Look(theme.NIGHT, 14, border=theme.GOLD, border_width=2, shadow=True)
_RING = 6
_HEADER = 66


def draw_focus_ring(scene: Scene, node: Node) -> None:
    if (box := node.visible_box()).h:
        # Light and dark together show on any ground.
        for spread, colour, width in ((_RING, theme.WHITE, _RING), (4.5, theme.NIGHT, 3)):
            ring = box.inset(-spread, -spread).overlap(window.box.inset(_RING - spread, _RING - spread))
            scene.fill(ring, Look("none", node.radius + spread, border=colour, border_width=width))


def draw_toast(scene: Scene, sentence: str, focused: Node | None) -> None:
    """Puts the toast under the header if it can be, and clear of the focus."""
    words = Text(sentence, theme.LABEL, theme.PAPER, CENTRE).growing()
    toast = Fitting(Pad(Row(words, icon("x", theme.MIST), gap=10), 14, 12, _TOAST), Pad(words, 8, 6, _TOAST))
    room = window.box.inset(8, 8)
    w = min(room.w, 640 * window.text_scale, toast.widths[1])
    h = min(room.h, toast.height(w))
    places = [Box((window.width - w) / 2, y, w, h).kept_in(room) for y in (_HEADER, window.height, 0)]

    def hidden(place: Box) -> float:
        shared = place.inset(-_RING, -_RING).overlap(focused.visible_box()) if focused else Box(0, 0, 0, 0)
        return shared.w * shared.h

    place = min(places, key=hidden)
    scene.add(Node("summary", sentence, place, TOAST))
    with scene.muted():
        toast.place(scene, place)
