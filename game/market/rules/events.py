"""What can happen in a game. Each event knows its own effect on the open table.

The rules change the table only through events, so a screen can show them one at a time.
"""

from dataclasses import dataclass
from typing import ClassVar

from game.core.events import Change
from game.market.rules.state import Offer, Table, Trade


class MarketEvent(Change[Table]):
    __slots__ = ()


@dataclass(slots=True)
class RolledForFirst(MarketEvent):
    reveals: ClassVar[bool] = True
    rolls: tuple[tuple[int, int], ...]
    """(seat, die) for each firm still in the running."""
    leaders: tuple[int, ...]

    def apply(self, table: Table) -> None:
        table.first = table.turn = self.leaders[0]


@dataclass(slots=True)
class TurnBegan(MarketEvent):
    seat: int
    round: int

    def apply(self, table: Table) -> None:
        table.turn, table.round = self.seat, self.round


@dataclass(slots=True)
class Bought(MarketEvent):
    seat: int
    amount: int

    def apply(self, table: Table) -> None:
        table.bank -= self.amount
        table.firms[self.seat].allowances += self.amount
        table.firms[self.seat].money -= self.amount * table.content.epa_price


@dataclass(slots=True)
class Scrubbed(MarketEvent):
    seat: int
    price: int

    def apply(self, table: Table) -> None:
        firm = table.firms[self.seat]
        firm.money -= self.price
        firm.pollution -= 1
        firm.scrub_prices = firm.scrub_prices[1:]


@dataclass(slots=True)
class Rolled(MarketEvent):
    reveals: ClassVar[bool] = True
    seat: int
    die: int


@dataclass(slots=True)
class Moved(MarketEvent):
    seat: int
    path: tuple[int, ...]
    """Each space that the firm stood on, from the one that it left."""
    by_space: bool = False
    """An Ahead or Back space moved the firm, not the die."""

    def apply(self, table: Table) -> None:
        table.firms[self.seat].space = self.path[-1]


@dataclass(slots=True)
class Turned(MarketEvent):
    seat: int
    cause: str
    """`bounce`, `turnaround` or `choice`."""

    def apply(self, table: Table) -> None:
        table.firms[self.seat].heading = "back" if self.cause == "bounce" else "forward"


@dataclass(slots=True)
class Finished(MarketEvent):
    seat: int

    def apply(self, table: Table) -> None:
        table.firms[self.seat].finished = True


@dataclass(slots=True)
class Polluted(MarketEvent):
    seat: int
    space: int
    change: int

    def apply(self, table: Table) -> None:
        table.firms[self.seat].pollution += self.change


@dataclass(slots=True)
class Reshuffled(MarketEvent):
    def apply(self, table: Table) -> None:
        table.discards = ()


@dataclass(slots=True)
class DrewChance(MarketEvent):
    """A Chance card was drawn. The amounts are what changed hands, which may be less than it says."""

    reveals: ClassVar[bool] = True
    seat: int
    card: str
    money: int
    allowances: int
    pollution: int

    def apply(self, table: Table) -> None:
        firm = table.firms[self.seat]
        firm.money += self.money
        firm.allowances += self.allowances
        firm.pollution += self.pollution
        table.bank -= max(0, self.allowances)
        table.retired += max(0, -self.allowances)
        table.discards += (self.card,)


@dataclass(slots=True)
class MarketOpened(MarketEvent):
    reveals: ClassVar[bool] = True
    die: int
    """The Conservancy's roll."""
    forfeits: tuple[int, ...]

    def apply(self, table: Table) -> None:
        table.phase = "market"
        table.markets += 1
        table.last_trader = table.seats_after(table.turn)[-2]  # so the firm that landed speaks first
        table.retired += len(self.forfeits)
        for seat in self.forfeits:
            table.firms[seat].allowances -= 1


@dataclass(slots=True)
class Offered(MarketEvent):
    seat: int
    offer: Offer

    def apply(self, table: Table) -> None:
        table.last_trader = self.seat
        table.firms[self.seat].offer = self.offer
        table.firms[self.seat].offers_made += 1
        for firm in table.firms:
            firm.passed = False


@dataclass(slots=True)
class Withdrew(MarketEvent):
    seat: int
    lapsed: bool
    """The firm could no longer honour its offer."""

    def apply(self, table: Table) -> None:
        table.firms[self.seat].offer = None


@dataclass(slots=True)
class Traded(MarketEvent):
    trade: Trade
    maker: int | None
    """The firm whose offer was taken; None for a private deal, which touches no offer."""

    def parties(self) -> tuple[int, ...]:
        return self.trade.seller, self.trade.buyer

    def apply(self, table: Table) -> None:
        trade = self.trade
        for seat, amount in ((trade.buyer, trade.amount), (trade.seller, -trade.amount)):
            firm = table.firms[seat]
            firm.allowances += amount
            firm.money -= amount * trade.price
            if seat != self.maker:
                table.last_trader = seat
            elif firm.offer:
                left = firm.offer.amount - trade.amount
                firm.offer = firm.offer._replace(amount=left) if left else None
        table.trades.append(trade)


@dataclass(slots=True)
class Passed(MarketEvent):
    seat: int

    def apply(self, table: Table) -> None:
        table.last_trader = self.seat
        table.firms[self.seat].passed = True


@dataclass(slots=True)
class MarketClosed(MarketEvent):
    def apply(self, table: Table) -> None:
        table.phase = "turn"
        for firm in table.firms:
            firm.offer, firm.offers_made, firm.passed = None, 0, False


@dataclass(slots=True)
class Ended(MarketEvent):
    ending: str
    winners: tuple[int, ...]

    def apply(self, table: Table) -> None:
        table.ending = self.ending
