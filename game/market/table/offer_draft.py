"""Which firm the people at the device are acting as at a market, and the offer that it is drafting."""

from typing import TYPE_CHECKING

from game.core.actions import Action
from game.market.rules.state import Offer

if TYPE_CHECKING:
    from game.market.table.screen import MarketScreen

_OPENING_PRICE = 1_800


class Desk:
    def __init__(self, screen: "MarketScreen") -> None:
        self._screen = screen
        self.seat = 0
        self.draft = Offer("bid", 1, _OPENING_PRICE)
        self.page = "offers"
        """The part of the stall in view, where there is room for only one."""
        self.open()

    @property
    def going_price(self) -> int:
        trades = self._screen.shown.trades
        return trades[-1].price if trades else _OPENING_PRICE

    def open(self) -> None:
        """Begins with the firm that landed on the market, or the next person after it."""
        self.page = "offers"
        self._act_as_next(self._screen.shown.turn - 1)

    def make_ready(self) -> None:
        """Shows the offers, as a firm that has yet to pass."""
        self.page = "offers"
        if self._screen.shown.firms[self.seat].passed:
            self._act_as_next(self.seat)

    def turn_to(self, page: str) -> None:
        self.page = page

    def act_as(self, seat: int) -> None:
        firm = self._screen.shown.firms[seat]
        self.seat = seat
        side, amount, price = "ask" if firm.spare > 0 else "bid", max(1, abs(firm.spare)), self.going_price
        if side == "bid":
            price = max(
                self._screen.shown.content.price_step,
                min(
                    price,
                    firm.money
                    // self._screen.shown.content.price_step
                    * self._screen.shown.content.price_step,
                ),
            )
            amount = max(1, min(amount, firm.money // price))
        self.draft = firm.offer or Offer(side, amount, price)

    def revise(self, *, side: str = "", amount: int = 0, price: int = 0) -> None:
        """Changes the side, or moves the amount or price by that much."""
        self.page = "draft"
        self.draft = Offer(side or self.draft.side, self.draft.amount + amount, self.draft.price + price)

    @property
    def offer(self) -> Action:
        return Action(self.seat, self.draft.side, (self.draft.amount, self.draft.price))

    def post(self) -> None:
        if not self._screen.make_offer(self.offer):
            return
        self.page = "offers"
        if "tab:offers" in self._screen.stage.scene.nodes:
            self._screen.stage.set_focus("tab:offers")

    def pass_alone(self) -> None:
        self._screen.play(Action(self.seat, "pass"))
        self._act_as_next(self.seat)

    def close(self) -> None:
        firms, people = self._screen.shown.firms, sorted(self._screen.match.people)
        self._screen.play(*(Action(seat, "pass") for seat in people if not firms[seat].passed))

    def _act_as_next(self, after: int) -> None:
        table = self._screen.shown
        people = [seat for seat in table.seats_after(after) if seat in self._screen.match.people]
        self.act_as(min(people, key=lambda seat: table.firms[seat].passed, default=table.turn))
