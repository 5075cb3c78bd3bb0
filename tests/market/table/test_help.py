"""The market's help opens at what is happening, and a lesson's objection loses nothing."""

import pygame
import pytest

from game.core.formats.record import Record
from game.market.content.editions import FIRST
from game.market.table.sheets import help_pages
from tests.desk import hint_follower
from tests.desk.player import Player
from tests.paths import CASES


def seated(firm=None, dice=(1, 1), **fields):
    position = {"turn": 0, "firms": [firm or {}] * 2}
    return Player.continuing(["human"] * 2, position=position, dice=dice, **fields)


def opened(player, *keys):
    for key in keys:
        player.click(key, settle=False)
    (page,) = (
        page for index, page in enumerate(help_pages.pages(FIRST)) if player.nodes[f"page:{index}"].selected
    )
    return page.title


def test_the_information_sheet_comes_first():
    assert opened(seated({"space": 22}), "information") == "Why trade pollution?"


@pytest.mark.parametrize(
    ("firm", "fields", "title"),
    [
        ({}, {}, "How to play"),
        ({"space": 3}, {}, "Trading"),
        ({"space": 20}, {}, "The finish"),
        ({"space": 15, "heading": "back"}, {}, "The finish"),
        ({}, {"options": {"scrubbers": True}}, "Scrubbers"),
    ],
)
def test_help_opens_at_the_present_situation(firm, fields, title):
    player = seated(firm, **fields)
    player.click("main")
    assert opened(player, "rules") == title


def test_help_is_about_the_spaces_while_a_pawn_walks_or_a_space_is_explained():
    player = seated()
    player.click("main", settle=False)
    while not player.stage.screen.shown.firms[0].space:
        player.frame(100)
    assert opened(player, "rules") == "The spaces"
    player.key(pygame.K_ESCAPE)
    player.settle()
    player.frame(400)
    assert opened(player, "space:5", "rules") == "The spaces"


def test_the_helps_figures_are_written_as_the_present_language_writes_them():
    for language, dollars in (("en", r"\$15,000"), ("es", r"\$15\s000"), ("en", r"\$15,000")):
        player = seated(query=f"?lang={language}")
        opened(player, "information")
        player.click("page:1")
        assert player.reads(f"(firm with|eléctrica con) {dollars}")


def test_the_final_scores_lead_to_the_page_on_scoring():
    player = seated()
    for key in ("menu", "time", "yes"):
        player.click(key)
    assert opened(player, "rules") == "The finish"


def test_on_a_phone_undo_takes_the_buttons_place_and_the_menu_still_leads_to_help():
    player = seated(size=(360, 640))
    player.click("buy")
    assert "undo" in player.nodes
    assert opened(player, "menu", "help") == "How to play"


def test_a_scenario_opens_help_at_its_situation_before_any_move():
    player = Player("game=market&scenario=get-covered")
    player.click("go")
    assert opened(player, "rules") == "Trading"


def test_a_wrong_offer_in_the_lesson_is_answered_and_the_draft_stays_in_view():
    player = Player("game=market&scenario=lesson", (360, 640))
    player.settle()
    while "price:down" not in hint_follower.lit(player):
        player.click("guide:next" if "guide:next" in player.nodes else hint_follower.lit(player)[0])
    before = player.actions
    player.click("post")
    assert player.actions == before
    assert player.nodes["toast"].name.startswith("Nearly!")
    assert hint_follower.lit(player) == ["price:down"]


def test_an_offer_made_while_the_game_is_being_saved_is_played_and_answered():
    position = {"turn": 0, "firms": [{"pollution": 11}, {"pollution": 2}]}
    player = Player.continuing(["human", "normal"], position=position, dice=(4, 6))
    player.click("main")
    player.host.storage.writing = True
    player.click("post", settle=False)
    player.host.storage.writing = False
    player.settle()
    offered = player.actions.index("0 bid 1 1800")
    assert player.actions[offered + 1] == "1 take 0 1"


def lesson_by_its_lights(player):
    """What the lesson said, to its result."""
    for _press in range(60):
        player.settle()
        if player.stage.screen is not player.app.sitting.screen:
            return " ".join(player.host.said)
        player.click("guide:next" if "guide:next" in player.nodes else hint_follower.lit(player)[0])
    raise AssertionError("The lesson did not end")


def test_the_lesson_teaches_the_cap_and_cut_and_its_figures_are_the_games():
    player = Player("game=market&scenario=lesson")
    said = lesson_by_its_lights(player)
    assert "is the cap" in said and "Ember Co. pays $700 to cut 1 pollution." in said
    assert "your next is $2,800" in said and player.match.view().firms[0].scrub_prices[0] == 2_800
    assert player.match.outcome().winners == (0,)


def test_an_exported_lesson_without_scrubbers_still_plays_to_its_end():
    exported = CASES / "lessons" / "market-without-scrubbers.json"
    player = Player()
    player.reopen(Record.from_json(exported.read_text(encoding="utf-8")))
    assert "sells 2 allowances" in lesson_by_its_lights(player)
    assert player.match.outcome().winners == (0,)
