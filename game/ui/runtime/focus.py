"""Keeps the focus, and finds the node that a key or a pointer leads to."""

from collections.abc import Iterable

from game.ui.geometry import Box
from game.ui.runtime.host import Host
from game.ui.scene import Node, Scene

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_MARGIN = 8


class Focus:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.key = ""
        self.keyboard_in_use = False
        self.held: Node | None = None
        """The node that a pointer is down on."""
        self._place: object = None

    @property
    def caret(self) -> str:
        """The key of the node in which the canvas draws a caret, if that node is a field."""
        return "" if self._host.edits_text else self.key

    def hold(self, scene: Scene, key: str) -> None:
        self.held, self.keyboard_in_use, node = scene.nodes.get(key), False, scene.nodes.get(self.key)
        if node and node.role == "field" and not (self.held and self.held.focusable):
            self.key = ""  # which puts a phone's keyboard away

    def move_to(self, node: Node) -> None:
        self.key, self._place = node.key, None

    def keep_within(self, scene: Scene) -> None:
        if not ((node := scene.nodes.get(self.key)) and node.focusable):
            self.key = first.key if (first := _default(scene.nodes.values())) else ""

    def bring_into_view(self, scene: Scene, offsets: dict[str, float]) -> bool:
        """Scrolls if the focus or the layout has moved, and never against a person's own scrolling."""
        node, before = scene.nodes.get(self.key), self._place
        self._place = _unscrolled_place(node) if node else None
        if not node or self._place == before or not (self.keyboard_in_use or node.role == "field"):
            return False
        offsets.update(offsets_to_show(node))
        return any(offsets[scroll.key] != scroll.offset for scroll in node.scrolls())


def _default(nodes: Iterable[Node]) -> Node | None:
    stops = [node for node in nodes if node.focusable and node.tabbable]
    return max(stops, key=lambda node: (node.primary, node.role == "button"), default=None)


def by_tab(nodes: Iterable[Node], current: Node | None, step: int) -> Node | None:
    stops = [node for node in nodes if node is current or (node.focusable and node.tabbable)]
    return stops[(stops.index(current) + step) % len(stops)] if current in stops else _default(stops)


def by_arrow(nodes: Iterable[Node], current: Node, arrow: str) -> Node | None:
    """The nearest control in that direction, where straight on counts as nearer than off to one side."""
    across, down = ARROWS[arrow]
    x, y = current.box.centre

    def distance(node: Node) -> tuple[float, float]:
        apart_x, apart_y = _gaps(current.box, node.box)
        ahead, aside = (apart_x, apart_y) if across else (apart_y, apart_x)
        return ahead + 4 * aside, abs(node.box.centre[0] - x) + abs(node.box.centre[1] - y)

    def lies_ahead(node: Node) -> bool:
        reach = (current.box.w if across else current.box.h) / 2
        return (node.box.centre[0] - x) * across + (node.box.centre[1] - y) * down > reach

    others = [node for node in nodes if node.focusable and node not in current.scrolls() and lies_ahead(node)]
    return min(others, key=distance, default=None)


def _unscrolled_place(node: Node) -> object:
    """A value that changes when the node or a scroll around it is laid out anew, but not as they scroll."""

    def place(each: Node) -> tuple[object, ...]:
        box = each.box
        for scroll in each.scrolls():
            box = box.moved(*scroll.shift)
        return each.key, *(round(length, 2) for length in box)

    return [place(each) for each in (node, *node.scrolls())]


def offsets_to_show(node: Node) -> dict[str, float]:
    """Where each scroll around the node must stand for the node to be seen."""
    box, offsets = node.box.inset(-_MARGIN, -_MARGIN), {}
    for scroll in node.scrolls():
        frame = scroll.box
        before, beyond = (
            (box.x - frame.x, box.right - frame.right)
            if scroll.sideways
            else (box.y - frame.y, box.bottom - frame.bottom)
        )
        offsets[scroll.key] = max(0, min(scroll.overflow, scroll.offset + min(before, max(0, beyond))))
        shift = scroll.offset - offsets[scroll.key]
        box = box.moved(shift, 0) if scroll.sideways else box.moved(0, shift)
    return offsets


def under(nodes: Iterable[Node], x: float, y: float, roles: tuple[str, ...]) -> Node | None:
    hits = [
        node for node in nodes if node.role in roles and node.focusable and node.visible_box().holds(x, y)
    ]
    return hits[-1] if hits else None


def _gaps(one: Box, other: Box) -> tuple[float, float]:
    return max(0, other.x - one.right, one.x - other.right), max(
        0, other.y - one.bottom, one.y - other.bottom
    )
