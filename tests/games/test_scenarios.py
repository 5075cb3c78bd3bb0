"""Every scenario can be won, and seldom is by doing nothing or by chance. Faulty ones are refused."""

import json
import re

import pytest

from game import catalog
from game.core.errors import BadRecord
from game.core.formats.link import link_to
from game.core.formats.record import Record
from game.core.luck import Stream
from game.core.random_bot import pick
from game.core.reading import read_record
from game.resources import resource
from tests.games.scenarios import EACH_GOAL, GOALS, OURS, TABLE, goal, lesson

IDLE_VERBS = ("done", "pass", "roll", "decline", "discard")
MOST_ACTIONS = 1_500
# A child who is reading to learn.
WORDS_A_MINUTE, SECONDS_A_MOVE = 140, 6


def play_out(game, name, choose):
    attempt = catalog.attempt(match := catalog.open_record(catalog.scenarios(game)[name]))
    for _ in range(MOST_ACTIONS):
        if attempt.has_stopped:
            return attempt
        bots = match.bot_action()
        match.play(*((bots,) if bots else choose(attempt)))
    raise AssertionError("It never stopped")


def own_actions(attempt):
    return [action for action in attempt.match.legal() if action.seat == attempt.seat]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_game_has_a_lesson_first_and_four_scenarios(game):
    first, *others = catalog.scenarios(game)
    assert first == catalog.LESSON
    assert len(others) >= 4


@pytest.mark.parametrize(("game", "name"), OURS)
def test_ours_are_whole(game, name):
    record = catalog.scenarios(game)[name]
    scenario = catalog.attempt(catalog.open_record(record)).scenario
    assert re.fullmatch("[a-z0-9-]+", name)
    assert (record.game, record.actions) == (game, ())
    assert record.edition
    assert resource("assets", "icons", f"{scenario.icon}.svg").is_file()
    assert scenario.is_lesson == (name == catalog.LESSON)
    if not scenario.is_lesson:
        assert 3 <= scenario.minutes <= 6
        assert len(scenario.stars) == 3
        assert all((scenario.story, scenario.tip, scenario.failure, scenario.until, scenario.solution))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_lesson_fits_four_minutes_in_short_steps(game):
    steps = catalog.attempt(catalog.open_record(catalog.scenarios(game)[catalog.LESSON])).scenario.steps
    words, moves = sum(len(step.words.split()) for step in steps), sum(bool(step.move) for step in steps)
    assert words / WORDS_A_MINUTE + moves * SECONDS_A_MOVE / 60 <= 4
    assert all(len(re.findall(r"[.!?](?:\*\*)?(?: |$)", step.words)) <= 2 for step in steps)
    assert all(step.otherwise for step in steps if step.move)


@EACH_GOAL
def test_the_solution_earns_every_star(game, name):
    def follow(attempt):
        move = attempt.next_in_solution()
        assert move
        return move

    assert play_out(game, name, follow).earned() == [True] * 3


@EACH_GOAL
def test_doing_nothing_earns_none(game, name):
    def idle(attempt):
        own = own_actions(attempt)
        return (next((action for verb in IDLE_VERBS for action in own if action.verb == verb), own[0]),)

    assert not any(play_out(game, name, idle).earned())


@pytest.mark.parametrize(
    ("game", "name", "tries", "most"),
    [
        *((*each, 10, 3) for each in GOALS),
        *(pytest.param(*each, 200, 30, marks=pytest.mark.long) for each in GOALS),
    ],
)
def test_playing_at_random_seldom_earns_one(game, name, tries, most):
    stream = Stream.named(0, "aimless")
    attempts = (play_out(game, name, lambda each: (pick(own_actions(each), stream),)) for _ in range(tries))
    assert sum(any(attempt.earned()) for attempt in attempts) <= most


def opened(data, *actions):
    return catalog.attempt(catalog.open_record(Record.from_data({**data, "actions": list(actions)})))


def test_it_stops_at_its_condition_and_the_first_star_guards_the_others():
    stars = [{"for": "Never", "when": ["moves > 1", "moves < 2"]}, {"for": "Always", "when": ["moves >= 0"]}]
    assert not opened(goal(), "0 buy 1", "0 buy 1").has_stopped
    done = opened(goal(), *["0 buy 1"] * 3)
    assert (done.has_stopped, done.earned()) == (True, [True, False])
    assert opened(goal(stars=stars), *["0 buy 1"] * 3).earned() == [False, False]


def test_the_solution_is_followed_only_while_the_person_is_on_its_path():
    data = goal(solution=["0 buy 1, 0 buy 2", "0 roll"])
    assert [list(map(str, opened(data, *played).next_in_solution())) for played in
        ([], ["0 buy 1"], ["0 buy 1", "0 buy 2"], ["0 buy 2"])
    ] == [["0 buy 1", "0 buy 2"], ["0 buy 2"], ["0 roll"], []]  # fmt: skip


def test_its_words_lose_control_characters_and_keep_accents_and_emoji():
    assert opened(goal(title="Cafe\u0301\n\x00 👨\u200d💻")).scenario.title == "Café 👨\u200d💻"


def test_a_scenario_survives_a_file_and_a_link_with_its_capitals():
    record = Record.from_data(goal())
    assert read_record(record.to_json()) == read_record(link_to("https://school.example/", record)) == record
    assert json.loads(record.to_json())["scenario"]["title"] == "Shopping"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({**TABLE, "scenario": []}, "scenario must be an object"),
        (goal(titel="x"), "The nearest is “title”"),
        (goal(title=" "), "scenario.title must have 1 to 1000 characters"),
        (goal(goal=3), "scenario.goal must be text"),
        (goal(stars=[]), "scenario.stars must have 1 to 3 entries, not 0"),
        (goal(stars=[{"for": "x"}]), "scenario.stars[0].when must have 1 to"),
        (goal(until=["moves"]), "scenario.until[0] must be a measure, a comparison and a number"),
        (goal(until=["luck > 3"]), "scenario.until[0] must be one of won, moves"),
        (goal(solution=["buy"]), "scenario.solution[0]: "),
        ({**goal(), "seats": ["human", "human"]}, "exactly one human"),
        (lesson(until=[]), "scenario has no field"),
        (lesson(steps=[{"say": "x", "play": "0 pass"}]), 'Action 1, "0 pass", is refused'),
        (lesson(steps=[{"say": "x", "play": "0 roll, 1 roll"}]), "steps[0].play has a move that is not the"),
        (lesson(steps=[{"say": "x", "then": "0 roll"}]), "scenario.steps[0].then needs a “play”"),
        ({**lesson(), "actions": ["0 roll"]}, "not those of its lesson"),
    ],
)
def test_a_faulty_one_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        catalog.open_record(Record.from_data(data))
