"""The planet's side of the table: a column, or a bar in a smaller window, and the sheet that explains it."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.content.components import FATAL_BANDS
from game.drawdown.content.editions import FIRST
from game.drawdown.content.vocabulary import SINKS, TRACKS
from game.drawdown.rules.state import Table
from game.drawdown.table import window_size
from game.drawdown.table.art import pieces
from game.drawdown.table.panels import forecast_panel, tipping
from game.drawdown.table.panels.planet_dial import Dial
from game.drawdown.table.sheets import challenges
from game.drawdown.words import names
from game.i18n import _, listed
from game.ui import controls, svg, theme
from game.ui.controls import Pressable, icon_button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Pad, Row, Sized, Spoken, Widget, spring
from game.ui.pictures import Look, drawing
from game.ui.widgets import Text, heading, icon, image, note

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_NIGHT_PANEL = Look(theme.NIGHT)


def column(screen: "DrawdownScreen") -> Widget:
    table = screen.shown
    dial = Dial(table, _coming_heat(screen), 170)
    reading = _reading(table)
    explain = partial(screen.stage.open, sheet(screen))
    when = Column(
        Text(_round(table), theme.HEADING, theme.PAPER),
        Text(_(names.STAGES[table.stage]), theme.SMALL, theme.MIST),
        gap=0,
    )
    named = Spoken(f"{_round(table)}. {_(names.STAGES[table.stage])}", when)
    dots = image(_round_dots(12 * table.last_round, 12, table.round, table.last_round))
    beside = challenges.opener(screen) or Either(Align(dots, 1, 0.2), Widget())
    return Column(
        Row(_menu(screen), named.growing(), beside, gap=10, down=None),
        Pressable("planet", reading, explain, dial).growing(),
        Pressable("outlook", forecast_panel.spoken(screen), explain, forecast_panel.panel(screen)),
        Pressable("tracks", tipping.spoken(table), explain, tipping.panel(screen)),
        gap=6,
    )


def bar(screen: "DrawdownScreen") -> Widget:
    """The same in one line, for a smaller window. It opens the whole as a sheet."""
    table, ahead = screen.shown, screen.outlook
    degrees = Text(names.temperature(table.bands), theme.LABEL, theme.PAPER)
    now = Column(degrees, Text(_round(table), theme.SMALL, theme.MIST), gap=0)
    heat, energy = (
        Text(words, theme.SMALL_BOLD, colour)
        for _symbol, words, colour in forecast_panel.verdicts(screen, brief=True)
    )
    sums = _("Carbon {carbon}, sinks {sinks}").format(carbon=ahead.carbon, sinks=sum(ahead.sinks))
    balance = Text(sums, theme.SMALL_BOLD, theme.PAPER)
    lines = forecast_panel.waiting(screen, brief=True)
    waiting = note(pieces.ICONS["recent"], lines[-1], pieces.LILAC) if lines else None
    later = Column(balance, waiting, energy if ahead.overwhelmed else heat, gap=0)
    released = table.stocks["recent"] if table.stage != "emissions" else ahead.waiting
    sign = note(pieces.ICONS["recent"], str(released), pieces.LILAC) if released else None
    dial = Dial(table, _coming_heat(screen), 40, labelled=False)
    content = Either(
        Row(dial, now, spring(), balance, waiting, heat, energy, spring(), gap=16),
        Row(dial, now, spring(), later, spring(), icon("chevron-down", theme.MIST, 16), gap=4),
        Row(now, spring(), later, gap=3),
        Row(dial, degrees if window_size.is_tight() else now, sign, gap=4),
        Align(Column(degrees, sign, gap=0)),
        dial,
    )
    spoken = f"{_reading(table)} {forecast_panel.spoken(screen)}"
    summary = Pressable(
        "planet", spoken, partial(screen.stage.open, sheet(screen)), Pad(content, 6, 2), Look(theme.DEEP)
    )
    return Row(_menu(screen), Sized(summary, 0).growing(), challenges.opener(screen), gap=4, down=None)


def sheet(screen: "DrawdownScreen") -> Dialog:
    def body() -> Widget:
        table = screen.shown
        heat = _(
            "Carbon that the sinks cannot take in goes on the thermometer. Every {row} carbon makes a band "
            "of 0.1 °C, and the next band has {cubes} so far. At {fatal} the game is lost."
        ).format(row=table.row, cubes=table.heat % table.row, fatal=names.temperature(FATAL_BANDS))
        dangers = _("At this temperature each round brings {crises} and {rolls}.").format(
            crises=names.counted("crises", max(1, FIRST.crises_at(table.bands) + table.rule("crises"))),
            rolls=names.counted("rolls", table.rolls),
        )
        stocks = [f"{names.label(stock)}: {count}." for stock, count in table.stocks.items()]
        stocks += [_("This round skips {rolls}.").format(rolls=names.counted("rolls", table.ignored))] * bool(
            table.ignored
        )
        now = Pad(Spoken(forecast_panel.spoken(screen), forecast_panel.panel(screen)), 12, 10, _NIGHT_PANEL)
        waits = _(
            "Waiting carbon was released by a crisis, a tipping point or a challenge. "
            "It counts once, at the next Emissions stage."
        )
        words = Column(
            Text(f"{heat} {dangers}"),
            Text(waits) if forecast_panel.waiting(screen) else None,
            Text(" ".join(stocks), theme.SMALL, theme.MUTED),
            gap=4,
        )
        return Column(
            Text(f"{_round(table)}: {names.temperature(table.bands)}", theme.LABEL),
            Grid([now, words], 300 * window.text_scale, gap=14),
            heading(_("Tipping points")),
            Text(_("Each planetary roll moves one token on. On a triangle, the planet tips.")),
            Grid([tipping.explained(table, name) for name in TRACKS], 270 * window.text_scale, gap=12),
        )

    return Dialog("planet", _("The planet"), body, width=960)


def _reading(table: Table) -> str:
    sinks = listed([names.counted(sink, table.stocks[sink]) for sink in SINKS])
    return _("The planet: {temperature}, with {sinks}.").format(
        temperature=names.temperature(table.bands), sinks=sinks
    )


def _coming_heat(screen: "DrawdownScreen") -> int:
    return (
        screen.outlook.heat if screen.shown.stage in ("global", "local", "emissions") else screen.shown.heat
    )


def _round(table: Table) -> str:
    return _("Round {number} of {last}").format(number=table.round, last=table.last_round)


@drawing()
def _round_dots(w: float, h: float, number: int, last: int) -> str:
    return "".join(
        svg.circle(6 + 12 * index, h / 2, 5.5 if index + 1 == number else 3.8, theme.PAPER)
        if index < number
        else svg.circle(6 + 12 * index, h / 2, 3.4, "none", svg.edge(theme.MIST, 1.2))
        for index in range(last)
    )


def _menu(screen: "DrawdownScreen") -> Widget:
    return Align(icon_button("menu", "menu", _("Menu"), screen.sitting.open_menu, controls.TEAL))
