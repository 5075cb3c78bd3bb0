"""The game's options, on the set-up screen."""

from collections.abc import Mapping, MutableMapping
from functools import partial
from typing import Any

from game.i18n import _, ngettext
from game.ui import theme
from game.ui.controls import choice
from game.ui.geometry import window
from game.ui.layout import Column, Row, Sized, Widget, rest
from game.ui.runtime.stage import Stage
from game.ui.widgets import Text


def _steps(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def option_controls(options: MutableMapping[str, Any], _stage: Stage) -> Widget:
    players = len(options["shapes"])
    if options["first"] > players:  # that seat has left
        options["first"] = 0

    def setting(name: str, label: str, labels: Mapping[Any, str]) -> Widget:
        chooser = choice(name, label, labels, options[name], partial(options.__setitem__, name))
        named = Text(label, theme.LABEL)
        if window.narrow:
            return Column(named, chooser, gap=2)
        return Row(Sized(named, 74 * window.text_scale), rest(chooser), gap=4)

    return Column(
        setting(
            "first", _("First seat"), {0: _("Any")} | {seat: str(seat) for seat in range(1, players + 1)}
        ),
        setting("open_hands", _("Hands"), {False: _("Secret"), True: _("Open")}),
        Text(_("Variants. “Read this first” explains them."), theme.SMALL, theme.MUTED),
        setting("pairs", _("Colours"), {False: _("Wheel"), True: _("Pairs")}),
        setting("fading_boosts", _("Boosts"), {False: _("Stay"), True: _("Fade")}),
        setting("reach", _("Reach"), {0: _("No limit")} | {steps: _steps(steps) for steps in (2, 3, 4)}),
        gap=8,
    )
