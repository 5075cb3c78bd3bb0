"""Lays the table out: three columns in a wide window, and one with sheets on a tablet. See also `small`."""

from typing import TYPE_CHECKING

from game.drawdown.table import hint_route, narration, phone_layout, window_size
from game.drawdown.table.panels import (
    commands,
    gauges,
    hand,
    planet,
    project_choices,
    shared_bar,
    shared_cards,
    stacks,
    stage_playback,
    tabs,
)
from game.i18n import _
from game.ui import svg
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Fixed, Group, Pad, Row, Scroll, Sized, Stack, Widget, rest
from game.ui.pictures import drawing
from game.ui.scene import Scene
from game.ui.widgets import filling

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_PLANET, _SHARED, _COMMANDS = 276, 192, 114
_TALLEST = 740


def table(screen: "DrawdownScreen") -> Widget:
    arrange = _wide if window_size.is_wide() else _tablet if window_size.has_columns() else phone_layout.table
    return Stack(backdrop(), *narration.opening(screen), arrange(screen))


def backdrop() -> Widget:
    return filling(_night)


def _side(child: Widget, width: float) -> Widget:
    """It keeps its width, so that the mat beside it never moves."""
    return Fixed(child, width * window.text_scale)


def _wide(screen: "DrawdownScreen") -> Widget:
    height = min(window.height, _TALLEST * window.text_scale)
    second, main = commands.second(screen), commands.main(screen, tall=True).growing()
    corner = window_size.Fullest(
        Pad(Column(second or Sized(Widget(), height=47), main, gap=6), 0, 10), Column(second, main, gap=6)
    )
    upper = Row(rest(_mat(screen)), _side(shared_cards.column(screen), _SHARED), gap=11, down=None)
    lower = Row(rest(_dock(screen)), _side(corner, _COMMANDS), gap=11, down=None)
    play = _Docked(upper, lower, hand.HEIGHT + max(0, height - 600) / 4)
    side = Group("world", _("The planet"), planet.column(screen))
    margin = 6 if height >= 600 else 3  # a strip above may have taken some of a Chromebook's height
    whole = Pad(Row(_side(side, _PLANET), rest(play), gap=14, down=None), 11, margin)
    return Scroll(
        "table",
        _("The table"),
        Align(Sized(whole, min(window.width, 1600 * window.text_scale), height)),
        gutter=0,
    )


class _Docked(Column):
    """The mat over the dock. Under a strip the dock gives up height, so that the table need not scroll."""

    def __init__(self, mat: Widget, dock: Widget, liked: float) -> None:
        super().__init__(mat, dock, gap=7)
        self._liked = liked

    def place(self, scene: Scene, box: Box) -> None:
        mat, dock = self.children
        h = max(dock.height(box.w), min(self._liked, box.h - self.gap - mat.height(box.w)))
        mat.put(scene, box.less(h + self.gap))
        dock.put(scene, Box(box.x, box.bottom - h, box.w, h))


def _tablet(screen: "DrawdownScreen") -> Widget:
    moving = Column(planet.bar(screen), shared_bar.bar(screen), _mat(screen).growing(), gap=5)
    corner = Column(commands.second(screen), commands.main(screen, tall=False).growing(), gap=6)
    foot = Row(rest(_dock(screen, hand.HEIGHT)), _side(corner, _COMMANDS), gap=8, down=None)
    return Pad(Column(Scroll("table", _("The table"), moving, gutter=8).growing(), foot, gap=5), 6, 6)


def _mat(screen: "DrawdownScreen") -> Widget:
    content = Column(
        gauges.gauges(screen, in_line=window.width >= 860 * window.text_scale),
        (phone_layout.interlude(screen) or stacks.columns(screen)).growing(),
        gap=4,
    )
    mat = Group("mat", phone_layout.mat_name(screen), Pad(content, 10, 7, phone_layout.MAT))
    hint = (
        Align(hint_route.button(screen, worded=window_size.is_wide()), down=0)
        if screen.match.people
        else None
    )
    return Column(Row(rest(tabs.tabs(screen)), hint, gap=5, down=None), mat.growing(), gap=0)


def _dock(screen: "DrawdownScreen", fan_height: float = 0) -> Widget:
    if screen.is_staged:
        return Align(
            Sized(
                Column(stage_playback.stages(screen), Align(Sized(commands.pacing(screen), 320)), gap=16), 760
            )
        )
    if screen.shown.stage == "global" and not screen.busy:
        if not screen.power.hand:
            return Align(Sized(project_choices.briefing(screen), 720), 0.2)
        return Row(
            _side(Align(project_choices.briefing(screen), 0), 370),
            rest(hand.fan(screen, fan_height)),
            down=None,
        )
    return hand.fan(screen, fan_height)


@drawing(opaque=True)
def _night(w: float, h: float) -> str:
    markup = svg.gradient("night", ((0, "#102733"), (1, "#1B424D"))) + svg.rect(
        -1, -1, w + 2, h + 2, "url(#night)"
    )
    return markup + svg.group(svg.stars(300, 230), 0, 60)
