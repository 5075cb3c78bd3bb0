"""What stands at the top of a page: its title with the way back, or its tabs."""

from collections.abc import Callable, Mapping
from typing import Any

from game.i18n import _
from game.ui import controls, theme
from game.ui.controls import Handler, choice, icon_button
from game.ui.geometry import window
from game.ui.layout import Either, Row, Strip, Widget
from game.ui.widgets import title

_MOST_FOR_TABS = 0.25
"""The share of the window's height past which tabs slide sideways and leave the room to the page."""


def back_header(name: str, back_label: str, go_back: Handler) -> Widget:
    titles = (title(name, style, theme.PAPER) for style in (theme.TITLE, theme.SUBTITLE, theme.HEADING))
    arrow = icon_button("back", "arrow-left", back_label, go_back, controls.PAPER)
    return Row(arrow, Either(*titles).growing(), gap=14)


def page_tabs(titles: Mapping[Any, str], current: object, turn_to: Callable[[Any], object]) -> Widget:
    tabs = choice("page", _("Pages"), titles, current, turn_to)
    is_tall = tabs.height(window.width - 64) > _MOST_FOR_TABS * window.height
    return Strip("pages", _("More pages"), tabs) if is_tall else tabs
