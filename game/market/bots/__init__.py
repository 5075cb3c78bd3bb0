"""Pollution Market's bots. They see the open table alone, and take all their chance from the stream."""

from game.core import random_bot
from game.core.actions import Action
from game.core.luck import Stream
from game.core.rules import Company
from game.market.bots import turns
from game.market.bots.difficulty import DIFFICULTIES
from game.market.bots.trading import Trader
from game.market.bots.when_to_act import Leeway, leeway_for
from game.market.rules import legality
from game.market.rules.state import Table


def choose(table: Table, seat: int, level: str, company: Company, stream: Stream) -> Action | None:
    """The bot's next action, or None while it waits for the others."""
    if table.phase == "turn":
        if level == "random":
            return random_bot.pick(legality.legal(table, seat), stream)
        return turns.choose(table, seat, DIFFICULTIES[level])
    leeway = leeway_for(table, seat, company)
    if leeway is None:
        return None
    if level == "random":
        return _random_trade(table, seat, leeway, stream)
    return Trader(table, seat, DIFFICULTIES[level], leeway, stream, company.people).choose()


def _random_trade(table: Table, seat: int, leeway: Leeway, stream: Stream) -> Action | None:
    # Where passing would be rude, waiting stands in for it.
    if table.firms[seat].passed or (not leeway.may_pass and stream.below(2)):
        return None
    return random_bot.pick(filter(leeway.allows, legality.legal(table, seat)), stream)
