"""Finish now and the debrief, by real clicks."""

import json
from dataclasses import replace
from functools import cache

import pygame
import pytest

from game import catalog
from game.core.formats.class_code import ClassCode
from game.shell.classroom import class_game
from game.shell.classroom.results import table_result
from tests.berries import example
from tests.desk.fit import CHROMEBOOK, PHONE, assert_all_fits, assert_every_word_goes_through_gettext
from tests.desk.legibility import Meter
from tests.desk.player import MemoryHost, Player
from tests.games.test_debriefs import figures, played
from tests.repetition import repeats

FULLEST = {"drawdown": (4, {}), "market": (6, {"scrubbers": True}), "terraform": (4, {})}
EACH_GAME = pytest.mark.parametrize("game", FULLEST)


@cache
def finished(game):
    players, options = FULLEST[game]
    return played(game, players, 3, **options).record()


def for_a_class(game):
    code = ClassCode(list(catalog.GAMES).index(game), 1, 0, 8, False, 5)
    return code, class_game.record_for(code, 7, 6)


def sitting_at(record, query="", settings=None, **display):
    host = MemoryHost()
    host.stored["settings"] = settings
    player = Player(query, host=host, **display)
    player.reopen(record)
    player.stage.screen.skip()
    player.settle()
    player.frame(400)
    return player


def open_debrief(player):
    for key in ("debrief",) if "debrief" in player.nodes else ("menu", "finish"):
        player.click(key)
    assert player.host.screen == "debrief"
    return player


@EACH_GAME
def test_finish_now_changes_nothing_and_the_game_can_be_continued(game):
    whole = finished(game)
    record = replace(whole, actions=whole.actions[:30], seats=("human",) * whole.players)
    player = sitting_at(record)
    before = player.match.position()
    open_debrief(player)
    assert player.reads("^Unfinished")
    player.click("back")
    assert (player.host.screen, player.match.position()) == ("table", before)
    open_debrief(player).click("home")
    player = Player(host=player.host)
    player.click("continue")
    assert (player.host.screen, player.match.position()) == ("table", before)


def test_the_market_s_clock_and_bots_wait_and_time_can_still_be_called():
    player = Player.continuing(["human", "normal", "normal"], clock=100, position={"turn": 0})
    player.click("main", settle=False)
    player.key(pygame.K_ESCAPE)
    player.frame(400)
    player.click("finish")
    clock, actions = player.app.sitting.clock, player.actions
    player.pass_time(150_000)
    assert (player.host.screen, player.app.sitting.clock, player.actions) == ("debrief", clock, actions)
    player.key(pygame.K_ESCAPE)
    assert (player.host.screen, player.app.sitting.clock) == ("table", clock)
    player.pass_time(2_000)
    assert player.app.sitting.clock == pytest.approx(clock - 2)
    for key in ("menu", "time", "yes", "debrief"):
        player.click(key)
    assert player.host.screen == "debrief"
    assert not player.reads("^Unfinished")


def test_the_result_leads_through_the_pages_to_the_replay_and_back():
    player = open_debrief(sitting_at(finished("market")))
    for words in ("Conservancy took", "by trading", "Under a fixed limit", "Source: US EPA", "Is it fair"):
        player.click("next")
        assert player.reads(words)
    assert "next" not in player.nodes
    player.click("replay")
    player.app.router.replaying.seek(len(player.actions))
    player.frame()
    player.settle()
    assert player.host.screen == "end"
    assert "debrief" not in player.nodes
    player.click("replay:leave")
    assert player.reads("Is it fair")
    player.click("back")
    assert player.host.screen == "end"


@EACH_GAME
@pytest.mark.parametrize("size", [CHROMEBOOK, PHONE])
def test_a_class_s_table_sees_its_code_without_scrolling(game, size):
    code, record = for_a_class(game)
    player = open_debrief(sitting_at(record, size=size))
    panel = player.nodes["result-code"]
    assert panel.name == "Table 7’s result code (unfinished)"
    assert panel.visible_box() == pytest.approx(panel.box)
    read_out = "".join(node.name for node in player.nodes.values() if node.parent is panel)
    letters = "".join(filter(str.isalnum, table_result.code_of(code, player.match)))
    assert letters in "".join(filter(str.isalnum, read_out))
    assert_all_fits(player)


