"""A power's five stacks side by side, and the parts that they share with `rows`."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.content.components import STACKS
from game.drawdown.content.editions import FIRST
from game.drawdown.content.vocabulary import TAGS
from game.drawdown.rules import events, legality
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.art.card_faces import Level
from game.drawdown.table.panels import coach, stack_buttons
from game.drawdown.words import names
from game.i18n import _, listed
from game.ui import svg, theme
from game.ui.controls import Pressable
from game.ui.geometry import Box
from game.ui.layout import Align, Column, Either, Grid, Group, Pad, Row, Sized, Spoken, Widget, kept, spring
from game.ui.pictures import Look, drawing
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, Text, image, note

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_GAP = 7
_STRIP = 24
MOST_STRIPS = 2
_LEAST_PICTURE, _MOST_PICTURE = 29, 132
BURIED = Look("#DCEBE6", card_faces.RADIUS, border="#A9C4BD")
_JUST_BURIED = BURIED._replace(fill=theme.PALE_GOLD, border="#C98F12")
_JUST_USED = card_faces.FACE._replace(fill=theme.PALE_GOLD, border="#C98F12")


def columns(screen: "DrawdownScreen") -> Widget:
    return Group("stacks", _("Projects"), _Columns(screen))


class _Columns(Widget):
    """The fronts stand in line. Buried cards rise behind them, and above those is the place to tuck."""

    def __init__(self, screen: "DrawdownScreen") -> None:
        self._screen = screen
        texts = {stack[0]: _words(stack[0]) for stack in screen.power.stacks if stack}
        self._fronts = [_front(screen, index, texts) for index in range(STACKS)]
        self._strips = [_strips(stack) for stack in screen.power.stacks]
        self._tucks = [_tuck_slot(screen, index) for index in range(STACKS)]
        self._coach = None if screen.held else coach.line(screen)

    def _above(self, width: float) -> float:
        w = (width + _GAP) / STACKS - _GAP
        tops = (
            [self._coach.height(width) + 4]
            if self._coach
            else [tuck.height(w) for tuck in self._tucks if tuck]
        )
        return max([theme.TARGET, *tops]) + _STRIP * max(map(len, self._strips))

    def _front_height(self, width: float) -> float:
        return max(front.height((width + _GAP) / STACKS - _GAP) for front in self._fronts)

    def measure_height(self, width: float) -> float:
        return self._above(width) + self._front_height(width)

    def place(self, scene: Scene, box: Box) -> None:
        screen, w = self._screen, (box.w + _GAP) / STACKS - _GAP
        h = min(box.h - self._above(box.w), self._front_height(box.w) + _MOST_PICTURE - _LEAST_PICTURE)
        if self._coach:
            room = box.h - h - _STRIP * max(map(len, self._strips))
            self._coach.place(scene, box._replace(h=room - 4))
        for index, (front, strips, tuck) in enumerate(
            zip(self._fronts, self._strips, self._tucks, strict=True)
        ):
            face_box = Box(box.x + index * (w + _GAP), box.bottom - h, w, h)
            top = face_box.y - _STRIP * len(strips)
            if tuck:
                tuck.place(scene, Box(face_box.x, top - tuck.height(w), w, tuck.height(w)))
            for depth, strip in reversed(list(enumerate(strips))):
                is_new = depth == len(strips) - 1 and _was_just(screen, events.Tucked, index)
                buried: Widget = Pad(Align(strip, 0, 0), 4, 2, _JUST_BURIED if is_new else BURIED)
                buried = screen.sliding(buried, -theme.TARGET) if is_new else buried
                with scene.muted():
                    buried.put(
                        scene,
                        Box(face_box.x, face_box.y - _STRIP * (depth + 1), w, _STRIP + 2 * card_faces.RADIUS),
                    )
            (screen.sliding(front, 60) if _was_just(screen, events.Covered, index) else front).place(
                scene, face_box
            )


def _was_just(screen: "DrawdownScreen", kind: type[events.Tucked | events.Covered], index: int) -> bool:
    cause = screen.show.cause
    return isinstance(cause, kind) and (cause.seat, cause.stack) == (screen.seat, index)


def counts(cards_behind: tuple[str, ...]) -> list[tuple[str, int]]:
    tags = [tag for card in cards_behind for tag in FIRST.projects[card].tags]
    return sorted(((tag, tags.count(tag)) for tag in TAGS if tag in tags), key=lambda pair: -pair[1])


def tally(found: list[tuple[str, int]], size: float = 20) -> Widget:
    def counted(tag: str, count: int) -> Widget:
        figure = Text(str(count), theme.SMALL_BOLD, scaled=False) if count > 1 else None
        return Row(image(pieces.tag(tag, size)), figure, gap=1)

    return Either(*(Row(*(counted(*pair) for pair in found), gap=gap) for gap in (4, 0, -5, -9)))


@kept
def _strips(stack: tuple[str, ...]) -> list[Widget]:
    """One for each buried card, the nearest first; past two, counts of their tags."""
    buried = stack[1:]
    if len(buried) <= MOST_STRIPS:
        return [pieces.tag_row(FIRST.projects[card].tags, 20) for card in buried]
    found = counts(buried)
    half = (len(found) + 1) // 2
    return [tally(found[half:]), tally(found[:half])]


def _tuck_slot(screen: "DrawdownScreen", index: int) -> Widget | None:
    place = stack_buttons.tuck(screen, index)
    if not (place and place.on_press):
        return None
    if place.lit:
        label = Row(pieces.verb("tuck", ground=theme.GOLD), Text(place.label, theme.LABEL), gap=3)
        top = Row(pieces.tag_row(FIRST.projects[screen.held].tags, 20), spring(), label, gap=0)
        content = Column(top, Text(place.words, theme.SMALL), gap=0)
        face: Widget = _Reaching(Pad(content, 6, 3), stack_buttons.LIT)
    else:
        face = _Reaching(Align(Sized(Text(place.label, theme.SMALL, theme.MUTED, CENTRE), height=26), down=1))
    return Pressable(place.key, place.spoken, place.on_press, face)


class _Reaching(Pad, shared=True):
    """A card's top edge, whose sides reach down behind the stack."""

    def __init__(self, child: Widget, look: Look | None = None) -> None:
        super().__init__(child, 0, 0, look)

    def place(self, scene: Scene, box: Box) -> None:
        if self.look:
            scene.fill(box._replace(h=box.h + 2 * card_faces.RADIUS), self.look)
        else:
            h = self.child.height(box.w)
            scene.draw(_dashed(round(box.w), h + card_faces.RADIUS), box.x, box.bottom - h)
        self.child.place(scene, box)


