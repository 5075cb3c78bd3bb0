"""The hand of the power in view. The selected card opens."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.content.editions import FIRST
from game.drawdown.table import window_size
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.words import card_summaries, names
from game.i18n import _, ngettext
from game.ui import controls, theme
from game.ui.controls import Pressable
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Either, Fixed, Group, Pad, Row, Sized, Strip, Widget, kept, rest
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, Text, icon, note, rule

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

HEIGHT = 160
_GAP = 6
_NARROWEST, _WIDEST = 104, 128
_OPEN_FACE, _OPEN_SIDE = 190, 176
_OPEN = Look(theme.PALE_GOLD, 12, border=theme.GOLD, border_width=3)


def fan(screen: "DrawdownScreen", height: float) -> Widget:
    """It asks for that height. In less than the cards like, they lie low."""
    if not screen.power.hand:
        return _named(screen, _empty())
    upright = _Fan(screen, is_low=False)
    return _named(
        screen,
        Sized(upright, height=height) if height else window_size.Fullest(upright, _Fan(screen, is_low=True)),
    )


def strip(screen: "DrawdownScreen", hint: Widget | None) -> Widget:
    """For a small screen, it scrolls sideways. The hint stands over it until a card is open."""
    hand = screen.power.hand
    is_open = screen.selected in hand
    whole = Column(None if is_open else hint, (_Strip(screen) if hand else _empty()).growing(), gap=2)
    keeps_height = screen.shown.stage == "local" and not (window_size.is_tight() or window_size.is_sideways())
    return _named(
        screen,
        Sized(
            whole,
            height=(104 if _is_short() else HEIGHT if window_size.is_lofty() else 120)
            * window.text_scale
            * keeps_height,
        ),
    )


def _is_short() -> bool:
    """The stacks need the height more than the hand does."""
    return not window_size.is_sideways() and window.height < 700 * window.text_scale


class _Strip(Widget):
    """It brings a card into view as it opens, and again when the window turns."""

    def __init__(self, screen: "DrawdownScreen") -> None:
        self._screen, hand = screen, screen.power.hand
        self._cards = [
            _open_tile(screen) if card == screen.selected else _tile(screen, card) for card in hand
        ]
        self._strip = Strip("cards", _("Cards"), Row(*self._cards, gap=_GAP, down=None))

    def measure_height(self, width: float) -> float:
        return self._strip.height(width)

    def place(self, scene: Scene, box: Box) -> None:
        screen, hand = self._screen, self._screen.power.hand
        if screen.selected in hand and screen.centred != (screen.selected, window.width):
            index = hand.index(screen.selected)
            start = sum(card.widths[1] + _GAP for card in self._cards[:index])
            screen.stage.scroll("cards", start - (box.w - self._cards[index].widths[1]) / 2)
        screen.centred = screen.selected, window.width
        screen.sliding(self._strip, 30, screen.show.dealt_since).place(scene, box)


def _tile(screen: "DrawdownScreen", card: str) -> Widget:
    name = Pad(card_faces.name(card, size=13, line=17), 5, 1)
    gist = Pad(
        Text(card_summaries.gist(FIRST.projects[card].action.effects[0]), theme.SMALL, theme.MUTED), 5, 0
    )
    if window_size.is_tight():
        flat = _flat(card, name)
        content: Widget = window_size.Fullest(
            _upright(card, name, gist), _flat(card, Column(name, gist, gap=0)), flat
        )
        return Fixed(_pressable(screen, card, content), min(flat.widths[1], window_size.bar_width() - 60))
    content = _upright(card, name, None if _is_short() and not screen.selected else gist)
    return Fixed(_pressable(screen, card, content), max(_NARROWEST * window.text_scale, content.widths[1]))


def _upright(card: str, *words: Widget | None) -> Widget:
    return Column(card_faces.picture(card, 29).growing(), *words, Sized(Widget(), height=2), gap=0)


def _flat(card: str, words: Widget) -> Widget:
    return Row(card_faces.picture(card, 0, card_faces.SIDE, 52), Align(words, 0).growing(), gap=0, down=None)


def _open_tile(screen: "DrawdownScreen") -> Widget:
    card = screen.selected
    name = card_faces.name(card, size=14.5, line=17)
    words = Pad(Column(name, card_faces.rules(card, theme.SMALL._replace(line=15)), gap=0), 6, 2)
    content: Widget = Column(
        card_faces.picture(card, 27, (card_faces.RADIUS, 0, 0, 0)).growing(), words, gap=0
    )
    if window_size.is_tight():
        named = Pad(name, 5, 1)
        least = Either(_flat(card, named), Align(named, 0))
        content = window_size.Fullest(content, words, _upright(card, named), least)
    about = _about(screen, card, Align(icon("info", size=22)), Look())
    whole = Pad(Row(rest(_pressable(screen, card, content)), about, gap=0, down=None), 3, 3, _OPEN)
    return Fixed(whole, min(window_size.bar_width() - 16, 264 * window.text_scale))


def _pressable(screen: "DrawdownScreen", card: str, content: Widget) -> Widget:
    chosen = card == screen.selected
    return Pressable(
        f"hand:{card}",
        card_faces.spoken(card),
        partial(screen.select, card),
        content,
        Look(theme.PAPER, card_faces.RADIUS),
        selected=chosen,
        primary=screen.may_play,
    )


def _named(screen: "DrawdownScreen", child: Widget) -> Widget:
    return Group("hand", _("Hand of {power}").format(power=screen.match.names[screen.seat]), child)


def _empty() -> Widget:
    return Pad(Text(_("No cards in the hand"), theme.PROSE, theme.MIST, CENTRE), 0, 8)


class _Fan(Widget):
    """As many cards as fit, with a button at each end that hides some."""

    def __init__(self, screen: "DrawdownScreen", *, is_low: bool) -> None:
        self._screen, self._is_low = screen, is_low
        self._hand = screen.power.hand
        self._open = (_open_low if is_low else _open)(screen) if screen.selected in self._hand else None
        self._rows: dict[float, Widget] = {}

    def _row(self, width: float) -> Widget:
        if width in self._rows:
            return self._rows[width]
        screen, hand, scale = self._screen, self._hand, window.text_scale
        narrowest, opened = _NARROWEST * scale + _GAP, min(width - 100, (_OPEN_FACE + _OPEN_SIDE) * scale)
        space = width + _GAP - (opened + _GAP - narrowest if self._open else 0)
        paged = space < narrowest * len(hand)
        space -= 2 * (theme.TARGET + _GAP) * paged
        count = max(1, min(len(hand), int(space // narrowest)))
        first = min(screen.first_in_hand, len(hand) - count)
        if self._open:
            chosen = hand.index(screen.selected)
            first = max(chosen - count + 1, min(first, chosen))
        closed = min(
            _WIDEST * scale, (space - count * narrowest) / max(1, count - bool(self._open)) + narrowest - _GAP
        )
        shown = [
            Fixed(self._open, opened)
            if self._open and card == screen.selected
            else self._lowered(_closed(screen, card), closed)
            for card in hand[first : first + count]
        ]
        before, after = first, len(hand) - first - count
        turns = _turn(screen, "earlier", before, first - count), _turn(screen, "later", after, first + count)
        ends = [self._lowered(turn, theme.TARGET) for turn in turns]
        self._rows[width] = Row(*([ends[0], *shown, ends[1]] if paged else shown), gap=_GAP, down=None)
        return self._rows[width]

    def _lowered(self, child: Widget, width: float) -> Widget:
        above, below = (Sized(Widget(), height=0 if self._is_low else h) for h in (16, 4))
        return Fixed(Column(above, child.growing(), below, gap=0), width)

    def measure_height(self, width: float) -> float:
        return self._row(width).height(width)

    def place(self, scene: Scene, box: Box) -> None:
        row = self._row(box.w)
        w = min(box.w, row.widths[1])
        dealt = self._screen.sliding(row, 70, self._screen.show.dealt_since)
        dealt.place(scene, Box(box.x + (box.w - w) / 2, box.y, w, box.h))


def _turn(screen: "DrawdownScreen", way: str, hidden: int, first: int) -> Widget:
    def turn() -> None:
        screen.first_in_hand, screen.selected = max(0, first), ""

    if way == "earlier":
        name = ngettext("{count} card to the left", "{count} cards to the left", hidden)
    else:
        name = ngettext("{count} card to the right", "{count} cards to the right", hidden)
    label = f"‹{hidden}" if way == "earlier" else f"{hidden}›"
    if not hidden:
        return Widget()
    content = Align(Text(label, theme.FIGURE, theme.PAPER, scaled=False))
    return Pressable(f"hand-{way}", name.format(count=hidden), turn, content, controls.TEAL.look)


def _closed(screen: "DrawdownScreen", card: str) -> Widget:
    return _pressable(screen, card, _closed_face(card))


@kept
def _closed_face(card: str) -> Widget:
    gist = Text(card_summaries.gist(FIRST.projects[card].action.effects[0]), theme.SMALL, theme.MUTED)
    return Column(
        card_faces.picture(card, 40).growing(), Pad(Column(card_faces.name(card), gist, gap=1), 6, 5), gap=0
    )


def _open(screen: "DrawdownScreen") -> Widget:
    card = screen.selected
    words = Pad(Column(card_faces.name(card), card_faces.rules(card), gap=0), 7, 4)
    content = Column(card_faces.picture(card, 29, (card_faces.RADIUS, 0, 0, 0)).growing(), words, gap=0)
    face = _pressable(screen, card, content)
    is_learning = screen.may_play and screen.is_first_round
    side = _about(screen, card, Pad(_verbs() if is_learning else _note(card), 8, 2), Look())
    halves = rest(face, _OPEN_FACE), rest(side, _OPEN_SIDE)
    return Pad(Row(*halves, gap=0, down=None), 3, 3, _OPEN)


def _open_low(screen: "DrawdownScreen") -> Widget:
    """The rules take the note's place, which is a press away."""
    card = screen.selected
    face = _flat(card, Pad(Column(card_faces.name(card), card_faces.rules(card), gap=0), 7, 2))
    about = _about(screen, card, Align(icon("info", size=22)), Look())
    return Pad(Row(rest(_pressable(screen, card, face)), about, gap=0, down=None), 3, 3, _OPEN)


def _about(screen: "DrawdownScreen", card: str, content: Widget, look: Look) -> Widget:
    return Pressable(
        "about",
        _("About {card}").format(card=names.card(FIRST, card)),
        partial(screen.stage.open, card_faces.sheet(card)),
        content,
        look,
    )


@kept
def _note(card: str) -> Widget:
    return Align(
        Column(
            note("globe", _("In the real world"), theme.GREEN), card_faces.real_world(card, theme.INK), gap=1
        )
    )


@kept
def _verbs() -> Widget:
    def verb(name: str, label: str, meaning: str) -> Widget:
        words = Column(Text(label, theme.LABEL), Text(meaning, theme.SMALL), gap=0)
        return Row(Sized(pieces.verb(name, ground=theme.PALE_GOLD), 24), words.growing(), gap=6).growing()

    return Column(
        verb("tuck", _("Tuck behind"), _("adds its tags")),
        rule("#E3C477"),
        verb("cover", _("Cover a stack"), _("swaps the action")),
        rule("#E3C477"),
        verb("pay", _("Pay with it"), _("fuels an action")),
        gap=1,
    )
