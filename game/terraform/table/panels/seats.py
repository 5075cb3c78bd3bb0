"""A panel for each being: how far it has come, what lies next, and how far it could walk."""

from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _, ngettext
from game.terraform.content.vocabulary import HOME
from game.terraform.rules.state import Being
from game.terraform.table import narration
from game.terraform.table.art import pieces
from game.terraform.words import names
from game.ui import pictures, theme
from game.ui.controls import Pressable
from game.ui.geometry import Box, window
from game.ui.layout import (
    Align,
    Column,
    Drawn,
    Either,
    Grid,
    Group,
    Pad,
    Row,
    Sized,
    Widget,
    rest,
    spring,
)
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, RIGHT, Name, Text, icon, image

if TYPE_CHECKING:
    from game.terraform.table.screen import TerraformScreen

_RESTING = Look(pieces.DUSK + "E6", 14, border=pieces.HAZE)
_SHOWN = Look(theme.PAPER, 14)
_STOP, _BETWEEN = 20, 4
WIDTH = 290


def seats(screen: "TerraformScreen") -> Widget:
    each = [_panel(screen, seat) for seat in range(len(screen.shown.beings))]
    return Group("beings", _("The beings"), Grid(each, WIDTH * window.text_scale, gap=6))


def chips(screen: "TerraformScreen") -> Widget:
    """The beings on one line. Each says as much as its panel to a screen reader."""
    each = [_chip(screen, seat) for seat in range(len(screen.shown.beings))]
    return Group("beings", _("The beings"), Grid(each, 60 * window.text_scale, gap=4))


def _chip(screen: "TerraformScreen", seat: int) -> Widget:
    being = screen.land.beings[seat]
    ink = theme.INK if seat == screen.subject else theme.PAPER
    stops = Text(f"{being.reached}/{HOME}", theme.SMALL_BOLD, ink)
    flagged = Row(icon("flag", ink, 12, 2.6), stops, gap=2)
    named = Column(Name(screen.match.names[seat], theme.SMALL_BOLD, ink), flagged, gap=0)
    portrait = image(pieces.being(30, 30, being.shape, being.colour, stunned=being.stunned))
    content = Row(portrait, rest(Either(Sized(named, 54 * window.text_scale), flagged, stops)), gap=2)
    return _pressable(screen, seat, Pad(content, 3, 3))


def pilgrimage(reached: int, *, on_paper: bool) -> Widget:
    """The six stops: those reached are ticked, and the next stands out."""
    return Drawn(_place_stops, reached, on_paper, width=HOME * (_STOP + _BETWEEN) - _BETWEEN, height=_STOP)


def _place_stops(reached: int, on_paper: bool, scene: Scene, box: Box) -> None:
    done, ink, soft = (
        (theme.GREEN, theme.INK, theme.MUTED) if on_paper else (pieces.LILAC, theme.PAPER, "#B3A8D6")
    )
    ground = theme.PAPER if on_paper else pieces.DUSK
    for index in range(HOME):
        stop = Box(box.x + index * (_STOP + _BETWEEN), box.centre[1] - _STOP / 2, _STOP, _STOP)
        fill = done if index < reached else ink if index == reached else "none"
        colour = soft if index > reached else ground
        scene.fill(stop, Look(fill, _STOP / 2, border=soft if index > reached else ""))
        if index < reached or index == HOME - 1:
            scene.draw_centred(
                pictures.icon(12, 12, "check" if index < reached else "house", colour, 3), *stop.centre
            )
        else:
            Text(str(index + 1), theme.SMALL_BOLD, colour, CENTRE, scaled=False).place(scene, stop)


def _facts(screen: "TerraformScreen", seat: int) -> str:
    being = screen.land.beings[seat]
    facts = [names.word(being.colour)] if being.colour else []
    facts += [_("bot")] * (seat not in screen.match.people) + [_("first")] * (seat == screen.land.first)
    return ", ".join(facts)


def _powers(being: Being) -> str:
    plays = ngettext("{count} card", "{count} cards", being.plays).format(count=being.plays)
    return f"{names.moves(being.moves)}, {plays}"


def _outlook(screen: "TerraformScreen", seat: int) -> str:
    if screen.is_forecasting:
        return narration.headway(screen.plan.prospects[seat], screen.standing.prospects[seat])
    return _("Stunned") if screen.land.beings[seat].stunned else ""


def _open_hand(screen: "TerraformScreen", seat: int) -> tuple[str, ...]:
    return (screen.land.beings[seat].hand or ()) if screen.land.open_hands else ()


def _panel(screen: "TerraformScreen", seat: int) -> Widget:
    plan, name, outlook = screen.plan, screen.match.names[seat], _outlook(screen, seat)
    being, is_shown = screen.land.beings[seat], seat == screen.subject
    ink, soft = (theme.INK, theme.MUTED) if is_shown else (theme.PAPER, pieces.LILAC)
    gain = plan.prospects[seat].steps - screen.standing.prospects[seat].steps if screen.is_forecasting else 0
    worse, better = (theme.RED, theme.GREEN) if is_shown else (theme.CORAL, pieces.MINT)
    stands_out = better if gain > 0 else worse
    ahead = Text(outlook, theme.SMALL_BOLD, stands_out if gain or being.stunned else ink, RIGHT)
    about = Text(_facts(screen, seat), theme.SMALL, soft)
    named = Name(name, theme.HEADING._replace(line=22), ink)
    top = Either(Row(named, about, gap=6, down=0.7), Column(named, about, gap=0))
    stops = pilgrimage(being.reached, on_paper=is_shown)
    ability = Text(_powers(being), theme.SMALL, soft, RIGHT)
    open_hand = _open_hand(screen, seat)
    hand = Row(*(image(pieces.card(card, 19)) for card in open_hand), gap=2)
    words = Column(
        _apart(top, ahead if outlook else None),
        _apart(stops, ability),
        _apart(
            Text(narration.goal(screen.shown.content, being), theme.SMALL, ink), hand if open_hand else None
        ),
        gap=3,
    )
    portrait = image(pieces.being(52, 52, being.shape, being.colour, stunned=being.stunned))
    return _pressable(screen, seat, Pad(Row(portrait, rest(words), gap=8), 9, 5))


def _pressable(screen: "TerraformScreen", seat: int, content: Widget) -> Widget:
    table, plan = screen.land, screen.plan
    being, is_shown = table.beings[seat], seat == screen.subject
    look = _SHOWN if is_shown else _RESTING
    look = look._replace(border=theme.GOLD, border_width=3) if seat == table.turn else look
    reached = _("Destinations reached: {count}").format(count=being.reached)
    parts = (
        _("{being}, on {space}").format(being=screen.match.names[seat], space=being.at),
        _facts(screen, seat),
        reached,
        _powers(being),
        narration.goal(screen.shown.content, being).rstrip("."),
        _outlook(screen, seat),
        ", ".join(map(names.card, _open_hand(screen, seat))),
    )
    is_target = screen.may_act and plan.aims_at_a_being
    act = partial(screen.aim if is_target else screen.watch, seat)
    chosen = plan.target == seat if is_target else is_shown
    return Pressable(f"being:{seat}", ". ".join(filter(None, parts)), act, content, look, selected=chosen)


def _apart(first: Widget, second: Widget | None) -> Widget:
    """At the two ends of a line, or else on two lines."""
    return (
        Either(Row(first, spring(), second, gap=2), Column(first, Align(second, 0), gap=0))
        if second
        else first
    )
