"""A kiosk as the screens see it: what is on offer, and a visitor's tools."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.i18n import LANGUAGES, _, language, pgettext
from game.shell.kiosk import counts
from game.shell.venue import Venue
from game.shell.widgets.form_parts import no_or_yes
from game.ui import controls, theme
from game.ui.controls import Handler, Kind, button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Group, Pad, Row, Widget
from game.ui.pictures import Look
from game.ui.render import qr
from game.ui.runtime.stage import Stage
from game.ui.widgets import CENTRE, Text

_LARGE = 1.5


@dataclass
class KioskVenue(Venue):
    _stage: Stage
    _counts: counts.Counts
    _take_home_link: Callable[[], str]
    _end_visit: Handler
    has_visitor: bool = False

    def count(self, game: str, scenario: str | None, *, finished: bool) -> None:
        what = counts.WHOLE_GAME if scenario is None else scenario
        self._counts.add(counts.FINISHED if finished else counts.STARTED, game, what)

    def tools(self, *, in_a_guide: bool) -> Widget | None:
        if not self.has_visitor:
            return None
        if in_a_guide:
            return self._buttons(worded=False)
        name = Text("Small Planet", theme.HEADING, theme.PAPER).growing()
        content = Either(Row(name, self._buttons(worded=True)), Align(self._buttons(worded=False), 1))
        return Group("kiosk", _("For visitors"), Pad(content, 10, 2, Look(theme.DEEP, 0)))

    def language_choice(self) -> Widget:
        return controls.choice(
            "kiosk:languages", _("Language"), LANGUAGES, language(), lambda code: self.prefer(language=code)
        )

    def take_home_code(self) -> Widget | None:
        if not (link := self._take_home_link()):
            return None
        return Column(
            Align(Group("qr", _("A QR code of the link"), qr.qr_code(link, 170), "image")),
            Text(_("Scan it to play at home or at school, for free."), theme.SMALL, theme.MUTED, CENTRE),
            gap=2,
        )

    def prefer(self, **changes: Any) -> None:
        """Changes settings for this visitor alone."""
        stage = self._stage
        stage.preferences = replace(stage.preferences, **changes)
        stage.preferences.store(stage.host.storage)
        if "language" in changes:
            stage.asked_language = ""

    def text_and_language(self, kind: Kind, *, worded: bool = True) -> Widget:
        codes = list(LANGUAGES)
        other = codes[(codes.index(language()) + 1) % len(codes)] if language() in codes else codes[0]
        is_large = window.text_scale > 1
        buttons = [
            button(
                "kiosk:text",
                _("Large text") if worded else "",
                lambda: self.prefer(text_scale=1 if is_large else _LARGE),
                controls.GOLD if is_large else kind,
                symbol="a-large-small",
                name=_("Large text"),
                selected=is_large,
            ),
            button(
                "kiosk:language",
                LANGUAGES[other] if worded or window.width >= 700 * window.text_scale else "",
                lambda: self.prefer(language=other),
                kind,
                symbol="languages",
                name=LANGUAGES[other],
            ),
        ]
        return Either(Row(*buttons, gap=6), Grid(buttons, gap=6))

    def _buttons(self, *, worded: bool) -> Widget:
        finish = button(
            "kiosk:finish",
            pgettext("a visit", "Finish") if worded or window.width >= 700 * window.text_scale else "",
            self._ask_to_finish,
            controls.PAPER,
            symbol="door-closed",
            name=_("Finish my visit"),
        )
        return Row(self.text_and_language(controls.PAPER, worded=worded), finish, gap=6)

    def _ask_to_finish(self) -> None:
        def body() -> Widget:
            words = Text(_("The table is cleared for the next visitor, and nothing about you is kept."))
            return Column(words, self.take_home_code(), gap=12)

        footer = partial(
            no_or_yes, _("Keep playing"), self._stage.close, _("I’ve finished"), self._end_visit, 150
        )
        self._stage.open(Dialog("finish", _("Thanks for playing"), body, width=460, footer=footer))
