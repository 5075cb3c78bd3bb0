"""Plays lessons and scenarios by pressing only what is lit."""

import json

from tests.desk.hint_follower import lit
from tests.desk.player import Player

MOST_PRESSES = 200


def bringing(data, **display):
    player = Player(**display)
    player.app.open_file("mine.json", json.dumps(data).encode())
    player.frame()
    player.settle()
    player.frame(400)
    return player


def to_the_result(player):
    if "go" in player.nodes:
        player.click("go")
    player.settle()
    player.frame(400)
    for _ in range(MOST_PRESSES):
        if player.host.screen == "result":
            return
        follow_the_light(player)
    raise AssertionError("It never ended")


def follow_the_light(player, settle=True):
    """One press."""
    if player.app.sitting.guide.is_over:
        player.frame(500)
    elif "guide:next" in player.nodes:
        player.click("guide:next", settle)
    elif keys := lit(player):
        assert player.nodes[keys[0]].visible_box().h, f"{keys[0]} is out of view"
        player.click(keys[0], settle)
    else:
        player.click("hint", settle)
