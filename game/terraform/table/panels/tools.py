"""What stands around the board: the header, the phases, Undo, the preview switch and the legend's sheet."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.i18n import N_, _, pgettext
from game.terraform.table.art import pieces
from game.terraform.table.panels import seats, wheel
from game.ui import controls, svg, theme
from game.ui.controls import Pressable, button, icon_button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Pad, Row, Sized, Spoken, Widget, rest
from game.ui.pictures import Look, drawing
from game.ui.widgets import CENTRE, Text, icon, image

if TYPE_CHECKING:
    from game.terraform.table.screen import TerraformScreen

_PHASES = {"terraform": N_("Terraform"), "set": N_("Set"), "movement": N_("Move")}
_UNDO = {"colour": N_("Undo the colour"), "step": N_("Undo the walk")}


def header(screen: "TerraformScreen") -> Widget:
    words = Column(
        Text(_("Terraform"), theme.SUBTITLE._replace(line=26), theme.PAPER),
        Text(_round(screen), theme.SMALL, pieces.LILAC),
        gap=0,
    )
    menu, named = _menu(screen), _titled(screen, words).growing()
    rules = button("information", _("Rules"), screen.sitting.open_help, controls.PAPER, symbol="book-open")
    return Either(Row(menu, named, rules, gap=10), Row(menu, named, _rules(screen), gap=6))


def small_header(screen: "TerraformScreen", *, with_legend: bool) -> Widget:
    """One line that also holds the phase, Undo and perhaps the legend."""
    when = Text(_round(screen), theme.SMALL_BOLD, theme.PAPER)
    phase = Text(_phase(screen), theme.SMALL, pieces.LILAC)
    words = Either(
        Column(Text(_round(screen), theme.HEADING, theme.PAPER), phase, gap=0),
        Column(when, phase, gap=0),
        when,
    )
    if window.narrow and window.text_scale > 1:  # the panel's title says as much as the phase
        words = Either(when, Widget())
    return Row(
        _menu(screen),
        rest(_titled(screen, Pad(Align(words, 0), 2, 0))),
        legend(screen) if with_legend else None,
        _undo(screen, worded=False),
        _rules(screen),
        gap=4,
    )


def legend(screen: "TerraformScreen") -> Widget:
    """What each land does, as a button that opens all that a small table leaves out."""

    def body() -> Widget:
        dial = Column(
            Sized(wheel.wheel(screen, turns=False), height=190).growing(), wheel.key(), _preview(screen)
        )
        both = Grid([dial, Align(seats.seats(screen), down=0)], 280 * window.text_scale, most=2)
        return Pad(both, 6, 8, Look(pieces.TWILIGHT))

    sheet = Dialog("legend", _("Legend and beings"), body, width=720, pauses=False)
    brief = wheel.brief(screen)
    name = f"{sheet.title}. {brief.sentence}"
    return Pressable(
        "legend",
        name,
        lambda: screen.stage.open(sheet),
        Pad(brief, 4, 2),
        Look(pieces.DUSK, border=pieces.HAZE),
    )


def _round(screen: "TerraformScreen") -> str:
    return _("Round {number}").format(number=screen.shown.round)


def _phase(screen: "TerraformScreen") -> str:
    return _phase_name(screen.shown.phase)


def _titled(screen: "TerraformScreen", words: Widget) -> Widget:
    return Spoken(f"{_('Terraform')}. {_round(screen)}", words, "title")


def _menu(screen: "TerraformScreen") -> Widget:
    return icon_button("menu", "menu", _("Menu"), screen.sitting.open_menu, controls.PAPER)


def _rules(screen: "TerraformScreen") -> Widget:
    return icon_button("information", "book-open", _("Rules"), screen.sitting.open_help, controls.PAPER)


def phases(screen: "TerraformScreen") -> Widget:
    def step(phase: str) -> Widget:
        is_now = phase == screen.shown.phase
        words = Text(_phase_name(phase), theme.LABEL, theme.INK if is_now else pieces.LILAC, CENTRE)
        return Pad(words, 4, 6, Look(theme.PAPER, 15) if is_now else None)

    strip = Pad(
        Either(Row(*_between(map(step, _PHASES)), gap=2), Grid([step(phase) for phase in _PHASES], gap=0)),
        0,
        0,
        Look(pieces.DUSK, 15),
    )
    return Spoken(_("Phase: {phase}").format(phase=_phase(screen)), strip)


def _between(steps: Iterable[Widget]) -> list[Widget]:
    return [part for step in steps for part in (icon("chevron-right", pieces.LILAC, 14), step.growing())][1:]


def undo_and_preview(screen: "TerraformScreen") -> Widget:
    return Grid([_undo(screen, worded=True), _preview(screen)], gap=6)


def _undo(screen: "TerraformScreen", *, worded: bool) -> Widget:
    steps = [] if screen.busy else screen.match.undoable()
    label = _(_UNDO.get(steps[0].action.verb, N_("Undo the card"))) if steps else _("Undo")
    final = _(
        "There is nothing to take back. A move is final once cards are drawn, or the turn passes to a secret "
        "hand."
    )
    return button(
        "undo",
        label if worded else "",
        screen.undo,
        controls.PAPER,
        symbol="undo-2",
        name=label,
        refusal=None if steps else final,
        on_dark=True,
    )


def _preview(screen: "TerraformScreen") -> Widget:
    def toggle() -> None:
        screen.previewing = not screen.previewing

    named = Text(_("Walk preview"), theme.LABEL, theme.PAPER).growing()
    content = Pad(Row(named, image(_switch(44, 24, screen.previewing)), gap=6), 12, 2)
    return Pressable(
        "preview", _("Walk preview"), toggle, content, Look(pieces.DUSK), selected=screen.previewing
    )


@drawing()
def _switch(w: float, h: float, is_on: bool) -> str:
    track = svg.rect(0, 0, w, h, pieces.MINT if is_on else pieces.HAZE, h / 2)
    tick = svg.icon("check", h / 2, h / 2, 13, theme.INK, 3) if is_on else ""
    return (
        track
        + tick
        + svg.circle(w - h / 2 if is_on else h / 2, h / 2, h / 2 - 3, theme.INK if is_on else theme.PAPER)
    )


def _phase_name(phase: str) -> str:
    return pgettext("phase", "Terraform") if phase == "terraform" else _(_PHASES.get(phase, N_("Colours")))
