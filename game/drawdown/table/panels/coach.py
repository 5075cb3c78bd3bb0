"""The line above the stacks: what was just done, and what to do next."""

from typing import TYPE_CHECKING

from game.drawdown.bots import tips
from game.drawdown.content.editions import FIRST
from game.drawdown.review import recap
from game.drawdown.rules import events
from game.drawdown.words import names, win_prospects
from game.drawdown.words.notes import NOTES
from game.i18n import _
from game.ui import theme
from game.ui.layout import Align, Column, Pad, Row, Sized, Widget
from game.ui.widgets import Text, icon, note

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen


def _words(screen: "DrawdownScreen") -> tuple[str, str, str]:
    """An icon, a first line and a second."""
    cause = screen.show.cause
    is_move = isinstance(cause, events.Used | events.Covered | events.Tucked) and cause.seat == screen.seat
    told = " ".join(screen.told)
    if screen.hinter.reason:
        symbol, first, second = "lightbulb", screen.hinter.reason, ""
    elif screen.busy:
        symbol, first, second = "play", told if is_move or isinstance(cause, events.Prompted) else "", ""
    elif is_move and isinstance(cause, events.Covered):
        symbol, first, second = "globe", "", f"{names.card(FIRST, cause.card)}: {_(NOTES[cause.card].note)}"
    else:
        gifts = "" if screen.power.has_moved else _gifts(screen)
        symbol, first, second = "lightbulb", _advice(screen), told if is_move else gifts
    return symbol, first, second


def hint(screen: "DrawdownScreen", colour: str) -> Widget | None:
    """For a small screen, one sentence. A covered card's note is left to its sheet."""
    if screen.held or screen.shown.stage != "local":
        return None
    symbol, first, _second = _words(screen)
    if not (first or screen.busy):
        symbol, first = "lightbulb", _advice(screen)
    gifts = "" if screen.busy or screen.power.has_moved or screen.hinter.reason else _gifts(screen)
    clear_of_the_ring = 3 if screen.hinter.reason else 0
    return Pad(note(symbol, gifts or first, colour, theme.SMALL), 4, clear_of_the_ring) if first else None


def _gifts(screen: "DrawdownScreen") -> str:
    return recap.gifts(FIRST, screen.match.events(), screen.seat, screen.match.names)


def line(screen: "DrawdownScreen") -> Widget:
    symbol, first, second = _words(screen)
    words = Column(
        Text(first, theme.LABEL) if first else None,
        Text(second, theme.SMALL, theme.MUTED if first else theme.INK) if second else None,
        gap=2,
    )
    if not words.children:
        return Widget()
    return Align(Sized(Pad(Row(icon(symbol, theme.MUTED, 20), words.growing(), gap=8), 4, 0), 9999), 0)


def _advice(screen: "DrawdownScreen") -> str:
    power, name, guide = screen.power, screen.match.names[screen.seat], screen.sitting.guide
    if guide and guide.is_lesson:
        return ""  # the lesson says what to do
    if screen.seat not in screen.match.people:
        return _("{power} is a bot. It plays before you, and again when you are done.").format(power=name)
    if power.done:
        return _("{power} is done, and waits for the others.").format(power=name)
    if power.shortfall:
        message = _("You are {count} short of energy. Add clean energy, or communities fall into crisis.")
        return message.format(count=power.shortfall)
    if screen.outlook.excess < 0:
        in_reach = _("Drawdown is in reach! Keep everyone safe from the crises, then press Done.")
        return win_prospects.no_win_yet(screen.shown, screen.seat, screen.match.names) or in_reach
    if power.hand and not power.has_moved:
        return _("Pick a card from your hand. Where it helps, a gold button says how.")
    spare = power.stocks["dirty"] + power.stocks["clean"] - power.stocks["demand"]
    if spare > 0 and power.stocks["dirty"] and screen.is_free_play:  # a scenario may want the energy
        return _("You have {count} energy to spare. Remove dirty energy to cut carbon.").format(count=spare)
    if power.hand and (not screen.is_free_play or screen.shown.round == screen.shown.last_round):
        return _("Play another card, or press Done.")
    if power.hand:
        return _("Play another card, or keep it for the next round.")
    if tips.free_uses(screen.shown, screen.seat):
        return _("Your hand is empty, but a project can still be used for free.")
    return _("Your hand is empty. Press Done.")
