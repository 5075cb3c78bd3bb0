"""Help opens at what is happening now, and a lesson's light and coaching agree with it."""

import json

import pytest

from game.drawdown.content.editions import FIRST
from game.drawdown.rules import events
from game.drawdown.table.sheets import help_pages
from tests.desk import hint_follower
from tests.desk.fit import DISPLAYS, checking
from tests.desk.player import Player

LOCAL = {"stage": "local", "bands": 1, "crises": ["budget-cuts"], "powers": [{"demand": 13}]}


def solo(**fields):
    player = Player.continuing(["human"], game="drawdown", **fields)
    player.settle()
    return player


def page_of_help(player):
    for key in ("menu", "help"):
        player.click(key, settle=False)
    (title,) = (node.name for key, node in player.nodes.items() if key.startswith("page:") and node.selected)
    player.stage.close_all()
    player.frame(400)  # or the next press would count as a double one
    return title


def test_help_begins_at_the_goal_and_then_follows_the_stage():
    player = solo()
    assert page_of_help(player) == "The goal"
    player.click(f"offer:{player.match.view().offered[0]}")
    player.click("main")
    assert page_of_help(player) == "Playing cards"


@pytest.mark.parametrize("size", [(1366, 600), (360, 640)])
def test_help_can_be_opened_at_each_moment_of_the_automatic_stages(size):
    player = solo(position=LOCAL, dice=(1,) * 8, size=size)
    screen, pages = player.stage.screen, {}
    player.click("main")
    player.click("yes", settle=False)
    while screen.busy:
        model = screen.model()
        if model.shows_automatic_stage and type(model.spotlight.cause) not in pages:
            pages[type(model.spotlight.cause)] = page_of_help(player)
        player.frame(600)
    causes = events.FellShort, events.Absorbed, events.PlanetRolled, events.Struck
    assert [pages[cause] for cause in causes] == ["A round", "Heat", "Heat", "Crises"]
    assert screen.model().power.owed
    assert page_of_help(player) == "Crises"
    player.click(f"lose:{screen.model().power.hand[0]}")
    player.click("main")
    assert screen.model().offers_projects
    assert page_of_help(player) == "Teamwork"


def test_a_lesson_leads_out_of_the_wrong_projects_question_and_gives_no_other_advice():
    player = Player("game=drawdown&scenario=lesson")
    player.settle()
    for key in ("guide:next", "use:0"):
        player.click(key)
    assert hint_follower.lit(player) == ["close"]
    player.click("close")
    assert hint_follower.lit(player) == ["use:1"]
    assert not player.reads("Pick a card from your hand")


@DISPLAYS
def test_every_page_fits(size, ratio, language, text_scale):
    display = {"size": size, "ratio": ratio, "settings": json.dumps({"text_scale": text_scale})}
    player = solo(query=f"?lang={language}", **display)
    for key in ("menu", "help"):
        player.click(key)
    player.watch = checking(size, text_scale, language)
    for page in range(len(help_pages.pages(FIRST))):
        player.click(f"page:{page}")
        assert f"help:{page}" in player.nodes
