"""The game's options, on the set-up screen."""

from collections.abc import MutableMapping
from functools import partial
from typing import Any

from game.i18n import _, ngettext
from game.market.rules.interface import LONGEST_CLOCK_MINUTES
from game.ui import theme
from game.ui.controls import StepperButton, choice, stepper
from game.ui.layout import Column, Widget, spring
from game.ui.widgets import Text, heading


def _clock(options: MutableMapping[str, Any]) -> Widget:
    minutes, set_minutes = options["minutes"], partial(options.__setitem__, "minutes")
    lengths = {length: _("{minutes} min").format(minutes=length) for length in (20, 25, 30)} | {0: _("Off")}
    shorter = StepperButton(
        _("One minute less"), partial(set_minutes, minutes - 1), None if minutes else _("The clock is off.")
    )
    at_most = _("That is the longest clock.") if minutes == LONGEST_CLOCK_MINUTES else None
    longer = StepperButton(_("One minute more"), partial(set_minutes, minutes + 1), at_most)
    figure = (str(minutes), ngettext("minute", "minutes", minutes)) if minutes else ("–", _("no clock"))
    return Column(
        choice("minutes", _("Clock"), lengths, minutes, set_minutes),
        stepper("length", *figure, shorter, longer),
    )


def controls(options: MutableMapping[str, Any], allows_a_clock: bool) -> Widget:
    no_clock = _("There is no clock, because Settings has it on “Never”.")
    variants = {False: _("Classic"), True: _("Scrubbers")}
    if options["scrubbers"]:
        about = _("Firms can also pay to cut their pollution, some cheaply and some dearly.")
    else:
        about = _("Only the board and the cards change a firm's pollution. Best for a first game.")
    return Column(
        heading(_("Clock")),
        _clock(options) if allows_a_clock else Text(no_clock, theme.PROSE, theme.MUTED),
        spring(),
        heading(_("Rules")),
        choice(
            "scrubbers", _("Rules"), variants, options["scrubbers"], partial(options.__setitem__, "scrubbers")
        ),
        Text(about, theme.PROSE, theme.MUTED),
        spring(),
    )
