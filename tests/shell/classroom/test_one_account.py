"""A table's code, its row, the charts and the CSV all say what its game's Tally says."""

import csv
import io
import json
import re

import pytest

from game import catalog
from game.core.formats.record import Record
from game.core.luck import Stream
from game.core.rules import Company
from game.core.tally import Reading
from game.core.thinking import conclude
from game.shell.classroom import class_game
from game.shell.classroom.results import filing, intake, report, table_result
from game.shell.classroom.results.register import Entry, Period, Register
from tests.desk.player import MemoryHost, MemoryStorage, Player
from tests.paths import CASES
from tests.repetition import repeats
from tests.shell.classroom.tables import class_of, result_code

SET_UPS = [(game, place) for game in catalog.GAMES for place in range(len(class_game.set_ups(game)))]
RELEASED = json.loads((CASES / "classes" / "first-release.json").read_bytes())
MOST_ACTIONS = 400


def stops(code, level):
    """One game as it stands at the start, at a few places on the way, and at the end."""
    match = catalog.open_record(class_game.record_for(code, 1, class_game.set_up_of(code).players))
    stream = Stream.named(code.seed, "pupils")
    for step in range(MOST_ACTIONS):
        if match.outcome():
            break
        if step in (0, 3 + code.seed % 9, 15 + code.seed % 23, 60 + code.seed):
            yield match
        thoughts = (
            match.game.think(match.view(seat), seat, level, Company(), stream) for seat in match.actors()
        )
        match.play(next(filter(None, map(conclude, thoughts))))
    yield match


def assert_one_account(code, match):
    tally, register, period = class_game.tally_of(code), Register(MemoryStorage({})), Period(code)
    filing.add(period, intake.entry(code, table_result.code_of(code, match)))
    assert "whole game" in filing.add(period, intake.entry(code, match.record().to_json()))
    register.keep(period)
    period, truth = register.get(code), tally.measure(match)
    (row,) = csv.DictReader(io.StringIO(report.csv(period)[1:]))
    *bars, by_round = report.pages(period)
    drawn = {
        each.name: (each.values[0], page) for page in bars for chart in page.charts for each in chart.series
    }
    charted = {key for comparison in tally.comparisons for key in comparison.figures}
    for key, figure in tally.figures.items():
        true, cell = truth[key], row[figure.name]
        if true is None or figure.words:
            assert cell == ("" if true is None else figure.words[int(true)]) and figure.name not in drawn
            continue
        if not figure.least <= true <= figure.most:
            value = figure.most if true > figure.most else figure.least
            assert cell == f"{'more' if true > value else 'less'} than {value}"
            assert key not in charted or any("off the scale" in note for note in drawn[figure.name][1].notes)
        else:
            value = float(cell)
            stated = re.search(r"to the nearest \$([\d,]+)", figure.name)
            assert value == pytest.approx(true, abs=int(stated[1].replace(",", "")) / 2 if stated else 1e-9)
        assert key not in charted or drawn[figure.name][0] == value
    unfinished, standing = not match.outcome(), report.standing(period, period.entries[1])
    assert (row["Finished"], "Unfinished" in standing) == ("No" if unfinished else "Yes", unfinished)
    assert standing.endswith(f"round {row[tally.figures['rounds'].name]}")
    course = list(tally.course.by_round(match))
    assert len(course) == truth["rounds"]
    line = [
        pair for chart in by_round.charts for pair in zip(chart.labels, chart.series[0].values, strict=True)
    ]
    assert [pair for pair in line if pair[1] is not None] == [
        (str(number), value)
        for number, value in enumerate(course[: report.MOST_ROUNDS], 1)
        if value is not None
    ]
    for page in (*bars, by_round):
        assert not page.charts or ("* Stopped before the end." in page.notes) == unfinished


@pytest.mark.parametrize("seeds", [range(4), *repeats(range(4, 24))], ids=["few", "many"])
@pytest.mark.parametrize(("game", "set_up"), SET_UPS)
def test_the_class_is_told_what_the_tally_counts(game, set_up, seeds):
    endings = set()
    for seed in seeds:
        code = class_of(game, seed=seed)._replace(set_up=set_up)
        for match in stops(code, "random" if seed % 2 else "easy"):
            assert_one_account(code, match)
            endings.add(bool(match.outcome()))
    assert endings == {False, True}


def test_a_course_that_is_cut_short_says_so():
    code = class_of("terraform")
    result = table_result.read(code, result_code(code, 1, 5))
    result = result._replace(readings=result.readings | {"rounds": Reading(60, 1)})
    period = Period(code, entries={1: Entry(result, course=(1,) * report.MOST_ROUNDS)})
    assert "The chart stops at round 60." in report.pages(period)[-1].notes
    assert report.standing(period, period.entries[1]).endswith("round more than 60")


def test_a_class_of_the_first_release_opens_whole_and_its_files_put_it_right():
    host, code = MemoryHost(), class_game.read("7NT-HNT-DYH")
    host.stored |= RELEASED["stored"]
    (stored,) = map(json.loads, RELEASED["stored"].values())
    teacher, register = Player(f"?teachers={code.text}", host=host), Register(host.storage)
    period = register.get(code)
    assert (period.label, period.pupils, period.made) == ("7B", 14, stored["made"])
    assert [
        {"table": table, "code": each.result.code, "names": list(each.names), "course": list(each.course)}
        for table, each in period.entries.items()
    ] == stored["tables"]
    assert teacher.reads("An earlier version counted tables 1, 2 and 5")

    tally = class_game.tally_of(code)
    for table, data in RELEASED["records"].items():
        teacher.app.open_file("game.json", json.dumps(data).encode())
        teacher.frame(400)
        teacher.frame(400)
        if teacher.host.screen == "class-problems":
            assert teacher.reads(f"Table {table} has a different result") and teacher.reads("use the new one")
            teacher.click("rival:0:new")
        entry, match = register.get(code).entries[int(table)], catalog.open_record(Record.from_data(data))
        assert {key: each.value for key, each in entry.result.readings.items()} == tally.measure(match)
        assert (entry.course, list(entry.names)) == (tuple(tally.course.by_round(match)), data["names"])
    assert list(register.get(code).entries) == [1, 2, 5]
    assert teacher.reads("An earlier version counted table 2")


def test_a_file_finds_its_renumbered_table_and_replaces_a_stale_course():
    code = class_game.read("7NT-HNT-DYH")
    true = intake.entry(code, json.dumps(RELEASED["records"]["1"]))
    period = Period(code, entries={5: true._replace(course=(99,), is_old=True)})
    filing.add(period, true)
    assert period.entries == {5: true}
    miscounted = true.result._replace(code="", readings=true.result.readings | {"carbon": Reading(99)})
    period.entries = {1: intake.entry(code, result_code(code, 1, 5)), 5: Entry(miscounted)}
    assert filing.add(period, true) == (5, true)
