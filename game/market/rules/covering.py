"""What a firm can still do about its pollution. Advice asks here, so that it names only what is possible."""

from game.market.rules.state import Firm, Table


def has_another_turn(table: Table, seat: int) -> bool:
    """Whether a firm rolls again after this turn, unless the clock or the EPA's stock runs out first."""
    if table.firms[seat].finished:
        return False
    seats = len(table.firms)
    is_later_in_the_round = (seat - table.first) % seats > (table.turn - table.first) % seats
    return is_later_in_the_round or table.round != table.round_limit


def is_last_turn(table: Table) -> bool:
    """Whether the game ends with this turn, and with any market that the turn has opened."""
    return not any(has_another_turn(table, seat) for seat in range(len(table.firms)))


def cuts(table: Table, firm: Firm) -> tuple[int, ...]:
    """The prices of the cuts that are open to a firm, the next one first."""
    return firm.scrub_prices[: firm.pollution] if table.scrubbers else ()


def affordable_cut(table: Table, firm: Firm) -> int | None:
    """The price of a firm's next cut, if it can pay that."""
    return next((price for price in cuts(table, firm)[:1] if price <= firm.money), None)


def can_cover(table: Table, firm: Firm) -> bool:
    """Whether a firm's money would cover all that it is short, by cuts and at the EPA."""
    short = max(0, -firm.spare)
    prices = sorted([*cuts(table, firm), *[table.content.epa_price] * table.bank])[:short]
    return len(prices) == short and sum(prices) <= firm.money
