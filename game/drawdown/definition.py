"""Drawdown, as the core and the list of games see it."""

from game.core.hint import adviser_in
from game.core.rules import Game
from game.drawdown import bots
from game.drawdown.rules.interface import DrawdownRules
from game.drawdown.words import names, story

GAME = Game(
    DrawdownRules(),
    bots.choose,
    story.tell,
    lambda seat, options: names.power(options["powers"][seat]),
    adviser_in("game.drawdown.bots.advice"),
)
