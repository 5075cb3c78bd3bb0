"""A class's results as charts, and as a spreadsheet."""

import math
from itertools import islice
from typing import NamedTuple

from game.core.debrief import Chart, Series
from game.core.formats import spreadsheet
from game.core.formats.class_code import ClassCode
from game.core.formats.record import plain_name
from game.core.tally import Comparison, Course, Figure, Reading
from game.i18n import _, listed, ngettext
from game.shell.classroom import class_game
from game.shell.classroom.results.register import Entry, Period
from game.shell.classroom.teacher import planning
from game.ui.charts import plot

MOST_ROUNDS = 60
"""The most rounds of a table's game that are kept and charted."""
_MOST_LINES = 6
"""One chart has colours and shapes for no more lines than this."""


class Page(NamedTuple):
    title: str
    question: str
    charts: tuple[Chart, ...]
    notes: tuple[str, ...]
    needs_files: bool = False


def pages(period: Period) -> list[Page]:
    return [
        *(_side_by_side(period, each) for each in class_game.tally_of(period.code).comparisons),
        _course(period),
    ]


def standing(period: Period, entry: Entry) -> str:
    """How that table's game ended."""
    result, figures = entry.result, class_game.tally_of(period.code).figures
    endings = (str(cell(figure, result.readings[key])) for key, figure in figures.items() if figure.words)
    ending = _("Unfinished") if result.unfinished else next(endings, _("Finished"))
    rounds = cell(figures["rounds"], result.readings["rounds"])
    return _("{ending}, round {round}").format(ending=ending, round=rounds)


def bots(period: Period, entry: Entry) -> str:
    """How many bots played at that class table; empty if none did."""
    count = class_game.set_up_of(period.code).players - entry.result.people
    return ngettext("{count} bot", "{count} bots", count).format(count=count) if count else ""


def waiting_for(tables: list[int]) -> str:
    message = ngettext("Waiting for table {tables}.", "Waiting for tables {tables}.", len(tables))
    return message.format(tables=listed(list(map(str, tables))))


def differences(period: Period, first: Entry, second: Entry) -> list[str]:
    """Each figure on which two results disagree."""
    return [
        _("{name}: first {first}, new {second}").format(
            name=_(figure.name), first=shown(figure, one), second=shown(figure, other)
        )
        for key, figure in class_game.tally_of(period.code).figures.items()
        if (one := first.result.readings[key]) != (other := second.result.readings[key])
    ]


def headings(seats: int) -> dict[str, str]:
    """The CSV's headings that are read back. Rewording one would strand the files that have it."""
    return {
        "label": _("Class"),
        "code": _("Class code"),
        "table": _("Table"),
        "result": _("Result code"),
        **{f"name:{seat}": _("Name of seat {number}").format(number=seat + 1) for seat in range(seats)},
    }


def head(code: ClassCode) -> list[str]:
    label, class_code, table, *last = headings(class_game.set_up_of(code).players).values()
    figures = (_(figure.name) for figure in class_game.tally_of(code).figures.values())
    return [label, class_code, _("Game"), table, _("Finished"), _("Seats played by pupils"), *figures, *last]


def csv(period: Period) -> str:
    figures, seats = class_game.tally_of(period.code).figures, class_game.set_up_of(period.code).players
    rows = [
        [
            spreadsheet.as_text(plain_name(period.label)),
            period.code.text,
            period.game_title,
            table,
            _("No") if entry.result.unfinished else _("Yes"),
            entry.result.people,
            *(cell(figure, entry.result.readings[key]) for key, figure in figures.items()),
            entry.result.code,
            *map(spreadsheet.as_text, entry.names or ("",) * seats),
        ]
        for table, entry in sorted(period.entries.items())
    ]
    return spreadsheet.to_csv([head(period.code), *rows])


def cell(figure: Figure, reading: Reading) -> str | float:
    """The reading for a spreadsheet, which wants a bare number."""
    if reading.value is None:
        return ""
    if reading.beyond:
        return _bound(reading).format(figure=reading.value)
    return _(figure.words[int(reading.value)]) if figure.words else reading.value


