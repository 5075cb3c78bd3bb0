"""The buttons beside the firms. The large one keeps its key, so the focus stays on it all game."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.actions import Action
from game.core.luck import FACES
from game.i18n import _
from game.market.rules import covering, events
from game.market.table import hint_route
from game.market.table.art import pieces
from game.market.table.sheets import deal
from game.market.words.currency import money
from game.ui import controls, theme
from game.ui.controls import Kind, button
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Fixed, Grid, Row, Sized, Widget, rest
from game.ui.pictures import Look
from game.ui.widgets import Text, image

if TYPE_CHECKING:
    from game.market.table.screen import MarketScreen

_MAIN = "main"
_TALL = 56
_WARNING = Kind(Look(theme.CORAL, lip=theme.RED), theme.INK)


def commands(screen: "MarketScreen", line: float = 0) -> Widget:
    """On two lines, or on one if they fit a `line` of that width."""
    above, main = (
        _watching(screen)
        if screen.busy
        else _trading(screen)
        if screen.shown.phase == "market"
        else _turn(screen)
    )
    # The large button keeps its place, whatever stands beside it.
    hint = Fixed(hint_route.button(screen), theme.TARGET) if screen.match.people else None
    large, others = line * 0.39, line * 0.61 - 6 - (theme.TARGET + 6) * bool(hint)
    fits = main.widths[0] <= large and above.widths[0] <= others
    if fits and max(main.height(large), above.height(others)) <= _TALL * window.text_scale + 8:
        return Sized(Row(hint, Fixed(above, others), Fixed(main, large), gap=6, down=None), height=_TALL)
    below = Row(hint, rest(main), gap=6, down=None)
    return Column(Sized(above, height=theme.TARGET), Sized(below, height=_TALL).growing())


def _small(
    screen: "MarketScreen", action: Action, label: str, detail: str, name: str, kind: Kind = controls.TEAL
) -> Widget:
    return button(
        action.verb,
        label,
        partial(screen.play, action),
        kind,
        detail=detail,
        long_label=name,
        style=theme.LABEL,
        refusal=screen.match.refusal(action),
        on_dark=True,
    )


def _scrub(screen: "MarketScreen", seat: int) -> Widget | None:
    prices = screen.shown.firms[seat].scrub_prices
    if not (screen.shown.scrubbers and prices):
        return None
    name = _("Cut 1 pollution, {price}").format(price=money(prices[0]))
    return _small(screen, Action(seat, "scrub"), _("Cut 1"), money(prices[0]), name)


def _turn(screen: "MarketScreen") -> tuple[Widget, Widget]:
    seat = screen.shown.turn
    firm = screen.shown.firms[seat]
    should_turn = firm.heading == "back" and firm.spare >= 0
    price, buy = money(screen.shown.content.epa_price), Action(seat, "buy", (1,))
    if screen.shown.bank == 1:
        name = _("Buy the last one and end the game, {price}").format(price=price)
        buying = _small(screen, buy, _("Last: {price}").format(price=price), _("ends game"), name, _WARNING)
    else:
        buying = _small(screen, buy, _("Buy 1"), price, _("Buy 1 from the EPA, {price}").format(price=price))
    kind = controls.GOLD if should_turn else controls.TEAL
    turning = _small(
        screen, Action(seat, "turn"), _("Turn"), _("to finish"), _("Turn toward the finish"), kind
    )
    detail = _about_the_roll(screen)
    roll = button(
        _MAIN,
        _("Roll"),
        partial(screen.play, Action(seat, "roll")),
        controls.PAPER if should_turn else controls.GOLD,
        symbol=image(pieces.die(38, 38, screen.show.die, -12)),
        detail=detail,
        name=f"{_('Roll')}. {detail}" if detail else "",
        style=theme.HEADING if detail else theme.SUBTITLE,
        primary=True,
    )
    return Grid([buying, _scrub(screen, seat), turning if firm.heading == "back" else None], gap=5), roll


def _about_the_roll(screen: "MarketScreen") -> str:
    firm = screen.shown.firms[screen.shown.turn]
    if firm.heading == "back":
        return _("heading back")
    if firm.spare < 0 and screen.shown.content.finish - firm.space <= FACES:
        return _("Short: {die} or more bounces").format(die=max(1, screen.shown.content.finish - firm.space))
    return screen.match.names[screen.shown.turn] if len(screen.match.people) > 1 else ""


def _trading(screen: "MarketScreen") -> tuple[Widget, Widget]:
    desk = screen.desk
    scrub = _scrub(screen, desk.seat)
    is_last = covering.is_last_turn(screen.shown)
    if len(screen.match.people) == 1:
        upshot = _("Passing ends the game.") if is_last else _("Passing closes the market.")
        above = scrub or _status(_("Nothing more to trade?"), upshot)
        return above, button(
            _MAIN, _("Pass"), desk.close, controls.PAPER, symbol="check", style=theme.FIGURE, primary=True
        )
    dealing = button(
        "deal",
        _("Make a deal"),
        lambda: screen.stage.open(deal.Deal(screen).dialog()),
        controls.GOLD,
    )
    passing = button(
        "pass",
        _("Pass"),
        desk.pass_alone,
        name=_("Pass as {firm}").format(firm=screen.match.names[desk.seat]),
        refusal=screen.match.refusal(Action(desk.seat, "pass")),
        on_dark=True,
    )
    people = screen.match.people
    passed = sum(screen.shown.firms[seat].passed for seat in people)
    close = button(
        _MAIN,
        _("Close the market"),
        desk.close,
        controls.PAPER,
        symbol="check",
        detail=_("{passed} of {people} passed").format(passed=passed, people=len(people))
        if passed
        else _("This ends the game")
        if is_last
        else _("Everyone passes"),
        name=_("Close the market and end the game") if is_last else _("Close the market: everyone passes"),
        primary=True,
    )
    return Grid([dealing, passing, scrub], gap=5), close


def _watching(screen: "MarketScreen") -> tuple[Widget, Widget]:
    table, event = screen.shown, screen.event
    if isinstance(event, events.RolledForFirst):
        status = _status(_("Who starts?"), _("The highest roll does."))
    elif table.ending:
        status = _status(_("The game is over"), _("Scores are next."))
    elif table.phase == "market":
        status = _status(_("Open Market"), _("Firms are weighing prices."))
    else:
        has_rolled = not isinstance(event, events.TurnBegan | events.Bought | events.Scrubbed | events.Rolled)
        has_rolled = has_rolled and not (isinstance(event, events.Turned) and event.cause == "choice")
        detail = _("Rolled: {die}").format(die=screen.show.die) if has_rolled else _("Taking its turn")
        status = _status(screen.match.names[table.turn], detail)
    return status, button(_MAIN, _("Skip"), screen.skip, symbol="fast-forward", primary=True)


def _status(headline: str, detail: str) -> Widget:
    more = Text(detail, theme.SMALL, theme.MIST)
    sizes = (
        Column(Text(headline, style, theme.PAPER), more, gap=2) for style in (theme.NAME, theme.SMALL_BOLD)
    )
    return Align(Either(*sizes), 0)
