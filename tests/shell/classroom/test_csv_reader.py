"""The class view's CSV comes back whole, however a spreadsheet has saved it."""

import csv
import io
import json
import random

import pytest

from game import i18n
from game.core.formats import spreadsheet
from game.core.formats.record import plain_name
from game.shell.classroom import class_game
from game.shell.classroom.results import csv_reader, report, table_result
from game.shell.classroom.results.register import Entry, Period, Register
from tests.desk.player import Player
from tests.paths import CASES
from tests.shell.classroom.tables import class_of, result_code

CLASSES = CASES / "classes"
CLASS, OTHER = class_of("market"), class_of("drawdown")


def entry(code, table, length, *names):
    return Entry(table_result.read(code, result_code(code, table, length)), names)


def period_of(label="Chemistry 9C 2026-27", names=("Zoë", "=1+1", 'Al; "Bo", 7')):
    entries = {1: entry(CLASS, 1, 5, *names), 2: entry(CLASS, 2, 5), 9: entry(CLASS, 1, 20, "007", "", "7B")}
    return Period(CLASS, label, entries=entries)


def cells_of(period):
    return list(csv.reader(io.StringIO(report.csv(period)[1:])))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def dropped_on(code, content, name="class.csv"):
    teacher = Player(f"?teachers={code.text}")
    teacher.app.open_file(name, content.encode() if isinstance(content, str) else content)
    teacher.frame(400)
    teacher.frame(400)
    return teacher


def kept(teacher, code=CLASS):
    period = Register(teacher.host.storage).get(code)
    return period.label, period.entries


def with_tables_as(rows, form):
    return [rows[0], *([*row[:3], form.format(int(row[3])), *row[4:]] for row in rows[1:])]


WAYS = {
    "commas": saved,
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "a separator line": lambda rows: "sep=;\r\n" + saved(rows, delimiter=";"),
    "Unicode text": lambda rows: saved(rows, delimiter="\t").encode("utf-16"),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "no apostrophes": lambda rows: saved([cell.removeprefix("'") for cell in row] for row in rows),
    "columns reversed": lambda rows: saved(["Chemistry 9C 2026-27", *row[::-1], ""] for row in rows),
    "title and total": lambda rows: saved(
        [["Chemistry 9C 2026-27"], [], *rows, ["Total", "", "", "12"], [""] * 9]
    ),
    "capital headings": lambda rows: saved([[f"{cell.upper()} " for cell in rows[0]], *rows[1:]]),
    "no headings": lambda rows: saved(rows[1:]),
    "a heading changed": lambda rows: saved([[*rows[0][:13], "Theirs", *rows[0][14:]], *rows[1:]]),
    "decimal commas": lambda rows: saved(with_tables_as(rows, "{},00"), delimiter=";"),
    "exponents": lambda rows: saved(with_tables_as(rows, "{:.2E}")),
    "one column": lambda rows: saved((line.split(";") for line in saved(rows).splitlines()), delimiter=";"),
}


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("way", WAYS)
def test_the_name_the_tables_and_their_names_come_back(way, language):
    period = period_of()
    with i18n.speaking(language):
        rows = cells_of(period)
    teacher = dropped_on(CLASS, WAYS[way](rows))
    assert kept(teacher) == (period.label, period.entries)
    assert (teacher.host.screen, teacher.host.said[-1]) == ("class-view", "3 tables are added.")


def test_any_name_comes_back_exactly_and_is_no_formula():
    luck = random.Random(1)
    parts = [*"''=+-@;;,\" 7/.#{", "may", "E1", "am", "true", "ñ", "Class", "Table", "Result code", "\uff1d"]
    period = period_of()
    for _ in range(300):
        label, *names = (plain_name("".join(luck.choices(parts, k=luck.randint(1, 4)))) for _ in range(4))
        period.label, period.entries = label, {1: period.entries[1]._replace(names=tuple(names))}
        (row,) = csv_reader.rows_in(report.csv(period)[1:])
        assert (row.label, *row.names[:3]) == (label, *names)
        assert not any(cell.startswith(tuple("=+-@\uff1d")) for cell in cells_of(period)[1])


