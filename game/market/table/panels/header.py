"""The top of the table: menu, the EPA's bank, undo, help and the clock."""

import math
from typing import TYPE_CHECKING

from game.core.match import Step
from game.i18n import N_, _
from game.market.table.art import pieces
from game.market.words.currency import money
from game.ui import controls, pictures, svg, theme
from game.ui.controls import Handler, Pressable, button, icon_button
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Pad, Row, Sized, Spoken, Widget, spring
from game.ui.pictures import Look, drawing
from game.ui.widgets import CENTRE, Text, icon, image, rule

if TYPE_CHECKING:
    from game.market.table.screen import MarketScreen

_PILL = Look(theme.PAPER, 23, shadow=True)
_UNDO = {
    "buy": N_("Undo the purchase"),
    "turn": N_("Undo turning"),
    "scrub": N_("Undo the cut"),
    "ask": N_("Undo the offer"),
    "bid": N_("Undo the offer"),
    "take": N_("Undo the trade"),
    "deal": N_("Undo the deal"),
    "withdraw": N_("Undo withdrawing"),
    "pass": N_("Undo the pass"),
}
_WARNING_SECONDS = 60
_LOW_STOCK = 3
_ROOMY = 700


def header(screen: "MarketScreen", width: float) -> Widget:
    menu = icon_button("menu", "menu", _("Menu"), screen.sitting.open_menu, controls.PAPER)
    last = screen.shown.round_limit
    words = _("Round {number} of {last}") if last else _("Round {number}")
    round_number = words.format(number=screen.shown.round, last=last)
    named = Row(Text(_("Pollution Market"), theme.SUBTITLE), Text(round_number, theme.SMALL_BOLD), gap=12)
    heading = Either(named, Text(round_number, theme.HEADING), Text(round_number, theme.SMALL_BOLD), Widget())
    left = Row(menu, Spoken(f"{_('Pollution Market')}. {round_number}", heading, "title").growing(), gap=8)
    clock, inner = _clock(screen, width), width - 20
    undo, has_room_for_both = _undo(screen), width >= _ROOMY * window.text_scale
    undo_room = (theme.TARGET + 8) * (1 + has_room_for_both) + (clock.widths[1] if clock else 0)
    tools = Row(undo, _help(screen) if has_room_for_both or not undo else None, clock, gap=6)
    right = Row(spring(), tools, gap=0)
    # With a last round, the round matters more than the bank's details.
    left_room = theme.TARGET + 8 + Text(round_number, theme.SMALL_BOLD).widths[1] if last else 0
    *richer, plainest = _banks(screen)
    for bank in richer:
        if (side := (inner - bank.widths[1]) / 2 - 8) >= max(undo_room, left_room):
            return Pad(Row(Sized(left, side), bank, Sized(right, side)), 10, 8)
    return Pad(Row(Sized(left, 0).growing(), plainest, Sized(tools, 0), gap=6), 6, 6)


def _banks(screen: "MarketScreen") -> list[Widget]:
    table = screen.shown
    stock = _("{count} left at {price}").format(count=table.bank, price=money(screen.shown.content.epa_price))
    colour = theme.RED if table.bank <= _LOW_STOCK else theme.MUTED
    words = Column(Text(_("EPA bank"), theme.NAME), Text(stock, theme.SMALL_BOLD, colour), gap=0)
    half = screen.shown.content.epa_stock // 2
    rows = (min(half, table.bank), max(0, table.bank - half))
    cards = Column(*(image(pieces.allowances(116, 15, held, 0, half, half - held)) for held in rows), gap=3)
    retired = Column(
        Text(str(table.retired), theme.LABEL, align=CENTRE),
        Text(_("retired"), theme.SMALL, theme.MUTED, CENTRE),
        gap=0,
    )
    seal = image(pictures.badge(36, 36, "landmark", theme.BLUE, theme.WHITE))
    contents = (
        Row(seal, words, cards, Sized(rule(), height=30), Pad(retired, 8, 0), gap=10),
        Row(seal, Pad(words, 4, 0)),
        Row(icon("landmark", theme.BLUE), Text(str(table.bank), theme.FIGURE), gap=5),
    )
    explanation = _(
        "The EPA sells allowances to a firm before it rolls. When its last one goes, the game ends at once, "
        "and each uncovered pollution costs {fine}. Retired allowances never come back."
    ).format(fine=money(screen.shown.content.fine))
    name = _("EPA bank: {stock}. Retired: {retired}.").format(stock=stock, retired=table.retired)
    return [
        Pressable("bank", name, lambda: screen.stage.notify(explanation), Pad(content, 7, 5), _PILL)
        for content in contents
    ]


def _undo_label(steps: list[Step]) -> str:
    verbs = [step.action.verb for step in steps if step is steps[0] or step.joined]
    if len(verbs) > 1:  # a record may also write a deal as an offer and its taking
        return _("Undo the deal") if verbs[-1] == "take" else _("Undo closing the market")
    return _(_UNDO[verbs[0]])


def _undo(screen: "MarketScreen") -> Widget | None:
    if screen.busy or not (steps := screen.match.undoable()):
        return None
    return _worded_if_room("undo", "undo-2", _undo_label(steps), screen.undo)


def rules_button(screen: "MarketScreen", kind: controls.Kind = controls.PAPER) -> Widget:
    return icon_button("rules", "book-open", _("Rules"), screen.sitting.open_help, kind)


def _help(screen: "MarketScreen") -> Widget:
    if not screen.offers_information:
        return rules_button(screen)
    return _worded_if_room("information", "book-open", _("Read this first"), screen.sitting.open_help)


def _worded_if_room(key: str, symbol: str, label: str, on_press: Handler) -> Widget:
    worded = button(key, label, on_press, controls.PAPER, symbol=symbol)
    return Either(worded, Align(icon_button(key, symbol, label, on_press, controls.PAPER), 1))


def _clock(screen: "MarketScreen", width: float) -> Widget | None:
    seconds = screen.clock
    if seconds is None:
        return None
    minutes, rest = divmod(math.ceil(seconds), 60)
    whole = max(seconds, screen.match.options["minutes"] * 60, 1)
    colour = theme.RED if seconds <= _WARNING_SECONDS else theme.INK
    # Sized for its widest digits, so that the pill stays still.
    widest = Text("0" * len(str(minutes)) + ":00", theme.FIGURE).widths[1] + 3
    figure = Sized(Text(f"{minutes}:{rest:02}", theme.FIGURE, colour, CENTRE), widest)
    room = width / window.text_scale
    dial = None if room < _ROOMY else image(_dial(30, 30, math.ceil(24 * seconds / whole)))
    pause = icon("pause", theme.MUTED, 17) if room >= 300 else None
    content = Pad(Row(dial, figure, pause, gap=7), 9, 4)
    # By the minute, or a screen reader would speak at every tick.
    name = _("Pause. Minutes left: {minutes}").format(minutes=math.ceil(seconds / 60))
    return Pressable("clock", name, screen.sitting.open_menu, content, _PILL)


@drawing(bleed=1)
def _dial(w: float, h: float, twenty_fourths: int) -> str:
    angles = [math.tau * step / 24 for step in range(twenty_fourths + 1)]
    rim = [(w / 2 + w * 0.38 * math.sin(angle), h / 2 - h * 0.38 * math.cos(angle)) for angle in angles]
    face = svg.circle(w / 2, h / 2, w / 2 - 1, theme.SAND, svg.edge(theme.INK, 2))
    return face + svg.shape(svg.through([(w / 2, h / 2), *rim]), theme.BLUE)
