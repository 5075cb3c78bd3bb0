"""How each firm's score came about."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.events import Event
from game.market.rules import events
from game.market.rules.state import Table


@dataclass
class Account:
    # Dollars gained, or below 0 spent.
    start: int = 0
    grant: int = 0
    chance: int = 0
    epa: int = 0
    trades: int = 0
    scrubbers: int = 0
    fine: int = 0
    # Counts of allowances, and of cuts.
    bought: int = 0
    sold: int = 0
    from_epa: int = 0
    cuts: int = 0


def accounts(table: Table, history: Iterable[Event]) -> list[Account]:
    books = [Account(grant=firm.grant, fine=-table.fine(firm)) for firm in table.firms]
    for event in history:
        match event:
            case events.DrewChance(seat, _card, dollars):
                books[seat].chance += dollars
            case events.Bought(seat, amount):
                books[seat].epa -= amount * table.content.epa_price
                books[seat].from_epa += amount
            case events.Scrubbed(seat, price):
                books[seat].scrubbers -= price
                books[seat].cuts += 1
            case events.Traded(trade):
                books[trade.seller].trades += trade.amount * trade.price
                books[trade.seller].sold += trade.amount
                books[trade.buyer].trades -= trade.amount * trade.price
                books[trade.buyer].bought += trade.amount
    for book, firm in zip(books, table.firms, strict=True):
        book.start = firm.money - book.grant - book.chance - book.epa - book.trades - book.scrubbers
    return books
