"""What a visitor always has at hand: large text, the language, a way to finish, and a code to take home."""

from typing import TYPE_CHECKING

from game.i18n import LANGUAGES, _, language, pgettext
from game.ui import controls, theme
from game.ui.controls import Kind, button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Group, Pad, Row, Widget
from game.ui.pictures import Look
from game.ui.widgets import CENTRE, Text

if TYPE_CHECKING:
    from game.shell.kiosk.kiosk import Kiosk

_LARGE = 1.5


def languages(kiosk: "Kiosk") -> Widget:
    """For a visit's first sheet, which covers the bar."""
    return controls.choice(
        "kiosk:languages", _("Language"), LANGUAGES, language(), lambda code: kiosk.prefer(language=code)
    )


def for_visitors(kiosk: "Kiosk", kind: Kind, *, worded: bool = True) -> Widget:
    codes = list(LANGUAGES)
    other = codes[(codes.index(language()) + 1) % len(codes)] if language() in codes else codes[0]
    is_large = window.text_scale > 1
    buttons = [
        button(
            "kiosk:text",
            _("Large text") if worded else "",
            lambda: kiosk.prefer(text_scale=1 if is_large else _LARGE),
            controls.GOLD if is_large else kind,
            symbol="a-large-small",
            name=_("Large text"),
            selected=is_large,
        ),
        button(
            "kiosk:language",
            LANGUAGES[other] if worded or window.width >= 700 * window.text_scale else "",
            lambda: kiosk.prefer(language=other),
            kind,
            symbol="languages",
            name=LANGUAGES[other],
        ),
    ]
    return Either(Row(*buttons, gap=6), Grid(buttons, gap=6))


def at_the_table(kiosk: "Kiosk", *, worded: bool) -> Widget:
    finish = button(
        "kiosk:finish",
        pgettext("a visit", "Finish") if worded or window.width >= 700 * window.text_scale else "",
        lambda: kiosk.app.stage.open(_really_finish(kiosk)),
        controls.PAPER,
        symbol="door-closed",
        name=_("Finish my visit"),
    )
    return Row(for_visitors(kiosk, controls.PAPER, worded=worded), finish, gap=6)


def bar(kiosk: "Kiosk") -> Widget:
    name = Text("Small Planet", theme.HEADING, theme.PAPER).growing()
    content = Either(Row(name, at_the_table(kiosk, worded=True)), Align(at_the_table(kiosk, worded=False), 1))
    return Group("kiosk", _("For visitors"), Pad(content, 10, 2, Look(theme.DEEP, 0)))


def take_home(link: str, size: float) -> Widget | None:
    from game.ui.render import qr

    if not link:
        return None
    return Column(
        Align(Group("qr", _("A QR code of the link"), qr.qr_code(link, size), "image")),
        Text(_("Scan it to play at home or at school, for free."), theme.SMALL, theme.MUTED, CENTRE),
        gap=2,
    )


def _really_finish(kiosk: "Kiosk") -> Dialog:
    def body() -> Widget:
        words = Text(_("The table is cleared for the next visitor, and nothing about you is kept."))
        return Column(words, take_home(kiosk.take_home_link(), 170), gap=12)

    def footer() -> Widget:
        stay = button("no", _("Keep playing"), kiosk.app.stage.close, controls.SAND, primary=True)
        return Grid([stay, button("yes", _("I’ve finished"), kiosk.reset, controls.GOLD)], 150)

    return Dialog("finish", _("Thanks for playing"), body, width=460, footer=footer)
