"""The market's screens, in every size of window and text, in English and in a pseudo-language 35% longer."""

import json

import pytest

from game import i18n
from game.core.formats.record import Record
from game.market.content.editions import FIRST
from game.ui.controls import Pressable
from game.ui.layout import Stack, Widget
from game.ui.widgets import Text
from tests.desk.fit import (
    CHROMEBOOK,
    DISPLAYS,
    PHONE,
    assert_all_fits,
    assert_every_word_goes_through_gettext,
)
from tests.desk.player import Player


def press(player, key):
    """A small stall keeps the draft behind a tab."""
    if key == "post" and key not in player.nodes:
        player.click("tab:prices")
        player.click("tab:draft")
    player.click(key)


def tour_a_crowded_table(query, settings, **display):
    firms = [
        {"space": 24, "heading": "back", "allowances": 9, "pollution": 21, "money": 123_400},
        *[{}] * 4,
        {"finished": True, "allowances": 25},
    ]
    player = Player.continuing(
        ["human"] * 4 + ["normal"] * 2,
        query=query,
        settings=settings,
        options={"scrubbers": True},
        position={"turn": 0, "firms": firms},
        dice=(1, 2),
        **display,
    )
    offers = [key for seat in (1, 2, 3) for key in (f"firm:{seat}", "post")]
    deal = ["deal", "amount:10", "price:3000", "amount:2", "shake"]
    menu = ["menu", "log", "close", "home", "continue", "menu", "time", "yes"]
    for key in ["space:26", "bank", "buy", "main", "post", *offers, *deal, "firm:5", "close", *menu]:
        press(player, key)
    assert player.host.screen == "end"


def tour_a_game_against_bots(query, settings, **display):
    firms = [{"space": space, "pollution": load} for space, load in ((20, 12), (22, 7), (17, 8), (21, 11))]
    player = Player.continuing(
        ["human", "easy", "normal", "hard"],
        query=query,
        settings=settings,
        position={"turn": 0, "bank": 3, "firms": firms},
        dice=(3, 2),
        **display,
    )
    while player.host.screen != "end":
        press(player, "post" if "stall" in player.nodes else "buy")
        if player.host.screen != "end":
            player.click("main")


TOURS = pytest.mark.parametrize("tour", [tour_a_crowded_table, tour_a_game_against_bots])


@TOURS
@DISPLAYS
def test_nothing_is_clipped_or_overlaps(tour, size, ratio, language, text_scale):
    def watch(player):
        assert player.stage.scene.clipped == []
        if not getattr(player.stage.screen, "busy", False):
            assert_all_fits(player)
        if (size, text_scale) == (CHROMEBOOK, 1):
            assert player.stage.scene.shortened == []
            assert not ("table" in player.nodes and player.nodes["table"].overflow)

    tour(f"?lang={language}", json.dumps({"text_scale": text_scale}), size=size, ratio=ratio, watch=watch)


@pytest.mark.parametrize(
    ("size", "language", "text_scale"),
    [
        (CHROMEBOOK, "pseudo", 1),
        (PHONE, "pseudo", 1),
        pytest.param(CHROMEBOOK, "es", 1, marks=pytest.mark.long),
        *(pytest.param(size, "en", 2, marks=pytest.mark.long) for size in (PHONE, PHONE[::-1])),
    ],
)
def test_every_chance_card_fits(size, language, text_scale):
    player = Player(f"?lang={language}", size)
    player.stage.preferences.text_scale = text_scale
    for card in FIRST.cards:
        position = {"turn": 0, "deck": [card]}
        player.reopen(Record("market", 2, 1, position=position, dice=(2,)))
        player.frame()
        player.frame(400)
        player.click("main", settle=False)
        for wait in (800, 500, 300):
            player.frame(wait)
        title = i18n._(FIRST.cards[card].title)
        face = next(node.box for node in player.nodes.values() if title in node.name)
        assert face.y >= 0 and face.bottom <= min(size[1], player.nodes["board"].box.bottom) + 1
        assert player.stage.scene.clipped == []


@TOURS
def test_every_word_goes_through_gettext(tour, monkeypatch):
    assert_every_word_goes_through_gettext(tour, monkeypatch)


def test_the_pseudo_language_is_35_percent_longer_and_keeps_placeholders():
    i18n.use_language("pseudo")
    for sentence in ("Off", "Roll", "Buy {count} from **{firm}** at {price}"):
        assert len(i18n._(sentence)) >= 1.35 * len(sentence)
    assert i18n._("Pay **{price}**").startswith("Páy **{price}**")


def test_the_checks_notice_a_window_that_is_too_small():
    with pytest.raises(AssertionError):
        assert_all_fits(Player(size=(200, 300)))


@pytest.mark.parametrize(
    ("fault", "widget"),
    [("runs into", lambda key: Text(key)), ("lies over", lambda key: Pressable(key, key, print, Widget()))],
)
def test_the_checks_notice_two_things_in_one_place(fault, widget):
    player = Player()
    player.stage.screen.build = lambda: Stack(widget("one"), widget("other"))
    player.stage.refresh()
    player.frame()
    with pytest.raises(AssertionError, match=fault):
        assert_all_fits(player)


def test_long_names_are_shortened_on_a_panel_and_whole_for_a_screen_reader():
    names = tuple(letter * 16 for letter in "WMQOGD")
    player = Player.continuing(
        ["human"] * 6, names=names, position={"turn": 0}, dice=(4, 6), watch=assert_all_fits
    )
    assert set(player.stage.scene.shortened) == set(names)
    assert player.nodes["firm:0"].name.startswith("W" * 16)
    player.watch = lambda _player: None
    for key in ("main", "post", "deal", "shake", "menu", "time", "yes"):
        player.click(key)
        assert_all_fits(player)
