"""Finds the node that a key or a pointer leads to."""

from collections.abc import Iterable

from game.ui.geometry import Box
from game.ui.scene import Node

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_MARGIN = 8


def default(nodes: Iterable[Node]) -> Node | None:
    stops = [node for node in nodes if node.focusable and node.tabbable]
    return max(stops, key=lambda node: (node.primary, node.role == "button"), default=None)


def by_tab(nodes: Iterable[Node], current: Node | None, step: int) -> Node | None:
    stops = [node for node in nodes if node is current or (node.focusable and node.tabbable)]
    return stops[(stops.index(current) + step) % len(stops)] if current in stops else default(stops)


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


def unscrolled_place(node: Node) -> object:
    """A value that changes when it or a scroll around it is laid out anew, but not when they scroll."""

    def place(each: Node) -> tuple[object, ...]:
        box = each.box
        for scroll in each.scrolls():
            box = box.moved(*scroll.shift)
        return each.key, *(round(length, 2) for length in box)

    return [place(each) for each in (node, *node.scrolls())]


def offsets_to_show(node: Node) -> dict[str, float]:
    """Where each scroll around it must stand for it to be seen."""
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
