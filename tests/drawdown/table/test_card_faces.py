"""No card is blank, whatever the window, the size of text and the strip above the table."""

import json
from itertools import product

import pygame
import pytest

from game import catalog
from game.drawdown.content.editions import FIRST
from game.drawdown.words import names
from game.ui import theme
from game.ui.geometry import window
from tests.desk.fit import CHROMEBOOK, PHONE, lines_of_text
from tests.desk.player import MemoryHost, Player
from tests.drawdown.table.player import keys, pick

QUICK = [(CHROMEBOOK, 2), (CHROMEBOOK, 1), (PHONE, 2)]
SIZES = (CHROMEBOOK, PHONE, PHONE[::-1], (1024, 700), (800, 400), (768, 1024))
DISPLAYS = [
    pytest.param(*display, marks=() if display in QUICK else pytest.mark.long)
    for display in product(SIZES, (1, 1.5, 2))
]
_MOST_BARE = 0.5
"""Of a card's rows of pixels. Stretched to a card's height, a lone name leaves nine tenths bare."""


def tab_to(player, key):
    player.stage.key("shift")  # any key shows the focus
    player.stage.set_focus(key)
    player.stage.refresh()
    player.frame(500)
    player.stage.hold("")
    player.stage.release()


def assert_is_readable(player, key):
    """It shows its name, and is not mostly bare paper."""
    rect = pygame.FRect([length * window.scale for length in player.nodes[key].visible_box()])
    words = " ".join(line.strip() for line, ink, _style in lines_of_text(player) if rect.contains(ink))
    assert names.card(FIRST, key.partition(":")[2]) in words
    face = pygame.Rect(rect.x + 0.4 * rect.w, rect.y + 6, 0.5 * rect.w, rect.h - 12)
    colours = [
        {tuple(player.display.get_at((x, y))) for x in range(face.left, face.right, 2)}
        for y in range(face.top, face.bottom, 3)
    ]
    bare = sum(row == {tuple(pygame.Color(theme.PAPER))} for row in colours)
    assert bare * 3 <= max(_MOST_BARE * rect.h, 44 * window.text_scale * window.scale), key


@pytest.mark.parametrize(("size", "text_scale"), DISPLAYS)
@pytest.mark.parametrize(
    "strip", ["lesson", "replay", pytest.param("before-the-storm", marks=pytest.mark.long)]
)
def test_every_card_in_the_hand_can_be_read(strip, size, text_scale):
    host, scenarios = MemoryHost(), catalog.scenarios("drawdown")
    host.stored["settings"] = json.dumps({"text_scale": text_scale})
    player = Player(host=host, size=size)
    if strip == "replay":
        player.app.router.replay(scenarios["lesson"])
    else:
        player.reopen(scenarios[strip])
    player.frame(500)
    player.settle()
    if "go" in player.nodes:
        player.click("go")
    hand = keys(player, "hand:")
    assert len(hand) > 2
    for key in hand:
        tab_to(player, key)
        assert_is_readable(player, key)
    pick(player, hand[1].partition(":")[2])
    assert_is_readable(player, hand[1])
