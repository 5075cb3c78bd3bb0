"""Other ways to a file, a page or paper, for when the browser may refuse the usual one, as in a frame."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.shell.saves.export_sheet import copy_link
from game.shell.widgets.long_field import LongField
from game.ui import controls
from game.ui.controls import button
from game.ui.dialog import Dialog
from game.ui.layout import Column, Widget
from game.ui.runtime.stage import Stage
from game.ui.widgets import Text

Copy = Callable[[Callable[[bool], object]], object]
"""Copies something, and then tells whether it could."""


def unsure_download(stage: Stage, name: str, text: str) -> Dialog:
    """A frame is not told whether its download was let through."""
    doubt = _("The page around the game may block downloads, and the game cannot tell.")
    way = _("If {file} did not arrive, copy its text, paste it into a text editor and save it by that name.")

    def body() -> Widget:
        return Column(
            Text(doubt),
            Text(way.format(file=name)),
            # A field has one line, which would run a CSV's rows together.
            LongField("text", _("The file’s text"), text) if name.endswith(".json") else None,
            _copy_button(stage, _("Copy the text"), partial(stage.host.copy, text)),
        )

    return Dialog("download", _("Did the file arrive?"), body, width=560)


def no_new_tab(stage: Stage, address: str) -> Dialog:
    copy = partial(copy_link, stage, address)

    def body() -> Widget:
        return Column(
            Text(_("Open a tab yourself, and paste this link into it.")),
            LongField("link", _("The page’s link"), address),
            button("copy", _("Copy the link"), copy, controls.GOLD, symbol="copy", primary=True),
        )

    return Dialog("no-tab", _("The new tab was blocked"), body, width=560)


def no_printing(stage: Stage, copy_printout: Copy) -> Dialog:
    way = _("The page around the game does not let it print. Copy the text into a document, and print that.")

    def body() -> Widget:
        return Column(Text(way), _copy_button(stage, _("Copy the text"), copy_printout))

    return Dialog("no-print", _("Printing was blocked"), body, width=560)


def _copy_button(stage: Stage, label: str, copy: Copy) -> Widget:
    def tell(copied: bool) -> None:
        stage.notify(_("The text is copied.") if copied else _("This device did not let the text be copied."))

    return button("copy", label, partial(copy, tell), controls.GOLD, symbol="copy", primary=True)
