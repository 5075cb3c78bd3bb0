"""Widgets that arrange others. Width is handed down, and height comes back up."""

# All that is imported here is exported.
# mypy: implicit-reexport
# ruff: noqa: F401

from game.ui.layout.groups import Column, Either, Fitting, Grid, Row, Stack
from game.ui.layout.scrolling import Scroll, Strip
from game.ui.layout.widget import Custom, Drawn, Widget, spring
from game.ui.layout.widget_cache import kept
from game.ui.layout.wrappers import Align, Capped, Fixed, Group, Moving, Pad, Sized, Spoken, Wrapper, rest
