"""The shared cards in a smaller window: two buttons that open them as sheets."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.drawdown.bots import tips
from game.drawdown.content.editions import FIRST
from game.drawdown.rules.state import Shared
from game.drawdown.table import window_size
from game.drawdown.table.art import card_faces
from game.drawdown.table.panels import shared_cards, stack_buttons
from game.drawdown.words import card_text, names
from game.i18n import _, ngettext
from game.ui import theme
from game.ui.controls import Handler, Pressable
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Fixed, Pad, Row, Widget, rest
from game.ui.pictures import Look
from game.ui.widgets import Text, icon

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_TITLE = theme.NAME._replace(size=14.5, line=17)


class _Pile(NamedTuple):
    key: str
    name: str
    symbol: str
    look: Look
    shared: tuple[Shared, ...]
    title: str
    detail: str
    open: Handler


def bar(screen: "DrawdownScreen") -> Widget:
    return Row(*(rest(_tile(screen, pile)) for pile in _piles(screen)), gap=4, down=None)


def symbols(screen: "DrawdownScreen") -> Widget:
    """The same with no words. Where the card in hand helps, the symbol changes and turns gold."""

    def button(pile: _Pile) -> Widget:
        prompt = _prompt(screen, pile)
        symbol = icon("star") if prompt else icon(pile.symbol, theme.PAPER)
        look = stack_buttons.LIT if prompt else pile.look
        return Pressable(pile.key, _spoken(pile, prompt), pile.open, Align(symbol), look)

    return Row(*map(button, _piles(screen)), gap=4, down=None)


def _piles(screen: "DrawdownScreen") -> list[_Pile]:
    table, is_roomy = screen.shown, window_size.bar_width() >= 900 * window.text_scale
    first, others = table.crises[0].card if table.crises else "", table.unknown + len(table.crises[1:])
    more = ngettext("+ {count} more crisis", "+ {count} more crises", others).format(count=others)
    if not first:
        more = _("{count} unknown").format(count=others) if others else _("None")
    elif is_roomy:
        more = f"{names.plain(card_text.rules_text(FIRST, first))} {more if others else ''}".strip()
    elif not others:
        more = _("Forecast")
    switched_on = _("{count} of {most} on").format(
        count=sum(each.met for each in table.projects), most=len(table.projects)
    )
    if is_roomy:
        switched_on = " ".join(
            (_("{card}: on.") if each.met else _("{card}: off.")).format(card=names.card(FIRST, each.card))
            for each in table.projects
        )
    crises, projects, show = _("Coming crises"), _("Global projects"), screen.open
    return [
        _Pile(
            "crisis",
            crises,
            "triangle-alert",
            shared_cards.CRISIS,
            table.crises,
            names.card(FIRST, first) if first else crises,
            more,
            partial(show, shared_cards.crises_sheet(screen)),
        ),
        _Pile(
            "project",
            projects,
            "handshake",
            shared_cards.PROJECT,
            table.projects,
            projects,
            switched_on if table.projects else _("None yet"),
            partial(show, shared_cards.projects_sheet(screen)),
        ),
    ]


def _helped(screen: "DrawdownScreen", pile: _Pile) -> list[Shared]:
    return [each for each in pile.shared if screen.held and tips.support_help(FIRST, screen.held, each)]


def _prompt(screen: "DrawdownScreen", pile: _Pile) -> str:
    if _helped(screen, pile):
        return _("Your card helps")
    if any(shared_cards.is_ready(screen, each) for each in pile.shared):
        return _("Your card can pay") if screen.held else _("One is ready to use")
    return ""


def _spoken(pile: _Pile, prompt: str) -> str:
    return ". ".join(dict.fromkeys(filter(None, (pile.name, pile.title, pile.detail.rstrip("."), prompt))))


def _tile(screen: "DrawdownScreen", pile: _Pile) -> Widget:
    prompt, helped = _prompt(screen, pile), _helped(screen, pile)
    ink = theme.INK if prompt else theme.PAPER
    title = Text(pile.title, _TITLE, ink)
    words = Pad(Align(Column(title, Text(prompt or pile.detail, theme.SMALL, ink), gap=0), 0), 7, 2)
    content = words if pile.key == "project" or not pile.shared else _pictured(pile.shared[0].card, words)
    tile = Pressable(
        pile.key, _spoken(pile, prompt), pile.open, content, stack_buttons.LIT if prompt else pile.look
    )
    if len(helped) != 1:
        return tile
    # With one place to help, the card can be tucked with no sheet.
    name = Pad(Align(card_faces.name(helped[0].card, theme.PAPER, 14.5), 0), 6, 2)
    named = Pressable(pile.key, _spoken(pile, prompt), pile.open, name)
    tuck = Fixed(shared_cards.tuck(screen, helped[0]).widget(), 92 * window.text_scale)
    return window_size.squeezed(Pad(Row(named.growing(), tuck, gap=0, down=None), 0, 0, pile.look), tile)


def _pictured(card: str, words: Widget) -> Widget:
    picture = card_faces.picture(card, theme.TARGET, card_faces.SIDE, theme.TARGET)
    return Either(Row(picture, words.growing(), gap=0, down=None), words)