def shown(figure: Figure, reading: Reading) -> str:
    """The reading for a person, as the charts write it."""
    if reading.value is None or figure.words:
        return str(cell(figure, reading)) or "–"
    amount = plot.figure(reading.value, figure.unit)
    return _bound(reading).format(figure=amount) if reading.beyond else amount


def _bound(reading: Reading) -> str:
    return _("more than {figure}") if reading.beyond > 0 else _("less than {figure}")


def _marked(name: str, entry: Entry) -> str:
    return name + "*" * entry.result.unfinished


def _cautions(tables: dict[int, Entry]) -> list[str]:
    """What to know about the tables on any chart."""
    notes = [_("* Stopped before the end.")] * any(entry.result.unfinished for entry in tables.values())
    if old := [str(table) for table, entry in sorted(tables.items()) if entry.is_old]:
        note = ngettext(
            "An earlier version counted table {tables}. Add its file or link to check the figures.",
            "An earlier version counted tables {tables}. Add their files or links to check the figures.",
            len(old),
        )
        notes.append(note.format(tables=listed(old)))
    return notes


def _side_by_side(period: Period, comparison: Comparison) -> Page:
    figures, tables = class_game.tally_of(period.code).figures, sorted(period.entries.items())
    series, notes = [], _cautions(period.entries)
    for key in comparison.figures:
        figure, readings = figures[key], {table: entry.result.readings[key] for table, entry in tables}
        if all(reading.value is None for reading in readings.values()):
            continue
        series.append(Series(_(figure.name), tuple(reading.value for reading in readings.values())))
        for table, reading in readings.items():
            if reading.beyond:
                note = _("Table {table} is off the scale. {name}: {figure}.")
                notes.append(note.format(table=table, name=_(figure.name), figure=shown(figure, reading)))
        if without := [str(table) for table, reading in readings.items() if reading.value is None]:
            note = ngettext("Table {tables} has no figure.", "Tables {tables} have no figure.", len(without))
            notes.append(note.format(tables=listed(without)))
    chart = Chart(
        _(comparison.title),
        "bars",
        _("Table"),
        tuple(_marked(str(table), entry) for table, entry in tables),
        tuple(series),
        figures[comparison.figures[0]].unit,
        (_(comparison.mark[0]), comparison.mark[1]) if comparison.mark else None,
    )
    return Page(chart.title, _(comparison.question), (chart,) if series else (), tuple(notes))


def _course(period: Period) -> Page:
    course, tables = class_game.tally_of(period.code).course, sorted(period.entries.items())
    drawn = {table: entry for table, entry in tables if any(value is not None for value in entry.course)}
    without = [str(table) for table, entry in tables if not entry.course]
    note = ngettext(
        "This chart needs the file or link of table {tables}.",
        "This chart needs the files or links of tables {tables}.",
        len(without),
    )
    notes = _cautions(drawn) + [note.format(tables=listed(without))] * bool(without)
    if any(len(entry.course) >= MOST_ROUNDS for entry in drawn.values()):
        notes.append(_("The chart stops at round {round}.").format(round=MOST_ROUNDS))
    return Page(
        _(course.title), _(course.question), _line_charts(course, drawn), tuple(notes), needs_files=True
    )


def _line_charts(course: Course, entries: dict[int, Entry]) -> tuple[Chart, ...]:
    if not entries:
        return ()
    lines = {table: entry.course for table, entry in entries.items()}
    first = min(next(n for n, value in enumerate(line) if value is not None) for line in lines.values())
    rounds = range(first, max(map(len, lines.values())))
    labels, tables, charts = tuple(str(number + 1) for number in rounds), iter(lines), []
    for count in planning.shared_out(len(lines), math.ceil(len(lines) / _MOST_LINES)):
        group = list(islice(tables, count))
        series = tuple(
            Series(
                _marked(_("Table {table}").format(table=table), entries[table]),
                tuple(lines[table][number] if number < len(lines[table]) else None for number in rounds),
            )
            for table in group
        )
        title = _(course.title)
        if count < len(lines):
            title = _("{chart}: tables {first}–{last}").format(chart=title, first=group[0], last=group[-1])
        charts.append(Chart(title, "lines", _("Round"), labels, series, course.unit))
    return tuple(charts)
