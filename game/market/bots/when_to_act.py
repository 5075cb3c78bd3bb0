"""What a bot may do at an Open Market without dragging it out or cutting in on people."""

from typing import NamedTuple

from game.core.actions import Action
from game.core.rules import Company
from game.market.rules.state import Table

MOST_OFFERS = 2


class Leeway(NamedTuple):
    makers: tuple[int, ...] = ()
    """The seats whose offers the bot may take."""
    may_offer: bool = False
    may_counter: bool = False
    may_pass: bool = False
    people_are_waiting: bool = False
    """The market has just opened, and people are waiting to see the offers."""

    def allows(self, action: Action) -> bool:
        """Whether an action is polite. A counter-offer is not judged here: that depends on its price."""
        match action.verb:
            case "take":
                return action.args[0] in self.makers
            case "ask" | "bid":
                return self.may_offer
            case "scrub":
                return self.people_are_waiting or self.may_pass
        return self.may_pass


def leeway_for(table: Table, seat: int, company: Company) -> Leeway | None:
    """What this bot may do now; None while it must keep still."""
    offers_made = table.firms[seat].offers_made
    makers = tuple(other for other in table.seats_after(seat)[:-1] if table.firms[other].offer)
    if not company.people:
        return Leeway(makers, may_offer=offers_made < MOST_OFFERS, may_pass=True)
    if all(table.firms[person].passed for person in company.people):
        free = tuple(maker for maker in makers if not _owes_a_person_first(table, maker, company.people))
        return Leeway(free, may_pass=True)
    if not _people_have_acted(table, company.people):
        return Leeway(may_offer=not offers_made, people_are_waiting=True)
    if not company.invited:
        return None
    people_offering = tuple(maker for maker in makers if maker in company.people)
    return Leeway(people_offering, may_counter=offers_made < MOST_OFFERS)


def _owes_a_person_first(table: Table, maker: int, people: frozenset[int]) -> bool:
    """Whether a person's offer meets this bot's, and the bot has yet to answer it."""
    own = table.firms[maker].offer
    if maker in people or table.firms[maker].passed or own is None:
        return False
    theirs = (table.firms[person].offer for person in people)
    prices = [offer.price for offer in theirs if offer and offer.side != own.side]
    return any(price >= own.price if own.side == "ask" else price <= own.price for price in prices)


def _people_have_acted(table: Table, people: frozenset[int]) -> bool:
    return any(table.firms[person].offers_made or table.firms[person].passed for person in people) or any(
        trade.buyer in people or trade.seller in people for trade in table.trades_of_this_market()
    )
