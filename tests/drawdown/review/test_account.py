"""One account of a game: the result, the debrief and a class's figures, against the printed positions."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

import pytest

from game import catalog
from game.core.formats.record import Record
from game.drawdown.content.editions import FIRST
from game.drawdown.review import recap, why_it_ended
from game.drawdown.review.class_tally import TALLY
from game.drawdown.review.debrief import debrief
from game.drawdown.review.history import history
from game.drawdown.rules import events
from game.drawdown.words import names
from tests.drawdown import tables
from tests.repetition import repeats

GOALS = ("nobody-left-behind", "built-to-last", "keep-1-5-alive", "fossil-free-promise", "fair-shares")
SINKS = ("trees", "oceans", "air_capture")


class Count(NamedTuple):
    by_seat: list
    waiting: int
    sinks: int
    sources: Counter

    @property
    def carbon(self):
        return sum(self.by_seat) + self.waiting


def count_of(position):
    each = [Counter(power["emissions"], dirty=power["dirty"]) for power in position["powers"]]
    sinks = sum(position[sink] for sink in SINKS)
    return Count([own.total() for own in each], position["recent"], sinks, sum(each, Counter()))


class Witness:
    """Plays a match, and knows it only by its printed positions. It reads no event."""

    def __init__(self, record):
        self.match = catalog.open_record(record)
        self.start = self.now = self.match.position()
        self.counts, self.counted = {}, set()
        """By round: the position at the last Done, or the latest one. The rounds that got so far."""
        self.cut = 0

    def play(self, action):
        before, table = self.now, self.match.view()
        self.match.play(action)
        self.now = self.match.position()
        number = before["round"]
        if action.verb == "done" and sum(not power.done for power in table.powers) == 1:
            self.counts[number] = count_of(before)
            if all(power.stocks["communities"] + power.shortfall < 12 for power in table.powers):
                self.counted.add(number)
        elif action.verb in ("use", "tuck", "keep", "decline"):
            old, new = count_of(before), count_of(self.now)
            self.cut += sum(old.by_seat) - sum(new.by_seat) + new.sinks - old.sinks
        if self.now["round"] not in self.counted:
            self.counts[self.now["round"]] = count_of(self.now)


def bot_game(number):
    """Mostly `random` bots, which are quick; `easy` ones reach Drawdown."""
    is_able = number % 3 == 0
    players = 1 + (number % 24 == 0 if is_able else number % 4)
    challenges = [GOALS[number % 5]] * (number % 2) + [list(FIRST.challenges)[number % 42]] * (
        number % 5 == 0
    )
    options = {"short": number % 7 > 0, "challenges": list(dict.fromkeys(challenges))}
    return Record(
        "drawdown", players, number, options=options, seats=("easy" if is_able else "random",) * players
    )


def charts_of(told):
    return {chart.title: chart for section in told.sections for chart in section.charts}


def findings_of(told):
    return " ".join(finding for section in told.sections for finding in section.findings)


def sheet_of(match):
    past = history(match)
    return " ".join([*why_it_ended.reasons(past, match.names), why_it_ended.advice(past)])


def figures(pattern, words):
    return [tuple(map(int, found.groups())) for found in re.finditer(pattern, words)]


def check_figures(witness):
    match, now, told = witness.match, witness.now, debrief(witness.match)
    counts, charts, findings = witness.counts, charts_of(told), findings_of(told)
    last, every = counts[now["round"]], [count_of(witness.start), *counts.values()]
    totals = {key: sum(power[key] for power in now["powers"]) for key in ("communities", "clean", "dirty")}
    measured, ending = dict(TALLY.measure(match)), tables.ending(match)
    assert measured.pop("ending") == (ending and ("drawdown", "heat", "communities", "time").index(ending))
    assert measured == totals | {
        "rounds": now["round"],
        "temperature": (12 + now["bands"]) / 10,
        "carbon": last.carbon,
        "sinks": last.sinks,
    }
    carbon, sinks, *waiting = (list(series.values) for series in charts["Carbon and sinks"].series)
    assert (carbon, sinks) == ([each.carbon for each in every], [each.sinks for each in every])
    assert (waiting or [[0] * len(every)]) == [[each.waiting for each in every]]
    assert list(TALLY.course.by_round(match)) == [None] * (witness.start["round"] - 1) + carbon[1:]
    assert charts["Warming"].series[0].values[-1] == measured["temperature"]
    assert (
        sum(series.values[-1] for series in charts["Communities in crisis"].series) == totals["communities"]
    )
    energy = [series.values[-1] for series in charts["Clean and dirty energy"].series]
    assert energy == [totals["clean"], totals["dirty"]]

    verb = "counted" if now["round"] in witness.counted else "stood at"
    assert f"Round {now['round']} {verb} {last.carbon} against {last.sinks}" in findings
    short = last.carbon - last.sinks + 1
    assert figures(r"You were (\d+) short", findings) == [(short,)] * (short > 0)
    done = [counts[number] for number in sorted(witness.counted)]
    emitted = [(sum(each),) for each in zip(*(count.by_seat for count in done), strict=True)]
    assert figures(r"emitted (\d+) carbon in all", findings) == emitted
    left = now["recent"] * (now["round"] in witness.counted)
    assert figures(r"After the Emissions count, (\d+) more", findings) == [(left,)] * (left > 0)
    fall = max(sum(before.by_seat) - sum(after.by_seat) for before, after in pairwise(every))
    assert figures(r"carbon fell by (\d+)", findings) == [(fall,)] * (fall > 0)
    assert ("For the first time" in findings) == any(count.sinks > count.carbon for count in done)
    check_whose(last, findings)
    if not (match.view().challenges or any(power.challenges for power in match.view().powers)):
        projects = history(match).projects
        assert projects["carbon"].total() + projects["sinks"].total() == witness.cut
    lines = [words for _about, words in recap.round_just_played(match)[:1]]
    assert lines == [f"{count.carbon} carbon met {count.sinks} sinks." for count in done[-1:]]


def check_whose(count, words):
    own = sum(count.by_seat)
    shared, all_waiting = own > 0 and count.waiting > 0, own == 0 and count.waiting > 0
    assert figures(r"(\d+) was your own and (\d+) was waiting", words) == [(own, count.waiting)] * shared
    assert figures(r"your own: all (\d+) was waiting", words) == [(count.waiting,)] * all_waiting


def check_result(witness):
    """Returns the kind of ending."""
    match, now, sheet = witness.match, witness.now, sheet_of(witness.match)
    ending, last = tables.ending(match), witness.counts[now["round"]]
    reached = [n for n in sorted(witness.counted) if witness.counts[n].sinks > witness.counts[n].carbon]
    assert not re.search(r"(was|added|from|with|lost:) 0\b", sheet)
    if reached or not sum(last.by_seat):
        assert not re.search("cuts more|largest source", sheet)
    for (largest,) in figures(r"largest source left was (\d+)", sheet):
        assert largest == max(last.sources.values())
    is_sudden = ending in ("heat", "communities")
    assert ("must also get through" in sheet) == (is_sudden and now["round"] in reached)
    denied = [number for number in reached if number < now["round"] or ending == "time"]
    said = " ".join(re.findall(r"Drawdown in rounds? (.*?), but missed", sheet))
    assert sorted(map(int, re.findall(r"\d", said))) == denied
    if ending == "communities":
        added = sum(count for (count,) in figures(r"(\d+) from ", sheet))
        helped = sum(count for (count,) in figures(r"helped (\d+) out", sheet))
        assert added - helped == max(power["communities"] for power in now["powers"])
        assert ("last blow was a shortage" in sheet) == (now["round"] not in witness.counted)
    else:
        assert figures(r"Round (\d) had (\d+) carbon\D+(\d+)", sheet) == [
            (now["round"], last.carbon, last.sinks)
        ]
        check_whose(last, sheet)
    if ending == "heat":
        tipped = isinstance(match.events()[-3], events.TrackMoved)
        assert ("because of a tipping point (Arctic ice)" if tipped else "because of carbon that no") in sheet
    for words in why_it_ended.verdict(history(match), match.names):
        assert words in findings_of(debrief(match))
    return ending, bool(reached)


@pytest.mark.parametrize("numbers", [range(200), *repeats(range(200, 700))], ids=str)
def test_every_figure_and_cause_is_true_of_hundreds_of_games_finished_and_not(numbers):
    kinds = set()
    for number in numbers:
        witness = Witness(bot_game(number))
        while not witness.match.outcome():
            witness.play(action := witness.match.bot_action())
            if action.verb == "discard" or (len(witness.match.steps) + number) % 17 == 0:
                check_figures(witness)
        check_figures(witness)
        kinds.add(check_result(witness))
    assert kinds >= {("drawdown", True), ("communities", False), *product(("heat", "time"), (False, True))}


def solo(**changes):
    """In the last round, with 6 trees and 4 oceans, and nothing of its own to emit."""
    emissions = dict.fromkeys(("transport", "industry", "agriculture", "extraction", "waste", "buildings"), 0)
    power = {"demand": 8, "clean": 8, "dirty": 0, "emissions": emissions} | changes.pop("power", {})
    return tables.start(power, **{"players": 1, "round": 6, "trees": 6, "oceans": 4, **changes})


def test_carbon_from_crises_and_tipping_points_is_not_the_player_s():
    match = solo(
        round=5, bands=1, trees=0, oceans=0, crises=["peat-fires"], tracks={"permafrost": 2}, dice=[3, 1, 1],
        decks={"crises": ["rising-seas", "empty-nets", "vanishing-bees"]},
    )  # fmt: skip
    tables.end_round(match)
    tables.keep(match)
    tables.end_round(match)
    sheet = sheet_of(match)
    assert (
        "None of that carbon was your own: all 6 was waiting carbon. "
        "That was released by a tipping point (Permafrost) and a crisis (Peat Fires)."
    ) in sheet
    assert "add sinks" in sheet
    assert "emitted 0 carbon in all" in findings_of(debrief(match))
    assert "which no power emitted, added 6 more" in findings_of(debrief(match))


def test_a_drawdown_lost_to_the_arctic_blames_the_arctic_even_when_a_crisis_tipped_it():
    match = solo(bands=7, cubes=1, recent=9, ignored=7, crises=["ice-free-summer"], tracks={"arctic": 2})
    tables.end_round(match)
    sheet = sheet_of(match)
    assert "because of a tipping point (Arctic ice). You had reached Drawdown" in sheet
    assert "Melting sea ice added 1 band" in sheet
    assert "watch the Arctic ice track" in sheet


def test_a_drawdown_lost_to_a_crisis_names_it_and_adds_up_the_communities():
    match = solo(power={"communities": 11, "resilience": {"social": 0}}, crises=["smoke-filled-skies"])
    tables.end_round(match)
    sheet = sheet_of(match)
    assert "The last blow was a crisis (Smoke-Filled Skies). You had reached Drawdown" in sheet
    assert "had 11 from the start and 2 from crises." in sheet
    assert "add resilience" in sheet


def test_a_challenge_s_unmet_goal_is_named_before_the_end_and_at_it():
    match = solo(power={"communities": 3}, options={"challenges": ["nobody-left-behind"]})
    assert "you must also meet the goal of Nobody Left Behind" in findings_of(debrief(match))
    tables.end_round(match)
    for words in (sheet_of(match), findings_of(debrief(match))):
        assert "You reached Drawdown in round 6, but missed the goal of Nobody Left Behind." in words


def test_a_global_project_is_credited_and_a_challenge_s_waiting_carbon_is_named():
    match = solo(power={"hand": ["marine-reserve"]}, projects=[{"card": "high-seas-treaty", "tucked": []}])
    tables.play(match, "0 tuck marine-reserve high-seas-treaty")
    chart = charts_of(debrief(match))["Projects that cut most carbon or added sinks"]
    assert (chart.labels, chart.series[0].values) == ((names.card(FIRST, "high-seas-treaty"),), (2,))
    assert "4 was waiting carbon. That was released by Flying Blind." in findings_of(
        debrief(tables.new(1, challenges=["flying-blind"]))
    )


def test_the_account_follows_an_undo_and_a_different_move():
    match = solo(power={"hand": ["marine-reserve"]}, projects=[{"card": "high-seas-treaty", "tucked": []}])
    tables.play(match, "0 tuck marine-reserve high-seas-treaty")
    assert TALLY.measure(match)["sinks"] == 12
    match.undo()
    tables.play(match, "0 tuck marine-reserve 0")
    assert TALLY.measure(match)["sinks"] == 10


def test_a_short_game_with_no_move_yet_has_its_first_round_on_the_class_chart():
    assert TALLY.course.by_round(tables.new(1, short=True)) == [None, None, None, 17]


@pytest.mark.parametrize("name", catalog.scenarios("drawdown"))
def test_a_lesson_or_scenario_played_any_way_has_a_true_account(name):
    scenario = catalog.scenarios("drawdown")[name]
    for seed in range(4):
        witness = Witness(replace(scenario, scenario={}, seed=seed, seats=("random",) * scenario.players))
        while not witness.match.outcome():
            witness.play(witness.match.bot_action())
        check_figures(witness)
        check_result(witness)
