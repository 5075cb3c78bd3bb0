"""A chart's limit line strikes through no label."""

from functools import partial

import pygame
import pytest

from game.core.debrief import Chart, Series
from game.market.content.editions import FIRST
from game.market.rules.state import Trade
from game.market.table.panels.price_chart import price_chart
from game.ui import theme
from game.ui.charts import chart_widget
from game.ui.layout import Align, Pad, Sized
from game.ui.pictures import Look
from tests.desk.fit import PHONE, lines_of_text
from tests.ui.test_widgets import showing

DISPLAYS = pytest.mark.parametrize(("size", "text_scale"), [((720, 600), 2), (PHONE, 1)])


def shown(build, size, text_scale):
    chart_widget.show_pictures()
    player = showing(lambda: Pad(build(), 8, 8, Look(theme.PAPER)), size, "en", text_scale)
    player.resize(size, ratio=1.5)  # so that a thin line has pixels of its full colour
    player.frame()
    return player


def struck(player, colour):
    """The labels with that colour behind them. Labels are left unpainted, so all that shows is lines."""
    labels = lines_of_text(player)
    canvas = pygame.Surface(player.display.get_size())
    canvas.fill(theme.PAPER)
    for layer in player.stage.scene.layers:
        for mark in layer:
            if not isinstance(mark.picture.args[0], str):
                canvas.blit(mark.picture.paint(mark.picture), (mark.x, mark.y))
    line = pygame.mask.from_threshold(canvas, colour, (45, 45, 45))
    assert line.count() > 40, "the line is not drawn"
    return [
        words
        for words, ink, _style in labels
        if line.overlap(pygame.Mask((int(ink.w), int(ink.h)), fill=True), (int(ink.x), int(ink.y)))
    ]


@DISPLAYS
@pytest.mark.parametrize("kind", ["upright", "lying", "lines"])
def test_the_limit_strikes_through_no_figure_however_near_a_value_comes(kind, size, text_scale):
    for values in ((1.6, 1.7, 1.8), (1.9, 2.0, 2.1)):
        labels = tuple(f"{'A long name for a table ' * 3 * (kind == 'lying')}{number}" for number in range(3))
        data = Chart(
            "Warming", "lines" if kind == "lines" else "bars", "Table", labels,
            (Series("Warming", values),), "degrees", ("Lost", 2),
        )  # fmt: skip
        player = shown(
            lambda data=data: Align(Sized(chart_widget.chart(data), 700, 280 * text_scale)), size, text_scale
        )
        assert struck(player, theme.RED) == []
        written = {words for words, _ink, _style in lines_of_text(player)}
        assert kind == "lines" or written >= {f"{value}\u00a0°C" for value in values}


@DISPLAYS
def test_the_epa_s_price_and_the_fine_strike_through_no_label(size, text_scale):
    for price in (1_200, 2_000, 2_800, 3_400, 9_000):
        trades = [Trade(1, 0, 1, 1, 1_500), Trade(1, 0, 1, 1, price)]
        chart = partial(price_chart, FIRST, trades, ("Al", "Bo"))
        player = shown(
            lambda chart=chart: Align(Sized(chart(), 340 * text_scale, 170 * text_scale)), size, text_scale
        )
        assert struck(player, theme.RED) + struck(player, theme.BLUE) == []
        assert "EPA price" in {words for words, _ink, _style in lines_of_text(player)}
