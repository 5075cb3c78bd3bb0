"""A power's five stacks on a small screen: one to a row, with one verb at a time."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.content.editions import FIRST
from game.drawdown.table import window_size
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.art.card_pictures import card_picture
from game.drawdown.table.panels import stack_buttons, stacks
from game.drawdown.words import card_summaries, card_text, names
from game.i18n import _
from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Custom, Fixed, Group, Pad, Row, Widget, rest
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, Text

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_GAP = 4
_ROOMY = 375
_TAG, _EDGE = 18, 21
_RULE = theme.SMALL._replace(line=15)


def rows(screen: "DrawdownScreen") -> Widget:
    return Group("stacks", _("Projects"), _Rows(screen))


class _Rows(Widget):
    """Where height is short, the longest cards say only what they do. The rest is a press away."""

    def __init__(self, screen: "DrawdownScreen") -> None:
        verb = stack_buttons.VERBS[screen.verb if screen.held else "pay"]
        self._versions = []
        """For each stack, its row from the briefest to the whole."""
        for index, stack in enumerate(screen.power.stacks):
            place, rules = verb(screen, index), _wordings(stack[0]) if stack else [""]
            self._versions.append([_row(screen, index, place, rule) for rule in rules])

    def measure_height(self, width: float) -> float:
        return Column(*(rows[0] for rows in self._versions), gap=_GAP).height(width)

    def place(self, scene: Scene, box: Box) -> None:
        shown, spare = [rows[0] for rows in self._versions], box.h - self.height(box.w)
        for level in range(1, max(map(len, self._versions))):
            fuller = {index: rows[level] for index, rows in enumerate(self._versions) if rows[level:]}
            costs = {index: row.height(box.w) - shown[index].height(box.w) for index, row in fuller.items()}
            for index in sorted(costs, key=costs.__getitem__):
                if costs[index] <= spare + 0.01:
                    shown[index], spare = fuller[index], spare - costs[index]
        Column(*(row.growing() for row in shown), gap=_GAP).place(scene, box)


def _wordings(card: str) -> list[str]:
    """With larger text the rows scroll anyway, so a gist would gain nothing."""
    effects = FIRST.projects[card].action.effects
    gist = [f"{card_summaries.gist(effects[0])}…"] if window.text_scale == 1 else []
    return [*gist, f"…{card_text.effects(effects)}", card_text.rules_text(FIRST, card)]


def _row(screen: "DrawdownScreen", index: int, place: stack_buttons.Place | None, rule: str) -> Widget:
    stack, content = screen.power.stacks[index], Widget()
    pile_width, button_width = (
        (84, 102) if window_size.mat_width() >= _ROOMY * window.text_scale else (66, 92)
    )
    size, line, style = 14.5, 17, _RULE
    if window_size.is_lofty():
        pile_width, button_width, size, line, style = 150, 130, 19, 24, theme.PROSE
    if stack:
        words = Column(card_faces.name(stack[0], size=size, line=line), pieces.rules_text(rule, style), gap=0)
        if window_size.is_tight():
            content = Pad(Column(words, Align(stacks.tally(stacks.counts(stack), 24), 0), gap=2), 7, 3)
        else:
            pile = Custom(partial(_place_pile, stack), pile_width * _zoom())
            content = Row(pile, rest(Pad(Align(words, 0), 5, 1)), gap=0, down=None)
    body = stacks.body(screen, index, content)
    if window_size.is_tight():
        whole: Widget = Column(
            body.growing(), Pad(place.widget(in_line=True), 3, 3) if place else None, gap=0
        )
    else:
        padded = Pad(place.widget(), 2, 2) if place else Widget()
        button = Fixed(padded, max(button_width * window.text_scale, padded.widths[0]))
        whole = Row(rest(body), button, gap=0, down=None)
    return Pad(whole, 0, 0, stacks.face(screen, index))


def _zoom() -> float:
    """Tags grow with the text, but leave it most of the room."""
    return 1.4 if window_size.is_lofty() else min(1.4, window.text_scale)


def _place_pile(stack: tuple[str, ...], scene: Scene, box: Box) -> None:
    """The front card's picture, with the edges of the buried cards to its left."""
    buried, x, edge = stack[1:], box.x, _EDGE * _zoom()
    if len(buried) > stacks.MOST_STRIPS:
        scene.fill(box, stacks.BURIED)
        _place_counts(stack, scene, box._replace(w=2 * edge))
        x += 2 * edge
    else:
        for card in reversed(buried):
            scene.fill(Box(x, box.y, box.right - x, box.h), stacks.BURIED)
            _place_tags(card, scene, x, box)
            x += edge
    scene.draw(card_picture(stack[0], round(box.right - x), round(box.h), card_faces.SIDE), x, box.y)
    _place_tags(stack[0], scene, x, box)


def _place_tags(card: str, scene: Scene, x: float, box: Box) -> None:
    tags, size = FIRST.projects[card].tags, _TAG * _zoom()
    step = min(size + 2, (box.h - size - 6) / max(1, len(tags) - 1))
    for index, name in enumerate(tags):
        scene.draw(pieces.tag(name, size), x + 2.5, box.y + 3 + step * index)


def _place_counts(stack: tuple[str, ...], scene: Scene, box: Box) -> None:
    """As many of the buried tags as fit, and first those that the front card asks for. Dots mean more."""
    wanted, size = names.TAG_MARK.findall(card_text.rules_text(FIRST, stack[0])), _TAG * _zoom()
    counts = sorted(stacks.counts(stack[1:]), key=lambda pair: pair[0] not in wanted)
    shown = counts[: int((box.h - 9) // size)]
    for index, (name, count) in enumerate(shown):
        y = box.y + 3 + size * index
        scene.draw(pieces.tag(name, size - 1), box.x + 3, y)
        figure = Text(str(count), theme.SMALL_BOLD.times(_zoom()), align=CENTRE, scaled=False)
        figure.place(scene, Box(box.x + size + 2, y, box.w - size - 2, size - 1))
    for across in (-7, -1.5, 4) if len(shown) < len(counts) else ():
        scene.fill(Box(box.centre[0] + across, box.bottom - 6, 3, 3), Look(theme.MUTED, 1.5))
