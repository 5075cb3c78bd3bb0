"""Notes on the device: whether it can play offline, and whether it keeps what is saved."""

from game.i18n import N_, _
from game.ui import theme
from game.ui.layout import Widget
from game.ui.runtime.host import Host
from game.ui.widgets import note

_OFFLINE = {
    "preparing": ("cloud-download", N_("Preparing offline play…")),
    "ready": ("circle-check", N_("Ready to play offline")),
    "unavailable": ("cloud-off", N_("Not ready to play offline")),
}


def offline_sentence(state: str) -> str:
    return _(_OFFLINE[state][1])


def offline_status(state: str, colour: str) -> Widget | None:
    """A note of `Host.offline`; None on a desktop, which has no such state."""
    return (
        note(_OFFLINE[state][0], offline_sentence(state), colour, theme.SMALL_BOLD)
        if state in _OFFLINE
        else None
    )


def safari_warning(host: Host) -> Widget | None:
    if not host.forgets_after_a_week:
        return None
    words = _(
        "This browser deletes saved games and classes once you have used it on seven days without coming "
        "here. Export what you want to keep, or add this site to your Home Screen or Dock and play there."
    )
    return note("triangle-alert", words, theme.INK, theme.SMALL)


def not_saving() -> Widget:
    words = _("This device is not saving: its storage is full or switched off.")
    return note("triangle-alert", words, theme.INK, theme.LABEL)
