"""Leads a kiosk from its attract screen through a visit and back, and keeps the curator's settings."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from game import catalog
from game.i18n import _
from game.shell.kiosk import counts, settings
from game.shell.kiosk.attract import Attract
from game.shell.kiosk.curator import Curator
from game.shell.kiosk.kiosk_host import KioskHost
from game.shell.kiosk.pin_pad import PinPad, no_pin
from game.shell.kiosk.walk_away import WARNING_SECONDS, Idleness
from game.shell.navigation import address
from game.ui.runtime.preferences import Preferences

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.play.sitting import Sitting

_PUBLIC = re.compile(r"https?://(?!localhost[:/]|127\.|\[)[^\s/?#]+\.[^\s?#]+")
_CURATORS_IDLE = 300
_TO_CHOOSE_A_PIN = 180_000


class Kiosk:
    def __init__(self, app: "App", given: Mapping[str, str]) -> None:
        self.app, self.host = app, app.host
        self.counts = counts.Counts(self.host.storage)
        self.chosen = settings.Settings.load(self.host.storage)
        self.asked, self._faults = settings.asked_by(given)
        """The settings that the address fixes."""
        self._given = given
        self._visitors_host = KioskHost(self.host)
        self._idleness = Idleness(app.stage, self.reset)
        self._shows = count()
        self._state, self._reset_at = "", 0.0
        self._pin_offer_ends: float | None = None
        """Only whoever has just opened `pin=reset` may choose a PIN without knowing one."""

    @property
    def settings(self) -> settings.Settings:
        return self.chosen.overridden(self.asked)

    @property
    def is_visited(self) -> bool:
        return self._state == "visit"

    @property
    def public_site(self) -> str:
        """Empty where a visitor's phone could not reach it."""
        site = self.settings.public_address.strip() or self.host.site
        return site if _PUBLIC.fullmatch(site) else ""

    def open(self) -> None:
        stage, pin = self.app.stage, self._given.get("pin", "")
        if pin == "reset":
            self.choose(pin="")
        elif settings.is_a_pin(pin) and (pin != self.chosen.address_pin or not self.chosen.pin):
            self.choose(pin=pin, address_pin=pin)
        kept = {name: text for name, text in self._given.items() if name in ("idle", "games", "lang")}
        self.host.set_address("&".join(filter(None, ("?kiosk", urlencode(kept, safe=",")))))
        stage.overseer = self._oversee
        self.reset()
        notices = []
        if pin == "reset":
            self._pin_offer_ends = stage.now + _TO_CHOOSE_A_PIN
            notices.append(_("To choose a PIN, hold the top left corner for three seconds now."))
        if self._faults:
            notices.append(_("Part of the address is ignored. {cause}").format(cause=" ".join(self._faults)))
        if notices:
            stage.notify(" ".join(notices))

    def reset(self) -> None:
        """Forgets the visitor: the game, the names, the stars and the settings."""
        stage, chosen = self.app.stage, self.settings
        self._visitors_host = KioskHost(self.host)
        Preferences(sound=chosen.sound).store(self._visitors_host.storage)
        self.app.begin_afresh(self._visitors_host)
        stage.asked_language = "" if chosen.language == "system" else chosen.language
        stage.follow_language()
        self.host.forget_announcements()
        self._enter("attract")
        self._reset_at = stage.now
        stage.show(Attract(self))

    def leave(self) -> None:
        self.choose(always=False)
        self._enter("")
        self.app.kiosk = self.app.stage.overseer = None
        self.app.begin_afresh(self.host)
        self.app.start()
        self.app.show_address()

    def choose(self, **changes: Any) -> None:
        self.chosen = replace(self.chosen, **changes)
        self.chosen.store(self.host.storage)
        self.host.set_kiosk(self._state, always=self.chosen.always)

    def prefer(self, **changes: Any) -> None:
        """For this visitor alone."""
        stage = self.app.stage
        stage.preferences = replace(stage.preferences, **changes)
        stage.preferences.store(stage.host.storage)
        if "language" in changes:
            stage.asked_language = ""

    def next_on_show(self) -> str:
        games = self.settings.games
        return games[next(self._shows) % len(games)]

    def offers(self, game: str, scenario: str) -> bool:
        return f"{game}/{scenario}" not in self.settings.withheld

    def welcome(self, game: str) -> None:
        self._enter("visit")
        self.counts.add(counts.VISIT)
        names = sorted(self.app.scenarios(game), key=lambda name: name == catalog.LESSON)
        if names:
            self.app.start_scenario(game, names[0])
        else:
            self.app.set_up(game)

    def count(self, sitting: "Sitting", *, finished: bool) -> None:
        what = sitting.guide.name if sitting.guide else counts.WHOLE_GAME
        self.counts.add(counts.FINISHED if finished else counts.STARTED, sitting.game, what)

    def take_home_link(self) -> str:
        sitting = self.app.sitting
        name = sitting.guide.name if sitting and sitting.guide else ""
        scenario = address.of_scenario(sitting.game, name) if sitting and name else ""
        return self.public_site and self.public_site + scenario

    def ask_for_pin(self) -> None:
        stage = self.app.stage
        stage.release()
        self._visitors_host.is_hushed = False
        may_type = self.chosen.pin or self._pin_offer_ends is not None
        stage.open(PinPad(stage, self.chosen.pin, self._admit).dialog() if may_type else no_pin())

    def _admit(self, pin: str) -> None:
        if not self.chosen.pin:
            self.choose(pin=pin, always=True)
        self._enter("curator")
        self.app.stage.show(Curator(self))

    def _enter(self, state: str) -> None:
        self._state, self._visitors_host.is_hushed = state, state == "attract"
        self._pin_offer_ends = None
        self.host.set_kiosk(state, always=self.chosen.always)

    def _oversee(self) -> float:
        stage, idle = self.app.stage, self.settings.idle
        if self._state != "attract":
            return self._idleness.watch(idle if self.is_visited else max(idle, _CURATORS_IDLE))
        self._visitors_host.is_hushed = not stage.sheet
        # Someone may have changed the language or opened the PIN pad, and gone.
        is_deserted = self._reset_at < stage.last_input <= stage.now - 1000 * (idle + WARNING_SECONDS)
        if is_deserted or (self._pin_offer_ends is not None and stage.now >= self._pin_offer_ends):
            self.reset()
        return 1000
