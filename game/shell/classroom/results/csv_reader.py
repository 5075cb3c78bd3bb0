"""Reads the class view's own CSV, in any of our languages, as exported or as a spreadsheet saved it."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from game import i18n
from game.core.errors import BadRecord
from game.core.formats import limits, spreadsheet
from game.core.formats.class_code import ClassCode
from game.core.formats.record import plain_name
from game.i18n import _
from game.shell.classroom import class_game
from game.shell.classroom.results import intake, report, table_result

MOST_ROWS = 1_000
_MOST_COLUMNS = 60
_LONGEST_CELL = 100
"""The limit on a cell that holds a heading, a name or a number."""
_HIGHEST_TABLE = 999

Columns = dict[str, int]
"""The place of each heading that is read back, by its key in `report.headings`."""


class Row(NamedTuple):
    number: int
    """The row's number, as a spreadsheet shows it."""
    code: ClassCode | None
    label: str
    table: int
    """The class table's number; 0 if the row gives none."""
    result: str
    names: tuple[str, ...]


def rows_in(text: str) -> list[Row]:
    """The rows that hold a result, or ought to. Text that is no such CSV has none. Raises BadRecord."""
    if text.lstrip().startswith("{"):
        return []
    found: list[list[Row]] = []
    for reading in spreadsheet.readings(text.rstrip()):
        with suppress(csv.Error):
            lines = list(islice(((n, row) for n, row in enumerate(reading, 1) if any(row)), MOST_ROWS + 1))
            if len(lines) > MOST_ROWS and any(_rows(lines)):
                raise BadRecord(_("The sheet has more than {count} rows.").format(count=MOST_ROWS))
            found.append(list(_rows(lines)))
    return max(found, key=len, default=[])


def is_just_headings(text: str) -> bool:
    return any(_columns(re.split("[,;\t]", line)) for line in text[: limits.LONGEST_TEXT].splitlines())


def _rows(lines: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    columns: Columns = {}
    for number, line in lines:
        cells = [cell.strip() for cell in line[:_MOST_COLUMNS]]
        if headings := _columns(cells):
            columns = headings
        elif fitting := _as_exported(cells, columns) or columns:
            yield from _read(number, cells, fitting)


def _as_exported(cells: list[str], above: Columns) -> Columns:
    """The columns of a row that was copied without its headings, perhaps to below another game's."""
    if _has_result(cells, above) or len(cells) < 2 or not (code := _class_in(cells[1])):
        return {}
    own = _columns(report.head(code))
    return own if _has_result(cells, own) else {}


def _has_result(cells: list[str], columns: Columns) -> bool:
    return intake.passes_as(_cell(cells, columns, "result"), table_result.LENGTH)


def _read(number: int, cells: list[str], columns: Columns) -> Iterator[Row]:
    def typed(key: str) -> str:
        return plain_name(spreadsheet.as_typed(_cell(cells, columns, key)[:_LONGEST_CELL]))

    code, table = _class_in(_cell(cells, columns, "code")), _table_in(_cell(cells, columns, "table"))
    names = tuple(typed(f"name:{seat}") for seat in range(table_result.MOST_PEOPLE))
    result = _cell(cells, columns, "result")
    others = intake.pieces(
        "\n".join(cell for place, cell in enumerate(cells) if place not in columns.values())
    )
    # A teacher may keep each table's link beside its code, or give the column another name.
    found = intake.pieces(result) + [each for each in others if not result or intake.is_a_record(each)]
    for piece in found or [result] * bool(code or (table and result)):
        yield Row(number, code, typed("label"), table, piece, names)


def _cell(cells: list[str], columns: Columns, key: str) -> str:
    return cells[place] if (place := columns.get(key, len(cells))) < len(cells) else ""


def _columns(cells: list[str]) -> Columns:
    """The columns, if the cells are headings. One alone, or any beside a code, could be somebody's name."""
    known = _known_headings()
    found = {known[plain]: place for place, cell in enumerate(cells) if (plain := _plain(cell)) in known}
    if len(found) < 2 or any(intake.passes_as(cell, table_result.LENGTH) for cell in cells):
        return {}
    return found


@cache
def _known_headings() -> dict[str, str]:
    known: dict[str, str] = {}
    for language in (*i18n.LANGUAGES, i18n.PSEUDO):
        with i18n.speaking(language):
            known |= {
                _plain(heading): key for key, heading in report.headings(table_result.MOST_PEOPLE).items()
            }
    return known


def _plain(heading: str) -> str:
    """Accented letters are left out, since an older encoding spoils them."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFC", heading[:_LONGEST_CELL]).lower())


def _class_in(cell: str) -> ClassCode | None:
    with suppress(BadRecord):
        return class_game.read(cell)
    return None


def _table_in(cell: str) -> int:
    """A spreadsheet may have made 9 into 9.0, 9,00 or 9.00E+00."""
    with suppress(ValueError):
        number = float(re.sub(r"\A[^\W\d]+ ?(?=\d)", "", cell[:_LONGEST_CELL]).replace(",", "."))
        if number.is_integer() and 1 <= number <= _HIGHEST_TABLE:
            return int(number)
    return 0
