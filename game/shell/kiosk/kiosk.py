"""Leads a kiosk from its attract screen through a visit and back."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any
from urllib.parse import urlencode

from game import catalog
from game.core.match import Match
from game.i18n import _
from game.shell.kiosk import counts, settings
from game.shell.kiosk.attract import Attract
from game.shell.kiosk.curator import Curator
from game.shell.kiosk.kiosk_host import KioskHost
from game.shell.kiosk.pin_pad import PinPad, no_pin
from game.shell.kiosk.venue import KioskVenue
from game.shell.kiosk.walk_away import WARNING_SECONDS, WalkAwayWatch
from game.shell.navigation import address
from game.shell.navigation.router import Router
from game.shell.play.sitting import Sitting
from game.shell.venue import Venue
from game.ui.controls import Handler
from game.ui.runtime.host import Host
from game.ui.runtime.preferences import Preferences
from game.ui.runtime.stage import Stage
from game.ui.table import TableScreen

_CURATORS_IDLE = 300
_TO_CHOOSE_A_PIN = 180_000


class _Demonstration(Sitting):
    def save(self) -> None:
        """Nobody will come back to a game that bots play for show."""


class Kiosk:
    def __init__(
        self,
        stage: Stage,
        given: Mapping[str, str],
        begin_afresh: Callable[[Host, Venue], Router],
        on_leave: Handler,
    ) -> None:
        """`given` are the address's parameters. `begin_afresh` forgets all that is held in memory."""
        self._stage, self._device, self._given = stage, stage.host, given
        self._begin_afresh, self._on_leave = begin_afresh, on_leave
        self.counts = counts.Counts(self._device.storage)
        self.config = settings.Configuration(self._device, given, self._tell_device)
        self._walk_away = WalkAwayWatch(stage, self.reset)
        self._shows = count()
        self._state, self._reset_at = "", 0.0
        self._pin_offer_ends: float | None = None
        """Only whoever has just opened `pin=reset` may choose a PIN without knowing one."""

    def open(self) -> None:
        stage, pin = self._stage, self._given.get("pin", "")
        if pin == "reset":
            self.config.choose(pin="")
        elif settings.is_a_pin(pin) and (pin != self.config.chosen.address_pin or not self.config.chosen.pin):
            self.config.choose(pin=pin, address_pin=pin)
        kept = {name: text for name, text in self._given.items() if name in ("idle", "games", "lang")}
        self._device.set_address("&".join(filter(None, ("?kiosk", urlencode(kept, safe=",")))))
        stage.overseer = self._oversee
        self.reset()
        notices = []
        if pin == "reset":
            self._pin_offer_ends = stage.now + _TO_CHOOSE_A_PIN
            notices.append(_("To choose a PIN, hold the top left corner for three seconds now."))
        if self.config.faults:
            notices.append(
                _("Part of the address is ignored. {cause}").format(cause=" ".join(self.config.faults))
            )
        if notices:
            stage.notify(" ".join(notices))

    def reset(self) -> None:
        """Forgets the visitor: the game, the names, the stars and the settings."""
        stage, chosen = self._stage, self.config.settings
        self._visitors_host = KioskHost(self._device)
        Preferences(sound=chosen.sound).store(self._visitors_host.storage)
        self.venue = KioskVenue(chosen.withheld, stage, self.counts, self._take_home_link, self.reset)
        self._router = self._begin_afresh(self._visitors_host, self.venue)
        stage.asked_language = "" if chosen.language == "system" else chosen.language
        stage.follow_language()
        self._device.forget_announcements()
        self._enter("attract")
        self._reset_at = stage.now
        callbacks = self._next_on_show, self._demonstration, self.begin_visit, self._ask_for_pin
        stage.show(Attract(stage, self.venue, chosen.welcome, *callbacks))

    def _leave(self) -> None:
        self.config.choose(always=False)
        self._enter("")
        self._stage.overseer = None
        self._on_leave()

    def _next_on_show(self) -> str:
        games = self.venue.games()
        return games[next(self._shows) % len(games)]

    def _demonstration(self, match: Match[Any, Any]) -> TableScreen[Any]:
        router = self._router
        return _Demonstration(
            self._stage, router.saves, router.achievements, self.venue, router, match
        ).screen

    def begin_visit(self, game: str) -> None:
        self._enter("visit")
        self.counts.add(counts.VISIT)
        if names := sorted(self.venue.scenarios(game), key=lambda name: name == catalog.LESSON):
            self._router.scenario(game, names[0])
        else:
            self._router.set_up(game)

    def _take_home_link(self) -> str:
        site, guide = self.config.public_site, self._router.sitting and self._router.sitting.guide
        return site + address.of_scenario(guide.game, guide.name) if site and guide and guide.name else site

    def _ask_for_pin(self) -> None:
        stage = self._stage
        stage.release()
        self._visitors_host.is_hushed = False
        may_type = self.config.chosen.pin or self._pin_offer_ends is not None
        stage.open(PinPad(stage, self.config.chosen.pin, self._admit).dialog() if may_type else no_pin())

    def _admit(self, pin: str) -> None:
        if not self.config.chosen.pin:
            self.config.choose(pin=pin, always=True)
        self._enter("curator")
        self._stage.show(
            Curator(self._stage, self._device, self.config, self.counts, self.reset, self._leave)
        )

    def _enter(self, state: str) -> None:
        self._state, self._visitors_host.is_hushed = state, state == "attract"
        self._pin_offer_ends, self.venue.has_visitor = None, state == "visit"
        self._tell_device()

    def _tell_device(self) -> None:
        self._device.set_kiosk(self._state, always=self.config.chosen.always)

    def _oversee(self) -> float:
        stage, idle = self._stage, self.config.settings.idle
        if self._state != "attract":
            return self._walk_away.watch(idle if self._state == "visit" else max(idle, _CURATORS_IDLE))
        self._visitors_host.is_hushed = not stage.sheet
        # Someone may have changed the language or opened the PIN pad, and gone.
        is_deserted = self._reset_at < stage.clock.last_input <= stage.now - 1000 * (idle + WARNING_SECONDS)
        if is_deserted or (self._pin_offer_ends is not None and stage.now >= self._pin_offer_ends):
            self.reset()
        return 1000
