"""Plays Drawdown's table by clicks."""

from game.core.luck import Stream
from game.core.rules import Company
from game.core.thinking import conclude
from game.drawdown.bots import choosing
from tests.desk.player import Player


def seated(seats, **fields):
    return Player.continuing(seats, game="drawdown", **fields)


def keys(player, start):
    return [key for key in player.nodes if key.startswith(start)]


def pick(player, card):
    """Selects a card of the hand, turning to it if need be."""
    while "hand-earlier" in player.nodes and f"hand:{card}" not in player.nodes:
        player.click("hand-earlier")
    while f"hand:{card}" not in player.nodes:
        player.click("hand-later")
    player.click(f"hand:{card}")


def press_out(player, action):
    """Makes the presses that play this action, in a window of any size."""
    seat, verb, args = action
    player.click(f"power:{seat}")
    if verb in ("cover", "tuck"):
        pick(player, args[0])
        if isinstance(args[1], int) and f"verb:{verb}" in player.nodes:
            player.click(f"verb:{verb}")
        _reach(player, f"{verb}:{args[1]}", args[1])
    elif verb == "use":
        fronts = [stack[:1] for stack in player.match.view().powers[seat].stacks]
        _reach(player, f"use:{fronts.index(args[:1]) if args[:1] in fronts else args[0]}", args[0])
    elif verb == "decline":
        player.click("decline")
    else:
        if args:
            player.click(f"{'offer' if verb == 'keep' else 'lose'}:{args[0]}")
        player.click("main")
    while player.host.screen == "question":
        player.click(next(key for word in args[1:] if (key := f"answer:{word}") in player.nodes))
    if player.host.screen == "confirm":
        player.click("yes")


def _reach(player, key, card):
    """Presses a button that may be in the sheet of a shared card."""
    if key not in player.nodes:
        is_crisis = any(each.card == card for each in player.match.view().crises)
        player.click("crisis" if is_crisis else "project" if "project" in player.nodes else f"project:{card}")
    player.click(key)


def play_like_a_bot(player, level="normal", rounds=99):
    """Every person does what a bot would, by clicks. Returns the actions that they meant."""
    meant, last_round = [], player.match.view().round + rounds
    while player.host.screen != "end" and player.match.view().round < last_round:
        table, stream = player.match.view(), Stream(len(player.actions))
        for seat in player.stage.screen.model().people_to_act:
            if action := conclude(choosing.choose(table, seat, level, Company(), stream)):
                break
        else:
            action = next(each for each in player.match.legal() if each.verb == "done" and each.seat == seat)
        meant.append(action)
        press_out(player, action)
    return meant
