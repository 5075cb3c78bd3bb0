"""Plays Terraform's table by clicks."""

from game.core.luck import Stream
from game.core.rules import Company
from game.core.thinking import conclude
from game.terraform import bots
from game.terraform.rules import walks
from tests.desk.player import Player


def seated(seats, **fields):
    return Player.continuing(seats, game="terraform", **fields)


def take_a_turn(player):
    """Plays the card or the colour that a bot would, or walks as far as it can."""
    if player.stage.screen.is_curtained:
        player.click("main")
    seat = player.match.view().turn
    table = player.match.view(seat)
    _seat, verb, args = conclude(bots.choose(table, seat, "normal", Company(), Stream(len(player.actions))))
    if verb == "step":
        far = f"space:{walks.best_walk(table, seat).end}"
        player.click(f"space:{args[0]}" if player.nodes[far].refusal else far)
    elif verb == "colour":
        player.click(f"colour:{args[0]}")
    else:
        player.click(f"card:{table.beings[seat].hand.index(args[0])}")
        if verb == "play":
            player.click(f"{'being' if isinstance(args[1], int) else 'space'}:{args[1]}")
    player.click("main")
