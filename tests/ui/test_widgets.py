"""The kit's widgets on their own: strips, summaries, and sheets in the least room."""

import json

import pygame
import pytest

from game.i18n import _
from game.ui import controls
from game.ui.dialog import Dialog
from game.ui.help import panels
from game.ui.layout import Column, Fixed, Grid, Row, Scroll, Sized, Strip, Widget
from game.ui.screen import Screen
from game.ui.widgets import Summary, Text
from tests.desk.fit import PHONE, assert_all_fits, lines_of_text
from tests.desk.player import MemoryHost, Player


def showing(build, size=PHONE, language="en", text_scale=1):
    host = MemoryHost()
    host.stored["settings"] = json.dumps({"text_scale": text_scale})
    player = Player(f"?lang={language}", size, host=host)
    screen = Screen()
    screen.build = build
    player.stage.show(screen)
    player.frame()
    return player


@pytest.fixture
def hand():
    """Nine cards in a strip, far down a page that scrolls."""

    def card(number):
        return Fixed(controls.button(f"card:{number}", str(number), lambda: pressed.append(number)), 100)

    def build():
        strip = Strip("hand", "Hand", Row(*map(card, range(9))))
        return Scroll("page", "Page", Column(Sized(Widget(), height=500), strip, Sized(Widget(), height=500)))

    pressed = []
    player = showing(build)
    player.pressed = pressed
    return player


@pytest.mark.parametrize("key", [pygame.K_TAB, pygame.K_RIGHT])
def test_the_keyboard_brings_each_card_of_a_strip_into_view(hand, key):
    for number in range(1, 9):
        hand.key(key)
        card = hand.stage.focused
        assert card.key == f"card:{number}"
        assert card.visible_box() == pytest.approx(card.box)
        assert_all_fits(hand)


@pytest.mark.parametrize(("to", "offsets"), [((100, 515), (150, 0)), ((245, 420), (0, 100))])
def test_a_drag_moves_the_strip_or_the_page_and_presses_nothing(hand, to, offsets):
    hand.send(pygame.MOUSEBUTTONDOWN, pos=(250, 520), button=pygame.BUTTON_LEFT)
    hand.send(pygame.MOUSEMOTION, pos=to)
    hand.send(pygame.MOUSEBUTTONUP, pos=to, button=pygame.BUTTON_LEFT)
    hand.frame()
    assert (hand.nodes["hand"].offset, hand.nodes["page"].offset) == offsets
    assert hand.pressed == []
    hand.click("card:8")
    assert hand.pressed == [8]


def test_the_wheel_turns_a_strip_to_its_end_and_then_the_page(hand, monkeypatch):
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: (250, 520))
    while not hand.nodes["page"].offset:
        hand.send(pygame.MOUSEWHEEL, x=0, y=-1)
        hand.frame()
    assert hand.nodes["hand"].offset == hand.nodes["hand"].overflow > 0


def test_a_summary_is_read_and_takes_no_room():
    player = showing(lambda: Column(Summary("Round 2."), Text("Seen")))
    summary, seen = player.nodes.values()
    assert (summary.role, summary.name, seen.box.y) == ("summary", "Round 2.", 0)


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1], (320, 256)])
@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_a_full_sheet_and_a_notice_fit_with_the_largest_text(size, language):
    def body():
        labels = dict(enumerate([_("As the device"), _("Normal"), _("Reduced"), _("Settings")]))
        step = controls.StepperButton(_("Normal"), print)
        page = Column(
            panels((Widget(), _("What has happened"), _("The saved game cannot be opened"))),
            controls.stepper("count", "12", _("Settings"), step, step),
            Row(
                controls.Field("name", "Name", "", print, 12).growing(),
                controls.icon_button("x", "x", "X", print),
            ),
        )
        return Column(
            controls.choice("tabs", "Tabs", labels, 0, print), Scroll("page", "Page", page).growing()
        )

    def footer():
        return Grid([controls.button(key, _("Back to the game"), print, symbol="play") for key in "ab"])

    player = showing(Widget, size, language, 2)
    player.stage.open(Dialog("sheet", _("The saved game cannot be opened"), body, footer=footer))
    player.frame(400)
    assert_all_fits(player)
    assert all(node.box.h >= 120 for node in player.nodes.values() if node.overflow)
    player.stage.notify(_("This device is not saving settings. They last until the game is closed."))
    player.frame()
    assert_all_fits(player)


def test_the_focus_stays_in_view_through_a_rotation_but_lets_a_person_scroll_away(hand):
    for _card in range(8):
        hand.key(pygame.K_TAB)
    for size in (PHONE[::-1], PHONE):
        hand.resize(size)
        hand.frame()
        assert hand.stage.focused.key == "card:8"
        assert hand.stage.focused.visible_box() == pytest.approx(hand.stage.focused.box)
    hand.stage.scroll("hand", 0)
    hand.frame()
    assert hand.nodes["hand"].offset == 0


def test_a_toast_keeps_clear_of_the_focus_and_waits_to_be_read():
    def shown():
        return {words: rect for words, rect, _style in lines_of_text(player)}

    player = showing(lambda: Column(Sized(Widget(), height=60), controls.button("one", "Under it", print)))
    player.key(pygame.K_TAB)
    player.stage.notify("Read me")
    player.pass_time(60_000)
    assert shown()["Read me"].top > shown()["Under it"].bottom
    assert player.wait is None
    player.key(pygame.K_ESCAPE)
    assert "Read me" not in shown()
