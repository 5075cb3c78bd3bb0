"""What an allowance is worth to one firm, and so the prices at which it will trade."""

from itertools import takewhile

from game.market.bots.difficulty import Difficulty
from game.market.bots.road_ahead import Outlook, outlook
from game.market.rules import covering
from game.market.rules.state import Table

_BEST_RESALE = 1_500
_SURE = 0.85
_GUESSED_OUTLOOK = Outlook(spread=0.8, markets=1.0)


class Appraisal:
    """Worth falls with each allowance held, and a firm buys below it and sells above it.

    So a firm gains by every round trip. Nothing here is random, so asking again gets the same answer.
    """

    def __init__(
        self, table: Table, seat: int, difficulty: Difficulty, people: frozenset[int] = frozenset()
    ) -> None:
        self._firm = firm = table.firms[seat]
        self._margin, self._hope = difficulty.margin, difficulty.hope
        self._bank, self._content = table.bank, table.content
        self._outlook = outlook(table, seat) if difficulty.foresight or firm.finished else _GUESSED_OUTLOOK
        self._cuts = covering.cuts(table, firm)
        trades = table.trades_of_this_market()
        bought = [trade.price for trade in trades if trade.buyer == seat]
        sold = [trade.price for trade in trades if trade.seller == seat]
        # A spare allowance loses worth as the markets run out, so a person might sell it and buy it back.
        for trade in table.trades if people else ():
            if trade.buyer == seat and trade.seller in people:
                bought.append(trade.price)
            elif trade.seller == seat and trade.buyer in people and firm.finished:
                sold.append(trade.price)  # on the road, a new need may be worth a dearer price
        self._dearest_bought = max(bought, default=0)
        self._cheapest_sold = min(sold, default=table.content.fine)

    def worth(self, nth: int) -> int:
        """The worth of the nth further allowance; 0 is the last one held.

        It is what the firm would otherwise pay at the finish, by scrubbing or at the EPA, or else its resale.
        """
        without = self._firm.spare + nth - 1
        ahead = self._outlook
        replacement = self._content.fine if -without > self._bank else self._content.epa_price
        costs = [*takewhile(lambda price: price < replacement, self._cuts), replacement]
        glut = max(0.0, without + ahead.drift)
        markets = ahead.markets * self._hope
        resale = _BEST_RESALE * markets / (markets + 1.5) / (1 + 0.3 * glut)
        worth = cheaper = min(resale, costs[0])
        for cuts_made, cost in enumerate(costs):
            worth += (cost - cheaper) * ahead.chance_short(without + cuts_made)
            cheaper = cost
        return round(worth)

    def highest_bid(self, amount: int = 1) -> int:
        """The most that the firm pays for each of so many: always less than the EPA's price."""
        price, step = self.worth(amount) * (100 - self._margin) // 100, self._content.price_step
        return min(price, self._content.epa_price - 1, self._cheapest_sold - 1) // step * step

    def lowest_ask(self, amount: int = 1) -> int:
        """The least that the firm takes for each of so many."""
        worth, step = self.worth(1 - amount), self._content.price_step
        price = worth + (self._content.fine - worth) * self._margin // 100
        return (max(price, self._dearest_bought) // step + 1) * step

    def limit(self, side: str, amount: int = 1) -> int:
        return self.lowest_ask(amount) if side == "ask" else self.highest_bid(amount)

    def gain(self, side: str, price: int, amount: int = 1) -> int:
        """How far a price is on the good side of the firm's limit, selling (`ask`) or buying (`bid`)."""
        return price - self.lowest_ask(amount) if side == "ask" else self.highest_bid(amount) - price

    def wanted(self, side: str, price: int, most: int) -> int:
        """How many the firm can and will sell or buy at this price."""
        most = min(most, self._firm.sellable if side == "ask" else self._firm.money // price)
        return next((count for count in range(most) if self.gain(side, price, count + 1) < 0), most)

    def cut_pays(self) -> bool:
        """Whether to cut now. A cut can wait, so it must be cheap and all but sure to be needed."""
        sure = self._outlook.chance_short(self._firm.spare) >= _SURE
        return sure and self.can_cut() and self._cuts[0] <= self.worth(1) * _SURE

    def can_cut(self) -> bool:
        return bool(self._cuts) and self._cuts[0] <= self._firm.money
