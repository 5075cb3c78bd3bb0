"""Terraform, as the core and the list of games see it."""

from game.core.hint import adviser_in
from game.core.rules import Game
from game.terraform import bots
from game.terraform.rules.interface import TerraformRules
from game.terraform.words import names, story

GAME = Game(
    TerraformRules(), bots.choose, story.tell, names.seat_name, adviser_in("game.terraform.bots.advice")
)
