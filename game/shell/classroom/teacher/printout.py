"""The class view for paper: every table's result, then every chart with its question."""

from game.i18n import _
from game.shell.classroom import class_game
from game.shell.classroom.results import report
from game.shell.classroom.results.register import Entry, Period
from game.ui.render import printing
from game.ui.render.printing import Markup, joined, section, tag


def printout(period: Period) -> str:
    top = joined(
        tag("h1", _("{game}: results").format(game=period.game_title)),
        tag("p", " · ".join(dict.fromkeys((period.name, period.code.text)))),
        tag("p", report.waiting_for(period.awaited)) if period.awaited else None,
    )
    if not period.entries:
        return joined(top, tag("p", _("There are no results yet.")))
    return joined(top, _results(period), *map(_page, report.pages(period)))


def _results(period: Period) -> Markup:
    tally = class_game.tally_of(period.code)
    # The ending and the round are in each table's standing.
    amounts = {key: figure for key, figure in tally.figures.items() if not figure.words and key != "rounds"}

    def about(table: int, entry: Entry) -> Markup:
        who = ", ".join(filter(None, (*entry.names, report.bots(period, entry))))
        return joined(
            tag("b", _("Table {table}").format(table=table)),
            who and f" · {who}",
            tag("small", f"{report.standing(period, entry)} · ", tag("code", entry.result.code)),
        )

    rows = (
        (
            about(table, entry),
            *(report.shown(figure, entry.result.readings[key]) for key, figure in amounts.items()),
        )
        for table, entry in sorted(period.entries.items())
    )
    return printing.table((_("Table"), *(_(figure.name) for figure in amounts.values())), rows, "results")


def _page(page: report.Page) -> Markup:
    """The notes and the question stay on a sheet with the first chart."""
    first, *others = [printing.chart(chart, titled=chart.title != page.title) for chart in page.charts] or [
        tag("p", " ".join(page.notes) or _("No table has a figure for this chart."))
    ]
    notes = tag("p", " ".join(page.notes)) if page.charts and page.notes else None
    return section(page.title, joined(tag("p", page.question, look="boxed"), first, notes), *others)
