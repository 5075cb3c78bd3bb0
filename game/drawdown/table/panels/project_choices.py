"""The choices outside the Local stage: a global project to start, and a project to give up to a crisis."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.content.components import FATAL_BANDS
from game.drawdown.content.editions import FIRST
from game.drawdown.review import recap
from game.drawdown.table import hint_route, window_size
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.art.card_faces import Level
from game.drawdown.table.sheets import questions
from game.drawdown.words import card_text, names
from game.i18n import _, ngettext
from game.ui import theme
from game.ui.controls import Pressable
from game.ui.geometry import window
from game.ui.layout import (
    Align,
    Capped,
    Column,
    Either,
    Grid,
    Group,
    Pad,
    Row,
    Scroll,
    Stack,
    Widget,
    rest,
    spring,
)
from game.ui.widgets import Text, heading, note

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_CHOSEN = card_faces.FACE._replace(fill=theme.PALE_GOLD, radius=12, border=theme.GOLD, border_width=3)


def offer(screen: "DrawdownScreen") -> Widget:
    offered = screen.shown.offered
    title = _("Choose a global project together")
    hint = Text(_("It starts off. Later you can slide cards behind it: a “tuck”."), theme.SMALL, theme.MUTED)
    reason = hint_route.reason(screen)
    if not window_size.has_columns():
        options = [_offered_row(screen, card).growing() for card in offered]
        listing = screen.sliding(Column(*options, gap=4), 30).growing()
        named = heading(title, theme.NAME)
        below = hint if screen.is_first_round and not reason else None
        return Group("offer", title, Column(named, reason, listing, below, gap=4))
    texts = {card: _words(card, roomy=len(offered) < 3) for card in offered}
    faces = [_offered(screen, card, Level(words, *texts.values())) for card, words in texts.items()]
    each = Grid(faces, 190 * window.text_scale, gap=10)
    top = Either(Row(heading(title), spring(), hint), Column(heading(title), hint, gap=0))
    return Group("offer", title, Column(reason or top, screen.sliding(each, 30).growing(), gap=4))


def _words(card: str, *, roomy: bool) -> Widget:
    return Column(
        card_faces.name(card, size=19 if roomy else 16),
        card_faces.rules(card, theme.PROSE._replace(line=19) if roomy else theme.SMALL),
        pieces.rules_text(card_text.condition(FIRST, card), theme.SMALL_BOLD),
        card_faces.real_world(card) if roomy else None,
        gap=3,
    )


def _offered(screen: "DrawdownScreen", card: str, words: Widget) -> Widget:
    return _choosable(screen, card, Column(card_faces.picture(card, 40).growing(), Pad(words, 9, 6), gap=0))


def _offered_row(screen: "DrawdownScreen", card: str) -> Widget:
    picture = None if window_size.is_tight() else card_faces.picture(card, 0, card_faces.SIDE, 84)
    words = Pad(Align(_words(card, roomy=False), 0), 7, 2)
    return _choosable(screen, card, Row(picture, rest(words), gap=0, down=None))


def _choosable(screen: "DrawdownScreen", card: str, face: Widget) -> Widget:
    chosen = card == screen.selected
    content = Pad(Stack(face, card_faces.tick() if chosen else None), 3, 3)
    look = _CHOSEN if chosen else card_faces.FACE._replace(radius=12)
    return Pressable(
        f"offer:{card}", card_faces.spoken(card), partial(screen.select, card), content, look, selected=chosen
    )


def discards(screen: "DrawdownScreen") -> Widget:
    power, name = screen.power, screen.match.names[screen.seat]
    places = dict.fromkeys(power.hand, _("In the hand"))
    for stack in filter(None, power.stacks):
        behind = _("Behind {card}").format(card=names.card(FIRST, stack[0]))
        places |= {stack[0]: _("In front of a stack"), **dict.fromkeys(stack[1:], behind)}
    options = [
        questions.card_option(
            f"lose:{card}", card, place, partial(screen.select, card), chosen=card == screen.selected
        )
        for card, place in places.items()
    ]
    message = ngettext(
        "{crisis}: {power} must discard {count} project",
        "{crisis}: {power} must discard {count} projects",
        power.owed,
    )
    title = message.format(
        crisis=names.card(FIRST, screen.shown.crises[0].card), power=name, count=power.owed
    )
    choices: Widget = Column(Grid(options, 195 * window.text_scale, gap=6))
    if window_size.has_columns():
        choices = Capped(Scroll("losses", title, choices), 250)
    return Column(heading(title), hint_route.reason(screen), choices.growing(), gap=6)


def briefing(screen: "DrawdownScreen") -> Widget:
    return _last_round(screen) or _goal(screen)


def _goal(screen: "DrawdownScreen") -> Widget:
    """A link skips set-up, so the aim is told here, before the first move."""
    table = screen.shown
    aim = _(
        "Work together until the planet takes in more carbon than you emit. Now you emit {carbon}, and its "
        "trees and oceans take in {sinks}."
    )
    ahead = screen.outlook
    aim = aim.format(carbon=ahead.emitted, sinks=table.sinks)
    if ahead.waiting:
        aim += " " + _("{count} more carbon is waiting, and counts this round.").format(count=ahead.waiting)
    losses = _(
        "You lose at {temperature}, if any power has 12 communities in crisis, or when round {last} ends."
    )
    return Column(
        heading(_("Your goal: Drawdown"), theme.HEADING, theme.PAPER),
        Text(
            aim,
            theme.PROSE if window_size.has_columns() else theme.SMALL,
            theme.PAPER,
        ),
        note(
            "triangle-alert",
            losses.format(temperature=names.temperature(FATAL_BANDS), last=table.last_round),
            theme.CORAL,
        ),
        gap=4,
    )


def _last_round(screen: "DrawdownScreen") -> Widget | None:
    """What the last round's automatic stages did, for those who skipped them."""
    lines = recap.round_just_played(screen.match)
    notes = [note(pieces.ICONS[about], words, theme.PAPER, theme.SMALL) for about, words in lines]
    return Column(heading(_("Last round"), theme.NAME, theme.PAPER), *notes, gap=3) if lines else None
