"""Rows as CSV that a spreadsheet opens right, and as they come back once it has saved them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

_BYTE_ORDER_MARK = "\ufeff"
"""The mark without which Excel reads accents wrongly."""
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]|[\t\r\n]")
_MONTHS = (
    "jan(uary)?|feb(ruary|rero)?|mar(ch|zo)?|apr(il)?|mayo?|jun(e|io)?|jul(y|io)?|aug(ust)?|ene(ro)?|abr(il)?|"
    "ago(sto)?|sep(t|tember|tiembre)?|oct(ober|ubre)?|nov(ember|iembre)?|dec(ember)?|dic(iembre)?"
)
_TRUTH = r"(true|false|verdadero|falso)\Z"
_PART_OF_A_VALUE = rf"[-+\d\s.,:/%()$€£¥]|(?<=\d)[et](?=[-+]?\d)|{_MONTHS}|de|[ap]\.? ?m|(?<=\s)[ap]\Z"
"""A piece of a number, a date or a time: 9E1, 5 de mayo, 9 p."""
_ERROR = r"#(n/[ad]|\S+[!?])\Z"
_NOT_KEPT_AS_TYPED = re.compile(rf"(?i)'|{_TRUTH}|{_ERROR}|(?=.*\d)({_PART_OF_A_VALUE})+\Z")
_GUARD = re.compile(rf"(?i)\A'(?=[\W\d_]|{_TRUTH}|({_MONTHS})\W*\d|(?=.*\d)({_PART_OF_A_VALUE})+\Z)")
"""The apostrophe that `as_text` adds. Any other first one is the name's own: 'Iolani."""
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even in a name.
_SECOND_CELL = r"(?='*[\s\"]*[-=+@])"


def as_text(typed: str) -> str:
    """What someone typed, after an apostrophe if a spreadsheet would change it."""
    plain = typed.strip()
    return f"'{plain}" if _NOT_KEPT_AS_TYPED.match(plain) else plain


def as_typed(cell: str) -> str:
    """A cell without the apostrophes that `as_text` and `to_csv` add, if a spreadsheet kept them."""
    return re.sub(f";'{_SECOND_CELL}", ";", _GUARD.sub("", cell.strip()))


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """The rows as CSV in which no text can run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_harmless, row) for row in rows)
    return _BYTE_ORDER_MARK + text.getvalue()


def _harmless(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return ("'" if _FORMULA.match(cell) else "") + re.sub(f";{_SECOND_CELL}", ";'", cell)


def readings(text: str) -> Iterator[Iterator[list[str]]]:
    """A CSV's rows, in each way that a spreadsheet may save them. A wrong way may raise csv.Error."""

    def rows(separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)

    yield from map(rows, ",;\t")
    # One that expects semicolons opens each line of ours as a single cell, and saves it so.
    yield csv.reader(";".join(row).rstrip(";") for row in rows(";"))
