"""Writes a printout's HTML, which print.css styles. Any plain string is escaped, so names stay text."""

from collections.abc import Iterable
from html import escape

from game.core.debrief import Chart
from game.i18n import _
from game.ui import lettering, pictures, svg, theme
from game.ui.charts import chart_widget, series_marks
from game.ui.charts.plot import Plot, figure, values_of
from game.ui.geometry import Box, window
from game.ui.widgets import CENTRE, LEFT, RIGHT, Text

_PLOT_SIZE = (820, 215)
"""Wide enough to number 30 tables. Across the page, its labels are 8 pt."""
_MOST_COLUMNS = 12
"""A line chart with more points has no table of its figures."""
_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}


class Markup(str):
    """HTML that is already safe."""


def joined(*parts: str | None) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(part) for part in parts if part))


def tag(name: str, *parts: str | None, look: str = "") -> Markup:
    """`look` is a class in print.css."""
    opening = f'{name} class="{look}"' if look else name
    return Markup(f"<{opening}>{joined(*parts)}</{name}>")


def items(sentences: Iterable[str], *, numbered: bool = False) -> Markup:
    return tag("ol" if numbered else "ul", *(tag("li", sentence) for sentence in sentences))


def section(title: str, first: str = "", *others: str | None) -> Markup:
    """The title stays on a page with the first part, also in browsers that ignore `break-after`."""
    return tag("section", tag("div", tag("h2", title), first, look="whole"), *others)


def table(head: Iterable[str], rows: Iterable[Iterable[str]], look: str = "") -> Markup:
    """The head is repeated on each page. A row's first cell names it."""
    body = (tag("tr", tag("th", name), *(tag("td", cell) for cell in cells)) for name, *cells in rows)
    titles = tag("thead", tag("tr", *(tag("th", title) for title in head)))
    return tag("table", titles, tag("tbody", *body), look=look)


def chart(data: Chart, *, titled: bool = True) -> Markup:
    title = tag("h3", data.title) if titled else None
    if not values_of(data):
        return tag("figure", title, tag("p", _("Nothing to show yet.")))
    legend = (tag("span", _sample(kind, look), words) for kind, look, words in chart_widget.legend_of(data))
    figures = _figures(data) if data.kind == "lines" and len(data.labels) <= _MOST_COLUMNS else None
    return tag("figure", title, _plot(data), tag("p", *legend, look="legend"), figures)


def _figures(data: Chart) -> Markup:
    rows = (
        (series.name, *("–" if value is None else figure(value, data.unit) for value in series.values))
        for series in data.series
    )
    return table((data.across, *data.labels), rows)


def _sample(kind: str, look: int) -> Markup:
    marks = pictures.markup_of(series_marks.sample(24, 13, kind, look))
    return Markup(f'<svg viewBox="-2 -2 28 17" aria-hidden="true">{marks}</svg>')


def _plot(data: Chart) -> Markup:
    # The labels are measured at the screen's text size, so the plot grows with them to print the same.
    w, least_height = (side * window.text_scale for side in _PLOT_SIZE)
    plot = Plot(data, least_height)
    h = plot.height(w)
    marks, box, labels = plot.laid_out(Box(0, 0, w, h))
    drawn = svg.group(pictures.markup_of(marks), box.x, box.y) + "".join(_label(*each) for each in labels)
    spoken = escape(chart_widget.in_words(data))
    return Markup(f'<svg viewBox="-4 0 {w + 8:.0f} {h:.0f}" role="img" aria-label="{spoken}">{drawn}</svg>')


def _label(text: Text, box: Box) -> str:
    style, lines = text.style, lettering.wrap(text.spans, text.style, box.w)
    weight = "normal" if style.face == theme.MEDIUM else "bold"
    # One that has just its own room is centred, in case the browser's letters are a little wider.
    align = CENTRE if box.w <= text.widths[1] else text.align
    look = (
        f'font-size="{style.size}" font-weight="{weight}" fill="{theme.INK}" text-anchor="{_ANCHORS[align]}"'
    )
    baseline = box.centre[1] - (len(lines) - 1) * style.line / 2 + 0.35 * style.size
    return "".join(
        f'<text x="{box.x + box.w * align:.1f}" y="{baseline + number * style.line:.1f}" {look}>'
        f"{escape(''.join(run.text for run in line.runs))}</text>"
        for number, line in enumerate(lines)
    )
