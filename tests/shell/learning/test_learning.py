"""Lessons and scenarios, by real clicks."""

import json

import pygame
import pytest

from game import catalog
from game.ui import theme
from tests.desk.hint_follower import lit
from tests.desk.learner import bringing, to_the_result
from tests.desk.player import Player
from tests.games import scenarios


@pytest.mark.parametrize(("game", "name"), scenarios.OURS)
def test_pressing_what_is_lit_earns_everything_and_it_is_remembered(game, name):
    player = Player(f"?game={game}&scenario={name}")
    to_the_result(player)
    assert player.reads("You know how to play" if name == catalog.LESSON else "^3 of 3 stars")
    later = Player(host=player.host)
    for key in ("help", f"help:{game}"):
        later.click(key)
    assert later.nodes[f"scenario:{name}"].name.endswith("Done" if name == catalog.LESSON else "3 of 3 stars")


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_step_that_shows_something_finds_it_on_the_table(game):
    seen = set()

    def watch(player):
        guide = player.app.sitting.guide
        if "guide:next" in player.nodes and (shows := guide.lesson.step.shows):
            assert any(key in player.nodes for key in shows), shows
            seen.add(shows)

    to_the_result(Player(f"?game={game}&scenario=lesson", watch=watch))
    assert seen


def test_a_wrong_move_in_a_lesson_is_answered_and_not_played():
    player = bringing(scenarios.lesson())
    player.click("buy")
    assert player.reads("press Next")
    player.click("guide:next")
    assert lit(player) == ["buy"]
    player.click("main")
    assert (player.nodes["toast"].name, player.actions) == ("Rolling comes next.", [])
    player.click("buy")
    player.click("buy")
    assert player.reads("press what is lit")
    player.click("main")
    assert player.actions == ["0 buy 1", "0 roll", "1 buy 1", "1 roll"]
    assert "That is all." in player.host.said
    assert not player.app.router.saves.newest_first()


def test_undo_in_a_lesson_goes_back_a_step():
    player = bringing(scenarios.lesson())
    for key in ("guide:next", "buy", "undo"):
        player.click(key)
    assert (player.actions, lit(player)) == ([], ["buy"])
    assert player.reads("^Buy one")


@pytest.mark.parametrize("answer", ["lesson:accept", "lesson:hide", "start"])
def test_the_lesson_is_offered_on_a_first_visit_only(answer):
    player = Player()
    player.click("play:market")
    player.click(answer)
    assert ("guide:skip" in player.nodes) == (answer == "lesson:accept")
    later = Player(host=player.host)
    later.click("play:market")
    assert "lesson:accept" not in later.nodes
    later.click("back")
    later.click("play:terraform")
    assert "lesson:accept" in later.nodes


def test_a_lesson_can_be_skipped_and_repeated():
    player = Player("?game=market&scenario=lesson")
    player.click("guide:skip")
    assert player.host.screen == "learn"
    player.click("scenario:lesson")
    assert player.host.address == "?game=market&scenario=lesson"
    to_the_result(player)
    player.click("again")
    assert player.reads("^Step 1 of")
    assert player.actions == []


def test_a_scenario_from_a_file_is_played_saved_and_scored_with_its_words_as_they_are():
    player = bringing(scenarios.goal(icon="../art/logo"))
    assert player.host.screen == "brief"
    assert player.reads(r"^Buy \{three\}, quickly\.$")
    player.click("go")
    player.click("hint")
    assert player.reads("Just buy")
    player.click("buy")
    later = Player(host=player.host)
    assert later.nodes["continue"].name == "Continue: Pollution Market, Shopping"
    for key in ("continue", "go", "buy", "buy"):
        later.click(key)
    assert len(later.actions) == 3
    later.pass_time(1_500)
    assert later.reads("^1 of 2 stars")
    assert later.reads("^Earned: Move thrice")
    assert later.reads("^Missed: Win")
    assert "continue" not in Player(host=player.host).nodes
    later.click("again")
    assert (later.host.screen, later.actions, later.match.record().seed) == ("brief", [], 1)


def test_a_failure_gets_advice_and_leaves_the_best_stars():
    game, name = next(each for each in scenarios.GOALS if each[0] == "drawdown")
    player = Player(f"?game={game}&scenario={name}")
    player.app.router.achievements.note_stars(game, name, 2)
    for _ in range(60):
        if player.host.screen != "result":
            player.click(next(key for key in ("go", "yes", "decline", "main") if key in player.nodes))
    assert player.reads("Not this time")
    assert player.reads(catalog.scenarios(game)[name].scenario["failure"].replace("**", "")[:30])
    assert player.stage.focused.key == "again"
    assert player.app.router.achievements.stars(game, name) == 2


def test_an_unknown_scenario_names_those_that_there_are():
    assert Player("?game=market&scenario=nope").reads("scenario must be one of lesson, ")


@pytest.mark.parametrize(
    "stored", ["", "[1]", '{"market/lesson": "x"}', json.dumps({"market/lesson": 10**9})]
)
def test_damaged_progress_does_no_harm(stored):
    player = Player()
    player.host.stored["learning"] = stored
    for key in ("help", "help:market"):
        player.click(key)
    assert player.host.screen == "learn"


def test_the_ring_goes_all_round_a_control_at_the_foot_of_the_table():
    player = bringing(scenarios.lesson(steps=[{"say": "Roll.", "play": "0 roll"}]))
    box = player.nodes["main"].box
    assert player.display.get_at((int(box.centre[0]), int(box.bottom + 2))) == pygame.Color(theme.GOLD)


def test_off_the_solutions_path_hint_says_how_to_get_back():
    player = bringing(scenarios.goal(solution=["0 roll"]))
    for key in ("go", "buy", "hint"):
        player.click(key)
    assert player.reads("For hints, undo")
    for key in ("undo", "hint"):
        player.click(key)
    assert lit(player) == ["main"]


def test_no_clock_runs_in_a_lesson():
    player = bringing({**scenarios.lesson(), "options": {"minutes": 4}, "clock": 2})
    player.host.said.clear()
    player.pass_time(5_000)
    assert ("clock" in player.nodes, player.host.said) == (False, [])


def test_a_change_of_language_leaves_no_hint_or_title_in_the_old_one():
    player = bringing(scenarios.goal())
    for key in ("go", "hint", "menu", "settings", "language:es"):
        player.click(key)
    assert player.reads("^Ajustes$")
    player.click("close")
    assert not player.reads("^Paused$")
    player.click("resume")
    assert not player.reads("Just buy")