@drawing()
def _dashed(w: float, h: float) -> str:
    corners = [(1, h), (1, 8), (3, 3), (8, 1), (w - 8, 1), (w - 3, 3), (w - 1, 8), (w - 1, h)]
    return svg.line(svg.dashes(corners, 4, 4), "#8F8468", 1.1)


def body(screen: "DrawdownScreen", index: int, content: Widget) -> Widget:
    stack = screen.power.stacks[index]
    if not stack:
        empty = Text(_("An empty stack"), theme.SMALL, theme.MUTED, CENTRE)
        return Spoken(_("Stack {number} is empty.").format(number=index + 1), Pad(empty, 6, 6))
    sheet = card_faces.sheet(stack[0], partial(_standing, screen, index))
    return Pressable(f"stack:{index}", _spoken(stack), partial(screen.stage.open, sheet), content)


@kept
def _spoken(stack: tuple[str, ...]) -> str:
    tags = listed([f"{count} {names.tag(tag)}" for tag, count in counts(stack)])
    spoken = f"{card_faces.spoken(stack[0])} {_('The stack shows {tags}.').format(tags=tags)}"
    if stack[1:]:
        spoken += " " + _("Behind it: {cards}.").format(cards=names.cards(FIRST, stack[1:]))
    return spoken


def _standing(screen: "DrawdownScreen", index: int) -> list[Widget | None]:
    stack, usable = screen.power.stacks[index], stack_buttons.usable_at(screen, index)
    assert usable
    tags = names.needs(tuple((tag, usable.tags[tag]) for tag in TAGS if usable.tags.get(tag)))
    lock = legality.lock(screen.shown, usable)
    return [
        pieces.rules_text(_("The stack shows {tags}.").format(tags=tags), theme.PROSE),
        Text(_("Behind it: {cards}.").format(cards=names.cards(FIRST, stack[1:])), theme.SMALL)
        if stack[1:]
        else None,
        note("lock", lock.why(), theme.RED) if lock else None,
    ]


@kept
def _words(card: str) -> Widget:
    return Column(card_faces.name(card), card_faces.rules(card), gap=0)


def face(screen: "DrawdownScreen", index: int) -> Look:
    cause, stack = screen.show.cause, screen.power.stacks[index]
    if not stack:
        return card_faces.FACE._replace(fill="none")
    is_used = isinstance(cause, events.Used) and cause.seat == screen.seat and (cause.card,) == stack[:1]
    return _JUST_USED if is_used and screen.busy else card_faces.FACE


def _front(screen: "DrawdownScreen", index: int, texts: dict[str, Widget]) -> Widget:
    stack = screen.power.stacks[index]
    content = Widget()
    if stack:
        words = Level(texts[stack[0]], *texts.values())
        content = Column(card_faces.picture(stack[0], _LEAST_PICTURE).growing(), Pad(words, 7, 2), gap=1)
    feet = [
        place.widget()
        for place in (stack_buttons.cover(screen, index), stack_buttons.pay(screen, index))
        if place
    ]
    foot = Sized(Pad(Grid(feet, gap=2), 2, 2), height=theme.TARGET + 4)
    return Pad(Column(body(screen, index, content).growing(), foot, gap=0), 0, 0, face(screen, index))
