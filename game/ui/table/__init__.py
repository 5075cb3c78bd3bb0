"""What every game's table screen is built on. `screen.py` tells how the parts fit."""

from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any

from game.core.client import Client
from game.ui.dialog import Dialog
from game.ui.help import HelpPage
from game.ui.layout import Widget
from game.ui.pictures import Picture
from game.ui.runtime.stage import Stage
from game.ui.table.screen import TableScreen
from game.ui.table.sitting import MoveSource, Sitting

__all__ = ["MoveSource", "Sitting", "TableKit", "TableScreen"]


@dataclass(frozen=True)
class TableKit:
    """What a game's `table` package gives the shell."""

    screen: Callable[[Sitting], TableScreen[Any]]
    help_pages: Callable[[], list[HelpPage]]
    """The first is the sheet to read before play."""
    seat_badge: Callable[[int, Mapping[str, Any], float], Widget]
    """(seat, options, size)"""
    line_up: Callable[[float, float, int, Mapping[str, Any]], Picture]
    """(width, height, players, options) to a picture of them about to start."""
    option_controls: Callable[[MutableMapping[str, Any], Stage], Widget]
    progress: Callable[[Client[Any]], str]
    """A few words on how far a game has come, for Continue."""
    card_browser: Callable[[Stage], Dialog] | None = None
