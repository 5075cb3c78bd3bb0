"""Says whether the site will work with no network."""

from game.i18n import N_, _
from game.ui import theme
from game.ui.layout import Widget
from game.ui.widgets import note

_STATES = {
    "preparing": ("cloud-download", N_("Preparing offline play…")),
    "ready": ("circle-check", N_("Ready to play offline")),
    "unavailable": ("cloud-off", N_("Not ready to play offline")),
}


def sentence(state: str) -> str:
    return _(_STATES[state][1])


def status(state: str, colour: str) -> Widget | None:
    """Nothing on a desktop, which has no such state."""
    return note(_STATES[state][0], sentence(state), colour, theme.SMALL_BOLD) if state in _STATES else None
