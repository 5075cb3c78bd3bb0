"""The table on a phone, upright or on its side, and in any window where large text leaves as little room."""

from typing import TYPE_CHECKING

from game.drawdown.table import window_size
from game.drawdown.table.panels import (
    coach,
    commands,
    gauges,
    hand,
    planet,
    project_choices,
    shared_bar,
    stack_rows,
    stage_playback,
    tabs,
)
from game.i18n import _
from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.layout import Column, Fixed, Group, Pad, Row, Scroll, Widget, Wrapper, rest
from game.ui.pictures import Look
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

MAT = Look(theme.SAND, 16)
_GAP = 4
_MOST_PINNED = 0.5


def table(screen: "DrawdownScreen") -> Widget:
    return Pad(_sideways(screen) if window_size.is_sideways() else _upright(screen), window_size.MARGIN, _GAP)


def mat_name(screen: "DrawdownScreen") -> str:
    return _("Mat of {power}").format(power=screen.match.names[screen.seat])


def interlude(screen: "DrawdownScreen") -> Widget | None:
    """What takes the place of the stacks, if anything does."""
    if screen.is_staged:
        return stage_playback.theatre(screen)
    if screen.is_at_summit:
        return project_choices.offer(screen)
    return (
        project_choices.discards(screen) if screen.power.owed and screen.seat in screen.match.people else None
    )


def _upright(screen: "DrawdownScreen") -> Widget:
    """The mat scrolls if it must. The buttons stay in view, and where there is room the hand and the top."""
    top, cards, buttons = _top(screen), _hand(screen), commands.foot(screen)
    mat = Column(tabs.tabs(screen), _mat(screen).growing(), gap=0)
    width = window_size.bar_width()
    spare = window.height * _MOST_PINNED - buttons.height(width) - (cards.height(width) if cards else 0)
    pins_hand, pins_top = spare >= 0, spare >= top.height(width)
    moving = Column(
        None if pins_top else top, mat.growing(), _briefing(screen), None if pins_hand else cards, gap=_GAP
    )
    return Column(
        top if pins_top else None, _scroll(moving).growing(), cards if pins_hand else None, buttons, gap=_GAP
    )


def _sideways(screen: "DrawdownScreen") -> Widget:
    cards = _hand(screen)
    parts = Column(
        _top(screen),
        tabs.tabs(screen),
        _briefing(screen),
        _Short(cards).growing() if cards else None,
        gap=_GAP,
    )
    side = Scroll("side", _("The planet, the powers and the hand"), parts, gutter=8)
    left = Column(side.growing(), commands.foot(screen), gap=_GAP)
    right = _scroll(_mat(screen))
    return Row(Fixed(left, window_size.bar_width()), rest(right), gap=6, down=None)


class _Short(Wrapper):
    """It grows from the foot of its box, to no more than the height of a card."""

    def place(self, scene: Scene, box: Box) -> None:
        h = min(box.h, max(self.height(box.w), hand.HEIGHT * window.text_scale))
        self.child.place(scene, Box(box.x, box.bottom - h, box.w, h))


def _scroll(child: Widget) -> Widget:
    return Scroll("table", _("The table"), child, gutter=8)


def _top(screen: "DrawdownScreen") -> Widget:
    if window_size.is_tight():
        return Row(rest(planet.bar(screen)), shared_bar.symbols(screen), gap=_GAP, down=None)
    return Column(planet.bar(screen), shared_bar.bar(screen), gap=_GAP)


def _briefing(screen: "DrawdownScreen") -> Widget | None:
    return Pad(project_choices.briefing(screen), 6, 4) if screen.is_at_summit and not screen.busy else None


def _hand(screen: "DrawdownScreen") -> Widget | None:
    if screen.is_staged or (screen.shown.stage != "local" and not screen.power.hand):
        return None
    return hand.strip(screen, coach.hint(screen, theme.PAPER) if not window_size.is_tight() else None)


def _mat(screen: "DrawdownScreen") -> Widget:
    middle = interlude(screen) or stack_rows.rows(screen)
    if window_size.is_tight():
        # Little shows at once, so what is to be done comes first.
        said = coach.hint(screen, theme.INK)
        pair = (said, middle.growing()) if screen.hinter.reason else (middle.growing(), said)
        parts = [tabs.title(screen), *pair, gauges.brief(screen)]
    else:
        parts = [gauges.brief(screen), middle.growing()]
    return Group("mat", mat_name(screen), Pad(Column(*parts, gap=_GAP), 5, 5, MAT))
