"""The curator's page: what is on offer, how the kiosk behaves, and the counts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from game import catalog
from game.i18n import LANGUAGES, _, ngettext
from game.shell.kiosk import settings
from game.shell.kiosk.counts import Counts
from game.shell.kiosk.pin_pad import PinPad
from game.shell.learning import widgets
from game.shell.venue import Venue
from game.shell.widgets import backdrop
from game.shell.widgets.form_parts import no_or_yes
from game.shell.widgets.headers import page_tabs
from game.ui import controls, theme
from game.ui.controls import Field, Handler, button, choice
from game.ui.dialog import SHEET, Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Group, Pad, Row, Scroll, Sized, Stack, Widget
from game.ui.runtime.host import Host
from game.ui.runtime.stage import Stage
from game.ui.screen import Screen
from game.ui.widgets import Text, heading, note, title

_IDLE_CHOICES = (30, 60, 120, 300)


@dataclass(eq=False)
class Curator(Screen):
    name = "curator"
    _stage: Stage
    _device_host: Host
    _config: settings.Configuration
    _visit_counts: Counts
    _back_to_kiosk: Handler
    _leave_kiosk: Handler
    _page: str = "offer"

    def escape(self) -> None:
        self._back_to_kiosk()

    def build(self) -> Widget:
        pages: dict[str, tuple[str, Callable[[], Widget]]] = {
            "offer": (_("On offer"), self._offer),
            "visit": (_("A visit"), self._visit),
            "counts": (_("Counts"), self._counts),
            "device": (_("This device"), self._device),
        }
        labels = {key: label for key, (label, _build) in pages.items()}
        tabs = page_tabs(labels, self._page, partial(setattr, self, "_page"))
        name = title(_("For the curator"), theme.SUBTITLE).growing()
        done = button("done", _("Back to the kiosk"), self._back_to_kiosk, controls.GOLD, primary=True)
        unsaved = _("This device is not saving. These settings last until it is switched off.")
        content = Column(
            Either(Row(name, done), Column(name, done)),
            note("triangle-alert", unsaved, theme.RED) if self._device_host.storage.failing else None,
            tabs,
            pages[self._page][1](),
            gap=14,
        )
        sheet = Sized(Pad(content, 14 if window.narrow else 24, 18, SHEET), 1100 * window.text_scale)
        return Stack(
            backdrop.backdrop(), Scroll("curator", _("For the curator"), Align(Pad(sheet, 8, 12), down=0))
        )

    def _offer(self) -> Widget:
        return Column(
            _aside(
                _(
                    "A visitor’s first touch leads to the first scenario on offer. Those who stay can play "
                    "whole games."
                )
            ),
            Grid([self._game(game) for game in catalog.GAMES], 280 * window.text_scale, gap=18),
        )

    def _game(self, game: str) -> Widget:
        offered, name = Venue(self._config.settings.withheld).games(), _(catalog.GAMES[game].title)
        refusal = _("At least one game must be on offer.") if offered == [game] else None
        scenarios = [
            self._switch(f"{game}/{key}", widgets.plain(record.scenario["title"]), theme.LABEL)
            for key, record in catalog.scenarios(game).items()
        ]
        switch = self._switch(game, name, theme.HEADING, self._fixed("games") or refusal)
        return Group(
            f"game:{game}",
            name,
            Align(Sized(Column(switch, *scenarios * (game in offered), gap=6), 999), down=0),
        )

    def _switch(self, key: str, label: str, style: theme.Style, refusal: str | None = None) -> Widget:
        is_on = key not in self._config.settings.withheld
        others = tuple(each for each in self._config.chosen.withheld if each != key)
        return button(
            f"offer:{key}",
            label,
            lambda: self._config.choose(withheld=(*others, key) if is_on else others),
            controls.CHOSEN if is_on else controls.UNCHOSEN,
            symbol="check" if is_on else "x",
            style=style,
            selected=is_on,
            refusal=refusal,
        )

    def _visit(self) -> Widget:
        idle_times = {each: _("{count} s").format(count=each) for each in _IDLE_CHOICES}
        cells = [
            self._choice("idle", _("Idle time before the warning"), idle_times),
            self._choice("language", _("Language"), {"system": _("As the device"), **LANGUAGES}),
            self._choice("sound", _("Sound"), {False: _("Off"), True: _("On")}),
            self._field("welcome", _("Welcome line"), settings.LONGEST_WELCOME),
        ]
        return Grid(cells, 380 * window.text_scale, gap=18, most=2)

    def _counts(self) -> Widget:
        counts = self._visit_counts
        total = counts.visits()
        told = ngettext(
            "{total} visit in all, and {today} today.", "{total} visits in all, and {today} today.", total
        )
        buttons = [
            button("export", _("Save as CSV"), self._export, controls.GOLD, symbol="download"),
            button("clear", _("Clear the counts"), self._ask_to_clear, controls.SAND, symbol="trash-2"),
        ]
        return Column(
            Text(told.format(total=total, today=counts.visits(today=True)), theme.LEAD),
            _aside(
                _(
                    "The file has each day’s visits, and how often each scenario was started and finished. "
                    "No name or time of day is kept, and nothing is sent anywhere."
                )
            ),
            Align(Grid(buttons, 200 * window.text_scale), 0),
            gap=12,
        )

    def _device(self) -> Widget:
        config = self._config
        pad = PinPad(self._stage, "", lambda pin: config.choose(pin=pin)).dialog()
        pin = Column(
            heading(_("PIN")),
            _aside(
                _(
                    "The PIN deters visitors, and is no lock: anyone who can change the address can clear "
                    "it, by opening ?kiosk&pin=reset."
                )
            ),
            button("pin", _("Change the PIN"), partial(self._stage.open, pad), controls.SAND, symbol="lock"),
            gap=4,
        )
        always = Column(
            self._choice("always", _("Start as a kiosk"), {True: _("Always"), False: _("Only with ?kiosk")}),
            _aside(_("Choose Always for the installed app, which starts without ?kiosk.")),
            button("leave", _("Leave the kiosk"), self._leave_kiosk, controls.SAND, symbol="door-closed"),
            gap=4,
        )
        public = Column(
            self._field("public_address", _("Address for the take-home code"), settings.LONGEST_ADDRESS),
            _aside(
                _("Visitors take home {address}").format(address=config.public_site)
                if config.public_site
                else _("No code is shown until this has a public address, starting with https://.")
            ),
            gap=4,
        )
        return Grid(
            [Align(Sized(each, 999), down=0) for each in (pin, always, public)],
            380 * window.text_scale,
            gap=18,
            most=2,
        )

    def _choice(self, name: str, label: str, labels: Mapping[Any, str]) -> Widget:
        def choose(value: object) -> None:
            if fixed := self._fixed(name):
                self._stage.notify(fixed)
            else:
                self._config.choose(**{name: value})

        chooser = choice(name, label, labels, getattr(self._config.settings, name), choose)
        fixed = self._fixed(name)
        return Column(heading(label), chooser, _aside(fixed) if fixed else None, gap=4)

    def _field(self, name: str, label: str, longest: int) -> Widget:
        value = getattr(self._config.chosen, name)
        field = Field(name, label, value, lambda text: self._config.choose(**{name: text}), longest)
        return Column(heading(label), field, gap=4)

    def _fixed(self, name: str) -> str | None:
        return _("The kiosk’s address fixes this. Change it there.") if name in self._config.fixed else None

    def _export(self) -> None:
        self._stage.notify(
            self._device_host.offer_file("small-planet-visits.csv", self._visit_counts.to_csv())
        )

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._visit_counts.clear()
            self._stage.close()

        body = partial(Text, _("This cannot be taken back."))
        answers = partial(no_or_yes, _("Keep them"), self._stage.close, _("Clear the counts"), clear)
        self._stage.open(Dialog("confirm", _("Clear the counts?"), body, footer=answers))


def _aside(words: str) -> Widget:
    return Text(words, theme.PROSE, theme.MUTED)
