"""Takes a game off this device: as a file, a link or a QR code."""

from dataclasses import replace
from functools import partial

from game.core.formats.record import Record
from game.i18n import _
from game.shell.widgets.long_field import LongField
from game.ui import controls, theme
from game.ui.controls import button, choice
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Group, Row, Sized, Widget, rest
from game.ui.runtime.stage import Stage
from game.ui.widgets import CENTRE, Text, heading, rule

_QR_SIZE = 300


def offer_file(stage: Stage, record: Record) -> None:
    # The name is said on the screen, where a whole seed would give away every hand.
    stage.notify(stage.host.offer_file(f"{record.game}-{record.seed % 10_000}.json", record.to_json()))


def copy_link(stage: Stage, link: str) -> None:
    failure = _("This device did not let the link be copied. Select it in its box, and copy it from there.")
    stage.host.copy(link, lambda copied: stage.notify(_("The link is copied.") if copied else failure))


def sheet(stage: Stage, record: Record) -> Dialog:
    from game.core.formats.link import link_to
    from game.ui.render import qr

    site = stage.host.site
    links = {False: link_to(site, replace(record, names=())), True: link_to(site, record)}
    with_names = False

    def choose_names(wanted: bool) -> None:
        nonlocal with_names
        with_names = wanted

    def ways() -> Widget:
        copy, as_file = partial(copy_link, stage, links[with_names]), partial(offer_file, stage, record)
        labels = {False: _("Without names"), True: _("With names")}
        use = _("Whoever opens it gets their own copy of the game as it stands now.")
        return Column(
            heading(_("As a link")),
            Text(use if site else _("Paste it into Saved games in any Small Planet."), colour=theme.MUTED),
            LongField("link", _("The game’s link"), links[with_names]),
            choice("names", _("Names in the link"), labels, with_names, choose_names)
            if any(record.names)
            else None,
            button("copy", _("Copy the link"), copy, controls.GOLD, symbol="copy", primary=True),
            rule(),
            heading(_("As a file")),
            Text(_("It holds the whole game, with the names. Open it from Saved games."), colour=theme.MUTED),
            button("file", _("Save as a file"), as_file, controls.SAND, symbol="download"),
        )

    def code() -> Widget:
        link = links[with_names]
        if not qr.fits_qr_code(link):
            return Text(_("This game is too long for a QR code."), theme.SMALL, theme.MUTED)
        picture = qr.qr_code(link, min(_QR_SIZE, window.width - 60, window.height - 110))
        return Column(
            Align(Group("qr", _("A QR code of the link"), picture, "image")),
            Text(_("Scan it with a phone’s camera."), theme.SMALL, theme.MUTED, CENTRE),
        )

    def body() -> Widget:
        if not site:
            return ways()
        if qr.fits_qr_code(links[False]) and window.width >= _QR_SIZE + 400 * window.text_scale:
            return Row(rest(ways()), Sized(code(), _QR_SIZE), gap=24)
        return Column(ways(), code(), gap=16)

    wide = site and qr.fits_qr_code(links[False])
    return Dialog("share", _("Share or export"), body, width=760 if wide else 480)
