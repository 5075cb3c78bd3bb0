"""What trading was worth, with the dice, the Chance cards and the Conservancy as they fell.

Each cost is the least that could be paid with that luck known, so two costs differ by their trades alone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.market.review.history import History


class _Need(NamedTuple):
    """How short one firm would be had it never cut or paid the EPA; below 0, how much would be spare."""

    alone: int
    after_trades: int
    cuts: tuple[int, ...]
    """The prices of all the cuts that were open to the firm."""


class Costs(NamedTuple):
    """The costs of all firms together, so what they paid each other cancels."""

    fixed_limit: int
    with_trades: int
    best_trading: int

    @property
    def saving(self) -> int:
        return self.fixed_limit - self.with_trades


def _needs(past: History) -> list[_Need]:
    needs = []
    for seat, (firm, book) in enumerate(zip(past.last.firms, past.accounts, strict=True)):
        gained = book.bought - book.sold
        alone = book.cuts + book.from_epa + gained - firm.spare
        # What a firm bought when already covered, and never used, saved it none of what it had paid before.
        idle = max(0, min(past.spares_bought[seat], firm.spare, gained))
        cuts = (
            past.first.firms[seat].scrub_prices[: firm.pollution + book.cuts] if past.last.scrubbers else ()
        )
        needs.append(_Need(alone, alone - gained + idle, cuts))
    return needs


def _cheapest(need: int, cuts: Sequence[int], otherwise: int) -> list[int]:
    """The price of covering each unit."""
    return sorted([*cuts, *[otherwise] * need])[: max(0, need)]


def gains(past: History) -> list[int]:
    """Each firm's takings, and what its trades took off the least cost of covering its pollution."""
    epa_price = past.last.content.epa_price
    return [
        book.trades
        + sum(_cheapest(need.alone, need.cuts, epa_price))
        - sum(_cheapest(need.after_trades, need.cuts, epa_price))
        for book, need in zip(past.accounts, _needs(past), strict=True)
    ]


def costs(past: History) -> Costs:
    needs, stock = _needs(past), past.last.bank + sum(book.from_epa for book in past.accounts)

    def least(shortfalls: list[tuple[int, Sequence[int]]]) -> int:
        prices = [
            price for need, cuts in shortfalls for price in _cheapest(need, cuts, past.last.content.fine)
        ]
        return sum(sorted([*prices, *[past.last.content.epa_price] * stock])[: len(prices)])

    return Costs(
        least([(need.alone, need.cuts) for need in needs]),
        least([(need.after_trades, need.cuts) for need in needs]),
        least([(sum(need.alone for need in needs), [cut for need in needs for cut in need.cuts])]),
    )
