"""A bot at an Open Market."""

from game.core.actions import Action
from game.core.luck import Stream
from game.market.bots.appraisal import Appraisal
from game.market.bots.difficulty import DIFFICULTIES, Difficulty
from game.market.bots.when_to_act import Leeway
from game.market.rules.state import Offer, Table

_LARGEST_OFFER = 4
_LOWEST_BID_SHOWN = 500
_GUESSED_ROOM = 400
_OTHER_SIDE = {"ask": "bid", "bid": "ask"}
_UPWARD = {"ask": 1, "bid": -1}
"""The direction in which a price gets better for the firm that names it."""


class Trader:
    """Makes one decision. *Room* is the gap between two firms' limits, in which both gain by a deal."""

    def __init__(
        self,
        table: Table,
        seat: int,
        difficulty: Difficulty,
        leeway: Leeway,
        stream: Stream,
        people: frozenset[int] = frozenset(),
    ) -> None:
        self._table, self._seat, self._firm = table, seat, table.firms[seat]
        self._difficulty, self._leeway, self._stream = difficulty, leeway, stream
        self._step, self._epa_price = table.content.price_step, table.content.epa_price
        self._appraisal = Appraisal(table, seat, difficulty, people)
        self._offers = [(maker, offer) for maker in leeway.makers if (offer := table.firms[maker].offer)]

    def choose(self) -> Action | None:
        action = self._withdraw() or self._take() or self._scrub() or self._counter() or self._offer()
        if not action and self._leeway.may_pass and not self._firm.passed:
            return Action(self._seat, "pass")
        return action

    def _withdraw(self) -> Action | None:
        """Withdraws the bot's offer if a trade or a cut has since turned it into a loss."""
        offer = self._firm.offer
        if offer and self._appraisal.gain(offer.side, offer.price, offer.amount) < 0:
            return Action(self._seat, "withdraw")
        return None

    def _lowest_terms(self, side: str, maker: int) -> int:
        """The worst price that the bot accepts from this firm.

        A shrewd bot wants all the room between them while it can still make an offer of its own, then half.
        """
        limit = self._appraisal.limit(side)
        if not self._difficulty.shrewd:
            return limit
        room = self._appraisal.gain(side, self._rival_limit(maker, side))
        parts = 1 if self._leeway.may_offer else 2
        return limit + max(0, room // (parts * self._step)) * self._step * _UPWARD[side]

    def _gain_from(self, maker: int, offer: Offer) -> int:
        side = _OTHER_SIDE[offer.side]
        return (offer.price - self._lowest_terms(side, maker)) * _UPWARD[side]

    def _best_offers(self) -> list[tuple[int, Offer]]:
        def loss(standing: tuple[int, Offer]) -> int:
            return -self._appraisal.gain(_OTHER_SIDE[standing[1].side], standing[1].price)

        return sorted(self._offers, key=loss)

    def _suitable_offers(self) -> list[tuple[int, Offer]]:
        return [(maker, offer) for maker, offer in self._best_offers() if self._gain_from(maker, offer) >= 0]

    def _take(self) -> Action | None:
        for maker, offer in self._suitable_offers():
            if amount := self._appraisal.wanted(_OTHER_SIDE[offer.side], offer.price, offer.amount):
                return Action(self._seat, "take", (maker, amount))
        return None

    def _scrub(self) -> Action | None:
        if not self._appraisal.can_cut():
            return None
        scrub = Action(self._seat, "scrub")
        # A finished firm sells only what is spare, so it must cut before it can meet a bid.
        if self._firm.finished and any(offer.side == "bid" for _maker, offer in self._suitable_offers()):
            return scrub
        waits = self._difficulty.shrewd or self._firm.offer or not self._leeway.allows(scrub)
        return scrub if not waits and self._appraisal.cut_pays() else None

    def _counter(self) -> Action | None:
        """Answers the nearest offer. The price depends on that offer alone, so it is answered only once."""
        if not (self._leeway.may_counter and self._offers):
            return None
        maker, theirs = self._best_offers()[0]
        side, gap = _OTHER_SIDE[theirs.side], -self._gain_from(maker, theirs)
        caution = min(2, max(0, gap) // (5 * self._step)) * self._step
        return self._post(side, self._lowest_terms(side, maker) + caution * _UPWARD[side], theirs.amount)

    def _offer(self) -> Action | None:
        if not self._leeway.may_offer:
            return None
        if self._difficulty.shrewd and not self._firm.offer and (deals := self._deals()):
            _gain, side, price, amount = max(deals)
            return self._post(side, price, amount)
        plain_side = "ask" if self._firm.spare > 0 else "bid"
        if self._difficulty.foresight:
            room, side = max((self._room(side), side) for side in _OTHER_SIDE)
        else:
            room, side = (_GUESSED_ROOM if self._firm.spare else -1), plain_side
        if room < 0:
            # No bot would deal, but a person may see things otherwise.
            if not (self._leeway.people_are_waiting and self._firm.spare):
                return None
            room, side = _GUESSED_ROOM, plain_side
        steps = self._steps_beyond_limit(room // self._step)
        return self._post(side, self._appraisal.limit(side) + steps * self._step * _UPWARD[side])

    def _deals(self) -> list[tuple[int, str, int, int]]:
        """For each side and amount, the bot's gain at the best price at which rivals should take it all."""
        deals = []
        for side in _OTHER_SIDE:
            for amount, price in enumerate(self._rivals_prices(side), 1):
                is_sensible = self._step <= price < self._epa_price
                if is_sensible and self._appraisal.wanted(side, price, amount) == amount:
                    gains = (self._appraisal.gain(side, price, nth + 1) + self._step for nth in range(amount))
                    deals.append((sum(gains), side, price, amount))
        return deals

    def _rivals_prices(self, side: str) -> list[int]:
        """The limits at which the rivals should deal in one more allowance each time, the best first."""
        prices = []
        for rival in self._table.seats_after(self._seat)[:-1]:
            firm, theirs = self._table.firms[rival], Appraisal(self._table, rival, DIFFICULTIES["normal"])
            for amount in range(1, _LARGEST_OFFER + 1):
                price = theirs.limit(_OTHER_SIDE[side], amount)
                if amount <= firm.sellable if side == "bid" else amount * price <= firm.money:
                    prices.append(price)
        return sorted(prices, reverse=side == "ask")[:_LARGEST_OFFER]

    def _steps_beyond_limit(self, room: int) -> int:
        """How much of the room for a deal the bot claims: more at first, less the second time."""
        again = self._firm.offers_made > 0
        if self._difficulty.shrewd:
            return room // 2 if again else room
        if again:
            return self._stream.below(room // 3 + 1)
        return room // 3 + self._stream.below(room // 2 + 3)

    def _room(self, side: str) -> int:
        """How far the best price that any rival should accept lies beyond the bot's own limit."""
        rivals = self._table.seats_after(self._seat)[:-1]
        return max(self._appraisal.gain(side, self._rival_limit(rival, side)) for rival in rivals)

    def _rival_limit(self, rival: int, side: str) -> int:
        """The most that this bot can hope for on its side, taking the rival for a normal player."""
        limit = Appraisal(self._table, rival, DIFFICULTIES["normal"]).limit(_OTHER_SIDE[side])
        purse = self._table.firms[rival].money // self._step * self._step
        return min(limit, purse) if side == "ask" else limit

    def _post(self, side: str, price: int, most: int = _LARGEST_OFFER) -> Action | None:
        """The offer, unless it is pointless: the EPA undercuts it, or it concedes nothing."""
        price = min(max(price, self._step), self._epa_price - self._step)
        if self._leeway.people_are_waiting and side == "bid" and price < _LOWEST_BID_SHOWN:
            return None  # a token bid would only trap a person who is new to the game
        standing = self._firm.offer
        if standing and standing.side == side and (standing.price - price) * _UPWARD[side] <= 0:
            return None
        amount = self._appraisal.wanted(side, price, most)
        return Action(self._seat, side, (amount, price)) if amount else None
