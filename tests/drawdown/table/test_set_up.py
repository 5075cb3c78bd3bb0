"""Choosing a game of Drawdown, and the card browser."""

import pygame
import pytest

from game.drawdown.content.editions import FIRST
from game.drawdown.table.sheets.card_list import matching
from tests.desk.player import Player
from tests.drawdown.table.player import keys


def after(*presses):
    player = Player()
    for key in ("play:drawdown", *presses):
        player.click(key, settle=key != "start")
    return player


@pytest.mark.parametrize("set_up", FIRST.set_ups, ids=lambda each: "-".join(each.powers) or "solo")
def test_each_set_up_shows_its_level_and_starts(set_up):
    player = after("set-ups", f"set-up:{','.join(set_up.powers) or 'solo'}")
    assert player.nodes["set-ups"].name.startswith(f"Level: {set_up.level.title()}. {set_up.trees} trees")
    player.click("start", settle=False)
    table = player.match.view()
    assert tuple(power.name for power in table.powers) == (set_up.powers or ("china",))
    assert table.stocks["oceans"] == set_up.oceans


def test_seats_keep_their_powers_when_one_leaves_or_joins():
    player = after("seat:3:human", "remove:0", "remove:0", "add:china", "seat:2:easy")
    player.rename(1, "Table <2>")
    for key in ("short:True", "challenges", "harder:individual", "close"):
        player.click(key)
    player.click("start", settle=False)
    record = player.match.record()
    assert (record.seats, player.match.names) == (
        ("normal", "human", "easy"),
        ("Majority World", "Table <2>", "China"),
    )
    assert record.options["powers"] == ["majority", "us", "china"]
    assert (player.match.view().round, [len(power.challenges) for power in player.match.view().powers]) == (
        4,
        [1] * 3,
    )


def test_an_address_takes_its_seats_from_its_powers_or_says_why_not():
    assert Player("?game=drawdown&powers=us,europe").match.names == ("US", "Europe")
    assert Player("?game=drawdown&powers=us,europe&seats=human").reads(
        "one power for each of the 1 players, not 2"
    )


def test_the_game_credits_the_designers_and_says_that_it_is_unofficial():
    at_home = Player()
    at_home.click("credits")
    for player in (at_home, after("information")):
        assert player.reads("Matt Leacock and Matteo Menapace.*unofficial")


def test_the_browser_pages_through_every_card():
    player, seen = after("cards"), []
    while not player.nodes["next"].refusal:
        seen += keys(player, "card:")
        player.click("next")
    assert len({*seen, *keys(player, "card:")}) == 25 + 133 + 24 + 48 + 42


def test_the_browser_filters_by_deck_and_by_every_chosen_tag():
    player = after("cards", "deck:local", "tag:solar", "tag:energy")
    both = [card.id for card in FIRST.local.values() if {"solar", "energy"} <= set(card.tags)]
    assert keys(player, "card:") == [f"card:{card}" for card in both[:12]] != []
    assert all(
        max(FIRST.crises[card].relief_needs) >= ("society", 1)
        for card in matching(FIRST, "crises", "", ["society"])
    )


def test_the_browser_searches_titles_rules_and_notes_in_any_case_and_accent():
    player = after("cards", "search")
    player.send(pygame.TEXTINPUT, text=" EL NINO ")
    player.frame()
    assert player.nodes[keys(player, "card:")[0]].name.startswith("El Niño Year.")
    player.click(keys(player, "card:")[0])
    assert player.reads("^In the real world$")
    rolling = {card.id for card in FIRST.projects.values() if card.action.effects[0].do == "roll"}
    assert rolling <= set(matching(FIRST, "all", "roll.", []))
    assert "solar-factories" in matching(FIRST, "starting", "china panels", [])
    assert matching(FIRST, "all", "<b>{nothing}**", []) == []
