"""The browser's Back, Forward and reload."""

import json
import random

import pytest

from game import catalog
from game.core.formats.link import link_to
from game.core.formats.record import Record
from game.shell.navigation import trail
from tests.desk.learner import follow_the_light
from tests.desk.player import MemoryHost, Player

MARKET = "?game=market&seats=human,human&seed=7&minutes=off"
CLASS = "NP8-267-88V"


def walked(*keys, link=""):
    player = Player(link)
    player.settle()
    player.frame(500)
    for key in keys:
        player.click(next(each for each in player.nodes if each.startswith(key)))
    return player


def ways_up(player):
    screens = []
    while True:
        screens.append(
            "replay" if player.app.router.replaying and not player.stage.sheet else player.host.screen
        )
        if not player.host.places[1:]:
            return screens
        player.back()


def seen(player):
    player.settle()
    player.frame(500)
    return player.host.screen, player.host.address, [(key, node.value) for key, node in player.nodes.items()]


WALKS = {
    "settings home": ("", "settings"),
    "import saves home": ("", "saves", "import"),
    "join-code home": ("", "join"),
    "help setup home": ("", "play:market", "information"),
    "cards setup home": ("", "play:drawdown", "cards"),
    "help learn home": ("", "help", "help:terraform", "rules"),
    "settings menu table home": (MARKET, "buy", "menu", "settings"),
    "share debrief table home": (MARKET, "buy", "menu", "finish", "page:1", "share"),
    "replay debrief table home": (MARKET, "buy", "menu", "finish", "replay", "replay:step"),
    "replay home": (MARKET, "buy", "menu", "home", "saves", "replay:"),
    "brief table home": (f"?game=market&scenario={list(catalog.scenarios('market'))[1]}",),
    "classes teachers home": ("", "teachers", "classes"),
    "join home": (f"?class={CLASS}&lang=es",),
}


def walk(name):
    link, *keys = WALKS[name]
    return walked(*keys, link=link)


@pytest.mark.parametrize("name", WALKS)
def test_back_leads_up_as_far_as_home_and_forward_and_a_reload_return(name):
    player = walk(name)
    before = seen(player)
    assert ways_up(player) == name.split()
    for _ in name.split()[1:]:
        player.forward()
    assert seen(player) == before
    again = player.reloaded()
    assert seen(again) == before
    assert ways_up(again) == name.split()


def test_a_replay_that_a_reload_left_paused_says_so():
    assert walk("replay debrief table home").reloaded().reads("The table is paused.$")


def test_back_from_a_game_leads_to_continue_and_forward_to_the_game():
    player = walked("play:market", "start")
    position = player.match.position()
    player.back()
    assert "continue" in player.nodes
    player.forward()
    assert player.match.position() == position
    assert len([key for key in player.host.stored if key.startswith("game-")]) == 1


def test_forward_finds_a_game_whose_save_has_moved_since():
    player = walked("buy", link="?game=market&seats=human,human&seed=7").reloaded()
    player.pass_time(2_000)
    player.back()
    player.reloaded()
    player.forward()
    assert (player.host.screen, player.actions) == ("table", ["0 buy 1"])


def test_names_and_options_outlive_back_a_lesson_and_a_reload():
    player = walked("play:market", "seat:1:human", "add")
    player.rename(1, "Zoë")
    player.click("lesson:accept")
    player = player.reloaded()
    player.back()
    player = player.reloaded()
    player.click("start", settle=False)
    assert (player.match.names[1], player.match.seats[:2], len(player.match.seats)) == (
        "Zoë",
        ("human", "human"),
        5,
    )


@pytest.mark.parametrize(
    "game", ["market", *(pytest.param(game, marks=pytest.mark.long) for game in ("drawdown", "terraform"))]
)
def test_a_lesson_goes_on_from_each_step_after_back_or_a_reload(game):
    player, reached = walked(link=f"?game={game}&scenario=lesson"), 0
    while player.host.screen != "result":
        if (step := player.app.sitting.guide.lesson.number) > reached:
            reached, actions = step, player.actions
            if step % 2:
                player.back()
                player.forward()
            else:
                player = player.reloaded()
            player.settle()
            player.frame(500)
            assert (player.app.sitting.guide.lesson.number, player.actions) == (step, actions)
        follow_the_light(player)
    assert player.app.router.achievements.stars(game, "lesson") == 1
    assert not [key for key in player.host.stored if key.startswith("game-")]


def test_a_lesson_that_was_left_goes_on_when_chosen_again_until_it_is_started_again():
    player = walked("help", "help:terraform", "scenario:lesson", "guide:next")
    for keys, step in (((), "Step 2 of"), (("menu", "again"), "Step 1 of")):
        for key in keys:
            player.click(key)
        player.back()
        assert player.host.said == []
        player.click("scenario:lesson")
        assert player.reads(step)


def test_a_brief_that_was_read_stays_closed():
    player = walk("brief table home")
    player.click("go")
    assert player.reloaded().host.screen == "table"


def test_a_reload_keeps_the_deal_of_a_link_that_has_no_seed():
    player = walked(link="?game=terraform&seats=human,human")
    assert player.reloaded().match.record().seed == player.match.record().seed


def test_a_shared_game_that_was_only_looked_at_comes_back():
    player = walked(link=link_to("", Record("market", 2, 1, position={"turn": 0}, actions=("0 buy 1",))))
    player.back()
    player.forward()
    assert player.actions == ["0 buy 1"]


def test_forward_to_a_game_that_was_deleted_stays_at_home():
    player = walked("buy", link=MARKET)
    player.back()
    player.host.stored.clear()
    player.forward()
    assert (player.host.screen, len(player.host.places)) == ("home", 1)


def test_forward_opens_a_question_again_only_while_nothing_has_happened():
    player = walked("menu", "time", link=MARKET)
    player.back()
    player.forward()
    assert player.host.screen == "confirm"
    for _ in range(2):
        player.back()
    player.click("buy")
    for _ in range(2):
        player.forward()
    assert (player.host.screen, len(player.host.places)) == ("menu", 3)


def test_a_language_chosen_in_settings_replaces_that_of_the_address():
    player = walked("buy", "menu", "settings", "language:en", link=f"{MARKET}&scrubbers&lang=es")
    assert player.host.address == f"{MARKET}&scrubbers"
    assert player.reloaded().reads("^Settings$")


def test_a_kiosk_has_no_trail_and_follows_none():
    player = Player("?kiosk")
    player.app.visit("", trail.written(walked("teachers").host.places))
    player.frame()
    assert (player.host.screen, player.host.places) == ("attract", [])


@pytest.mark.parametrize("name", ["help setup home", "replay debrief table home", "join home"])
def test_a_trail_from_another_version_still_leads_somewhere(name):
    source, luck = walk(name).host, random.Random(name)
    for _ in range(6):
        places = json.loads(trail.written(source.places))["places"]
        place = luck.choice(places[1:])
        holder = place["state"] if place["state"] and luck.random() < 0.7 else place
        holder[luck.choice(list(holder))] = luck.choice([None, -1, 10**9, "x", [], [7], {"x": 1}])
        host = MemoryHost()
        host.stored.update(source.stored)
        player = Player(host=host)
        player.app.visit(source.address, json.dumps({"places": places}))
        player.pass_time(1_000)
        assert ways_up(player)[-1] == "home"
