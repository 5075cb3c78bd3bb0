"""A table's result, and the code that carries it across the room."""

import zlib
from typing import Any, NamedTuple

from game.core.errors import BadRecord
from game.core.formats import class_code, spoken_code
from game.core.formats.class_code import MOST_TABLES, ClassCode
from game.core.match import Match
from game.core.tally import Reading
from game.i18n import _
from game.shell.classroom import class_game

LENGTH = 16
_VERSION = 0
_MARKS = 1_999
MOST_PEOPLE = 6
HEAD = (3, MOST_TABLES, 2, MOST_PEOPLE + 1, _MARKS)
"""The ranges of the version, the table, unfinished, the people's seats and the class's mark."""


class TableResult(NamedTuple):
    code: str
    table: int
    unfinished: bool
    people: int
    """The seats that no bot played."""
    readings: dict[str, Reading]


class OtherClass(BadRecord):
    def __init__(self, table: int, mark: int) -> None:
        super().__init__(_("This is from table {table} of another class.").format(table=table))
        self.table, self.mark = table, mark


def mark_of(code: ClassCode) -> int:
    """As much of a class's identity as a result code has room for."""
    return zlib.crc32(code.text.encode()) % _MARKS


def code_of(code: ClassCode, match: Match[Any, Any]) -> str:
    tally, table = class_game.tally_of(code), match.record().classroom["table"]
    counted = tally.measure(match)
    numbers = [_VERSION, table - 1, not match.outcome(), len(match.people), mark_of(code)]
    numbers += [figure.packed(counted[key]) for key, figure in tally.figures.items()]
    ranges = [*HEAD, *(figure.size for figure in tally.figures.values())]
    return spoken_code.grouped(spoken_code.write(numbers, ranges, LENGTH), 4)


def read(code: ClassCode, typed: str) -> TableResult:
    """Raises BadRecord, naming the cause."""
    version, place, unfinished, people, mark, rest = spoken_code.split(spoken_code.read(typed, LENGTH), HEAD)
    if version != _VERSION:
        raise class_code.too_new()
    figures = class_game.tally_of(code).figures
    *numbers, over = spoken_code.split(rest, [figure.size for figure in figures.values()])
    if mark != mark_of(code) or place >= code.tables or over:
        raise OtherClass(place + 1, mark)
    readings = {key: figures[key].unpacked(number) for key, number in zip(figures, numbers, strict=True)}
    return TableResult(
        spoken_code.grouped(spoken_code.tidy(typed), 4), place + 1, bool(unfinished), people, readings
    )
