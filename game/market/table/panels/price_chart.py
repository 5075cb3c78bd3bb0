"""Every price paid between firms, against the EPA's price and the fine."""

from collections.abc import Sequence
from itertools import groupby

from game.i18n import _
from game.market.content.components import Content
from game.market.rules.state import Trade
from game.market.words import story
from game.market.words.currency import money
from game.ui import svg, theme
from game.ui.charts.plot import clear_of
from game.ui.geometry import Box, window
from game.ui.layout import Column, Drawn, Spoken, Widget
from game.ui.pictures import drawing
from game.ui.scene import Scene
from game.ui.svg import Point
from game.ui.widgets import CENTRE, LEFT, RIGHT, Text

_MOST_TRADES = 24
_MOST_GRID_LINES = 6


def price_chart(content: Content, all_trades: Sequence[Trade], names: Sequence[str]) -> Widget:
    trades = all_trades[-_MOST_TRADES:]
    if trades:
        markets = [
            _("Market {number}: {prices}.").format(
                number=market, prices=", ".join(money(trade.price) for trade in its_trades)
            )
            for market, its_trades in groupby(trades, lambda trade: trade.market)
        ]
        spoken = " ".join([_("Prices paid, the oldest first."), *markets])
        news = Text(story.trade(trades[-1], names), theme.SMALL_BOLD, theme.GREEN)
    else:
        spoken = _("No prices yet.")
        news = Text(_("No firm has traded with another yet."), theme.SMALL, theme.MUTED)
    lines = _("The EPA's price is {price}, and the fine is {fine}.").format(
        price=money(content.epa_price), fine=money(content.fine)
    )
    chart = Drawn(_place, content, tuple(trades), width=200, height=120 * window.text_scale)
    return Column(Spoken(f"{spoken} {lines}", chart, "image").growing(), news, gap=4)


def _grid(prices: list[int], height: float, line: float) -> range:
    lowest, highest = min(1_000, *prices), max(prices)
    step, most = 500, max(2, min(_MOST_GRID_LINES, height // (line + 4) - 1))
    while -(-highest // step) - lowest // step > most:
        step *= 2
    return range(lowest // step * step, highest + step, step)


def _place(content: Content, trades: Sequence[Trade], scene: Scene, box: Box) -> None:
    def label(words: str, x: float, y: float, align: float, colour: str = theme.MUTED) -> None:
        text = Text(words, theme.SMALL if colour == theme.MUTED else theme.SMALL_BOLD, colour)
        w, h = text.widths[1], text.style.line
        spot = Box(x - w * align, y - h / 2, w, h).kept_in(box)
        if not any((overlap := spot.overlap(other)).w and overlap.h > 1 for other in taken):
            taken.append(spot.inset(-4, 0))
            text.place(scene, spot)

    taken: list[Box] = []
    line = Text("", theme.SMALL).style.line
    prices = [content.fine, content.epa_price, *(trade.price for trade in trades)]
    grid = _grid(prices, box.h - 2 * line, line)
    margin = Text(money(grid[-1]), theme.SMALL).widths[1] + 10
    plot = Box(box.x + margin, box.y + line + 2, box.w - margin - 4, box.h - 2 * line - 8)

    def down(price: int) -> float:
        return plot.h * (grid[-1] - price) / (grid[-1] - grid[0])

    pitch = min(70, (plot.w - 28) / max(1, len(trades) - 1))
    points = tuple((14 + index * pitch, down(trade.price)) for index, trade in enumerate(trades))
    lines = _lines(
        plot.w, plot.h, tuple(map(down, grid)), down(content.fine), down(content.epa_price), points
    )
    scene.draw(lines, plot.x, plot.y)
    for price in grid:
        label(money(price), plot.x - 10, plot.y + down(price), RIGHT)
    fine, epa = limits = plot.y + down(content.fine), plot.y + down(content.epa_price)
    label(_("Fine at the end"), plot.right, fine - line / 2 - 1, RIGHT, theme.RED)
    label(_("EPA price"), plot.right, clear_of(limits, epa - line / 2 - 3, line, 1), RIGHT, theme.BLUE)
    for index, trade in enumerate(trades):
        if not index or trade.market != trades[index - 1].market:
            words = _("Market {number}").format(number=trade.market)
            label(words, plot.x + points[index][0] - 12, plot.bottom + line / 2 + 5, LEFT)
    if points:
        x, y = points[-1]
        way = 1 if trades[-1].price > content.epa_price - 500 else -1
        words = _("Last {price}").format(price=money(trades[-1].price))
        label(
            words, plot.x + x, clear_of(limits, plot.y + y + (line + 1) * way, line, way), CENTRE, theme.GREEN
        )


@drawing(bleed=8)
def _lines(
    w: float, h: float, grid: tuple[float, ...], fine: float, epa: float, points: tuple[Point, ...]
) -> str:
    markup = "".join(svg.line(f"M0 {y:.1f}H{w:.1f}", "#E6D9BB", 1) for y in grid)
    markup += svg.line(f"M0 {fine:.1f}H{w:.1f}", theme.RED, 1.5)
    markup += svg.line(svg.dashes([(0, epa), (w, epa)], 5, 5), theme.BLUE, 1.5)
    if points:
        under = [(points[0][0], h), *points, (points[-1][0], h)]
        markup += svg.shape(svg.through(under), theme.GREEN, svg.faint(0.1))
        markup += svg.line(svg.through(points), theme.GREEN, 2.5)
        markup += "".join(svg.circle(x, y, 4, theme.PAPER, svg.edge(theme.GREEN, 2)) for x, y in points)
        markup += svg.circle(*points[-1], 7, theme.GREEN)
    return markup
