"""Pollution Market, as the core and the list of games see it."""

from game.core.hint import adviser_in
from game.core.rules import Game
from game.market import bots
from game.market.rules.interface import MarketRules
from game.market.words import story

GAME = Game(
    MarketRules(),
    bots.choose,
    story.tell,
    lambda seat, _options: story.firm_name(seat),
    adviser_in("game.market.bots.advice"),
)