@pytest.mark.parametrize(("size", "text_scale"), [(CHROMEBOOK, 1), (PHONE, 2)])
def test_a_class_s_result_leads_first_to_its_code(size, text_scale):
    record = replace(for_a_class("market")[1], actions=("table time",))
    player = sitting_at(record, settings=json.dumps({"text_scale": text_scale}), size=size)
    assert player.stage.focused.name == "Get your result code"
    assert player.stage.focused.visible_box().h >= 44
    player.key(pygame.K_RETURN)
    player.frame()
    assert player.nodes["result-code"].name == "Table 7’s result code"


def test_drawdown_s_result_sheet_has_the_debrief_s_figures():
    player = sitting_at(finished("drawdown"))
    carbon, sinks, *_waiting = figures(player.match, "Carbon and sinks")
    assert carbon[1:]
    for number in range(1, len(carbon)):
        assert player.reads(f"Round {number}: {carbon[number]} carbon, {sinks[number]} sinks")


def test_a_kiosk_offers_no_file_link_or_printout():
    assert "share" in open_debrief(sitting_at(finished("terraform"))).nodes
    player = Player("?kiosk")
    player.click_at(600, 200)
    player.reopen(finished("terraform"))
    player.settle()
    player.frame(400)
    assert not {"share", "print"} & set(open_debrief(player).nodes)
    assert_all_fits(player)


def test_a_scenario_has_no_finish_now():
    name = next(name for name in catalog.scenarios("market") if name != catalog.LESSON)
    player = sitting_at(catalog.scenarios("market")[name])
    player.click("close")
    player.click("menu")
    assert "again" in player.nodes
    assert "finish" not in player.nodes


def test_a_game_with_no_debrief_of_its_own_gets_a_plain_one():
    with example.installed():
        player = Player("?game=berries&seats=human,human&seed=1")
        player.settle()
        player.click("pick:3")
        player.key(pygame.K_ESCAPE)
        player.frame(400)
        player.click("finish")
        assert player.reads("The game so far")
        assert player.reads("Picker 1 picks")
        assert_all_fits(player)


def tour(query, settings, watch, games=tuple(FULLEST), names=False, **display):
    """Every page of a finished game with its tables of figures, and of a class's game not yet begun."""
    for game in games:
        whole = finished(game)
        whole = replace(whole, names=("W" * 16,) * whole.players if names else ())
        for record in (whole, for_a_class(game)[1]):
            player = open_debrief(sitting_at(record, query, settings, **display))
            player.watch = watch
            player.host.said.clear()
            player.frame()
            pages = [key for key in player.nodes if key.startswith("page:")]
            assert len(pages) >= 3
            for page in pages:
                player.click(page)
                assert player.nodes[page].selected
                for key in [key for key in player.nodes if key.startswith("figures:") and record is whole]:
                    player.click(key)


DISPLAYS = [
    (CHROMEBOOK, "pseudo", 1),
    (CHROMEBOOK, "es", 1),
    (CHROMEBOOK, "pseudo", 1.25),
    (CHROMEBOOK, "pseudo", 2),
    (PHONE, "en", 1),
    (PHONE, "pseudo", 1),
    (PHONE, "pseudo", 2),
    (PHONE[::-1], "en", 2),
    ((800, 400), "pseudo", 1),
    ((768, 1024), "pseudo", 1.5),
    ((1024, 700), "pseudo", 1),
    ((1280, 560), "en", 1),
    ((1920, 1080), "en", 1.5),
]


@pytest.mark.parametrize(
    ("size", "language", "text_scale"),
    [(CHROMEBOOK, "en", 1), *(pytest.param(*display, marks=pytest.mark.long) for display in DISPLAYS)],
    ids=str,
)
def test_nothing_is_clipped_or_overlaps(size, language, text_scale):
    is_plain, checked = (size, language, text_scale) == (CHROMEBOOK, "en", 1), [None]

    def watch(player):
        if checked[0] is not player.stage.scene:
            checked[0] = player.stage.scene
            assert_all_fits(player)
        if is_plain:
            assert player.stage.scene.shortened == []
            assert not any(node.overflow for key, node in player.nodes.items() if key.startswith("debrief:"))

    settings = json.dumps({"text_scale": text_scale})
    tour(f"?lang={language}", settings, watch, names=language == "pseudo", size=size)


def test_every_word_goes_through_gettext(monkeypatch):
    assert_every_word_goes_through_gettext(tour, monkeypatch)


@pytest.mark.parametrize(("contrast", "least"), [("normal", (4.5, 3)), *repeats(("high", (7, 4.5)))])
def test_every_line_of_text_has_enough_contrast(contrast, least):
    meter = Meter(*least)
    tour("?lang=en", json.dumps({"contrast": contrast}), meter, games=["market"])
    assert len(meter.measured) > 50
    assert not meter.faults
