"""What a market suggests to people: the firm to trade as, and an offer for it to start from."""

from game.market.rules.state import Offer, Table

_OPENING_PRICE = 1_800


def going_price(table: Table) -> int:
    step = table.content.price_step
    return table.trades[-1].price if table.trades else max(step, _OPENING_PRICE // step * step)


def next_to_trade(table: Table, own_seats: frozenset[int], after: int) -> int:
    """The next of this device's firms, going round; if possible one that has yet to pass."""
    seats = [seat for seat in table.seats_after(after) if seat in own_seats]
    return min(seats, key=lambda seat: table.firms[seat].passed, default=table.turn)


def first_draft(table: Table, seat: int) -> Offer:
    """The firm's standing offer; or else one to sell its spares, or buy what it lacks and can pay for."""
    firm, step = table.firms[seat], table.content.price_step
    side, amount, price = "ask" if firm.spare > 0 else "bid", max(1, abs(firm.spare)), going_price(table)
    if side == "bid":
        price = max(step, min(price, firm.money // step * step))
        amount = max(1, min(amount, firm.money // price))
    return firm.offer or Offer(side, amount, price)
