"""Warns that Safari deletes what a site has stored."""

from game.i18n import _
from game.ui import theme
from game.ui.layout import Widget
from game.ui.runtime.host import Host
from game.ui.widgets import note


def warning(host: Host) -> Widget | None:
    if not host.forgets_after_a_week:
        return None
    words = _(
        "This browser deletes saved games and classes once you have used it on seven days without coming "
        "here. Export what you want to keep, or add this site to your Home Screen or Dock and play there."
    )
    return note("triangle-alert", words, theme.INK, theme.SMALL)
