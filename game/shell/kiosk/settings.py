"""What a curator has chosen, and what the kiosk's address adds to it."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from game import catalog
from game.core import checks, options
from game.core.errors import BadRecord
from game.i18n import LANGUAGES, PSEUDO, _
from game.shell.navigation.address import KIOSK
from game.ui.runtime.host import Host
from game.ui.runtime.storage import Storage, read_fields

PIN_LENGTH = 4
LONGEST_WELCOME = 90
LONGEST_ADDRESS = 200
_IDLE = range(1, 3601)
_PUBLIC = re.compile(r"https?://(?!localhost[:/]|127\.|\[)[^\s/?#]+\.[^\s?#]+")


@dataclass(frozen=True)
class KioskSettings:
    idle: int = 60
    """Seconds without a touch before the warning."""
    language: str = "system"
    sound: bool = False
    welcome: str = ""
    public_address: str = ""
    """What a take-home code points at, if not at this site."""
    withheld: tuple[str, ...] = ()
    """As `Venue.withheld`."""
    pin: str = ""
    address_pin: str = ""
    """The last PIN that an address gave. Given again at each restart, it must not undo a change of PIN."""
    always: bool = False

    @classmethod
    def load(cls, storage: Storage) -> "KioskSettings":
        fields = read_fields(
            storage.load(KIOSK),
            asdict(cls()),
            idle=lambda seconds: type(seconds) is int and seconds in _IDLE,
            language=lambda code: code in tuple(LANGUAGES),
            withheld=lambda names: isinstance(names, list),
            pin=is_a_pin,
        )
        return replace(cls(**fields), withheld=tuple(map(str, fields["withheld"])))

    def overridden(self, asked: Mapping[str, Any]) -> "KioskSettings":
        changes = dict(asked)
        if games := changes.pop("games", None):
            scenarios = (name for name in self.withheld if name not in catalog.GAMES)
            changes["withheld"] = (*scenarios, *(game for game in catalog.GAMES if game not in games))
        return replace(self, **changes)


class Configuration:
    """A kiosk's settings as they stand: the curator's, overridden by those that the address fixes."""

    def __init__(self, device: Host, given: Mapping[str, str], on_change: Callable[[], object]) -> None:
        self._device, self._on_change = device, on_change
        self.chosen = KioskSettings.load(device.storage)
        self.fixed, self.faults = _asked_by(given)

    @property
    def settings(self) -> KioskSettings:
        return self.chosen.overridden(self.fixed)

    @property
    def public_site(self) -> str:
        """The site's address; empty where a visitor's phone could not reach it."""
        site = self.settings.public_address.strip() or self._device.site
        return site if _PUBLIC.fullmatch(site) else ""

    def choose(self, **changes: Any) -> None:
        self.chosen = replace(self.chosen, **changes)
        self._device.storage.store(KIOSK, json.dumps(asdict(self.chosen)))
        self._on_change()


def is_a_pin(text: object) -> bool:
    return isinstance(text, str) and len(text) == PIN_LENGTH and text.isascii() and text.isdigit()


def _asked_by(given: Mapping[str, str]) -> tuple[dict[str, Any], list[str]]:
    """The settings that an address fixes, and what is wrong with those that it cannot."""
    asked: dict[str, Any] = {}
    faults = []
    for parameter, text in given.items():
        try:
            asked |= _asked(parameter, text)
        except BadRecord as fault:
            faults.append(str(fault))
    return asked, faults


def _asked(parameter: str, text: str) -> dict[str, Any]:
    match parameter:
        case "idle":
            return {"idle": checks.whole_number(options.number_from_text(text), "idle", _IDLE[0], _IDLE[-1])}
        case "games":
            return {"games": [checks.one_of(game, "games", catalog.GAMES) for game in text.split(",")]}
        case "lang":
            return {"language": text if text == PSEUDO else checks.one_of(text, "lang", LANGUAGES)}
        case "pin" if text == "spent":  # kiosk.js puts this in place of a `reset` that it has seen before
            raise BadRecord(_("pin=reset works only the first time that the browser starts with it."))
        case "pin" if text != "reset" and not is_a_pin(text):
            raise BadRecord(_("pin must be four digits, or reset."))
    return {}