def test_a_names_own_apostrophe_stays_when_a_spreadsheet_drops_ours():
    assert spreadsheet.as_typed(spreadsheet.as_text("'Iolani")[1:]) == "'Iolani"


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_first_releases_export_comes_back(language):
    (stored,) = map(json.loads, json.loads((CLASSES / "first-release.json").read_bytes())["stored"].values())
    code = class_game.read("7NT-HNT-DYH")
    label, entries = kept(dropped_on(code, (CLASSES / f"first-release-{language}.csv").read_bytes()), code)
    assert label == "7B"
    assert [(table, each.result.code, list(each.names)) for table, each in entries.items()] == [
        (row["table"], row["code"], row["names"]) for row in stored["tables"]
    ]


def test_an_older_encoding_gives_the_results_and_says_how_to_get_the_accented_names():
    period = period_of()
    with i18n.speaking("es"):
        text = saved(cells_of(period), delimiter=";")
    teacher = dropped_on(CLASS, text.encode("cp1252"))
    label, entries = kept(teacher)
    assert (label, list(entries), entries[1].names[:2]) == (period.label, [1, 2, 9], ("", "=1+1"))
    assert teacher.reads("Some names cannot be read. Save the sheet as “CSV UTF-8”")
    teacher.app.open_file("again.csv", text.encode())
    assert kept(teacher) == (period.label, period.entries)


def test_a_sheet_never_overwrites_the_names_that_are_here():
    teacher = dropped_on(CLASS, report.csv(period := period_of("7-1", ("李", "Bo", "Cy"))))
    teacher.app.open_file("spoilt.csv", report.csv(period_of("01-Jul", ("?", "Bo", "Cy"))).encode())
    assert kept(teacher) == (period.label, period.entries)


@pytest.mark.parametrize("headings", [0, 1], ids=["each with headings", "under one row of headings"])
def test_each_class_in_one_sheet_goes_to_its_own(headings):
    ours, theirs = period_of(), Period(OTHER, "7B", entries={3: entry(OTHER, 3, 5, "Ana", "Bo")})
    teacher = dropped_on(CLASS, saved(cells_of(ours) + cells_of(theirs)[headings:]))
    assert teacher.reads("1 row is from another class, “7B”")
    teacher.click(f"other-class:{OTHER.text}")
    assert teacher.host.screen == "class-view" and teacher.reads("Table 3 · Ana, Bo")
    assert [kept(teacher), kept(teacher, OTHER)] == [(each.label, each.entries) for each in (ours, theirs)]


def test_a_broken_row_is_named_and_the_others_are_added():
    rows = cells_of(period_of())
    rows[1][13], rows[2][13] = rows[1][13][:-1], ""
    teacher = dropped_on(CLASS, saved(rows))
    assert list(kept(teacher)[1]) == [9]
    for words in ("Row 2 of class.csv", "16 characters, not 15", "Row 3 of", "This row has no result code"):
        assert teacher.reads(words)


@pytest.mark.parametrize(
    ("name", "times", "cause"),
    [
        ("a.csv", 0, "no result codes"),
        ("a.csv", 350, "more than 1000 rows"),
        ("a.XLSX", 1, "Save it as “CSV"),
    ],
)
def test_what_is_no_use_is_named_and_changes_nothing(name, times, cause):
    head, *rows = cells_of(period_of())
    teacher = dropped_on(CLASS, saved([head, *rows * times]), name)
    assert teacher.reads(cause) and kept(teacher) == ("", {})


@pytest.mark.parametrize(
    "form",
    [
        "{}\n{}",
        "Result code\n{} {}",
        "Table,Result code\n1,{}\n2,{}\n3,",
        "Class;Table;Code\n7B;1;{}\n7B;2;{}",
    ],
)
def test_a_teachers_own_list_is_read(form):
    teacher = dropped_on(CLASS, form.format(*(result_code(CLASS, table, 5) for table in (1, 2))))
    assert (list(kept(teacher)[1]), teacher.host.screen) == ([1, 2], "class-view")
