"""What a set of stacks is worth: the best uses of this round's hand, then of the hands to come."""

from collections.abc import Sequence
from typing import NamedTuple

from game.drawdown.bots.effect_worth import SHORTAGE
from game.drawdown.bots.valuation import ENERGY, PLENTY, Valuation
from game.drawdown.bots.yields import Yield

_STORED_ENERGY = 0.35
_LATER_SHORTAGE = 0.25
_LATER_CARD = 0.75
"""What a card of a later hand would bring without these stacks."""
_LATER_HAND = 0.8
"""The share of a later hand that pays for actions."""
_HOPES = (1.0, 0.3, 0.1, 0.0)
"""How far to count on a card whose stack lacks so many tags."""
_DARING_BELOW = 5
_FREE = 0.25  # ranks an action that takes no card ahead of its like


class Plan(NamedTuple):
    worth: float
    uses: list[Yield]
    """This round's uses, in order."""


class Period(NamedTuple):
    """This round, or all the later ones as one."""

    later: bool
    rounds: int
    prices: dict[str, float]
    card: float
    shortage: float
    stored: int
    """The spare energy that will find a use afterwards."""
    bearable: int
    """The most unmet demand that does not lose the game."""


class Planner:
    def __init__(self, values: Valuation, seat: int) -> None:
        power, prices = values.table.powers[seat], values.prices(seat)
        stocks, rounds = power.stocks, values.horizon
        self._room = prices.room
        self._promises: dict[Yield, float] = {}
        self._spare = stocks["dirty"] + stocks["clean"] + power.rule("reserve") - stocks["demand"]
        self._short = max(0, -self._spare)
        self._growth = power.next_growth * rounds
        self._later_cards = int(power.draws * rounds * _LATER_HAND)
        kept = 0.0 if power.rule("spoil") else values.card_kept
        stored = self._growth + min(stocks["dirty"], 2 * rounds)
        shortage = max(SHORTAGE, prices.now["communities"]) + 0.3 * prices.now["communities"]
        bearable = power.content.fatal_communities - 1 - stocks["communities"]
        # Only a power that can bear it cuts off its own supply, and only to win.
        daring = values.in_reach and stocks["communities"] + power.shortfall < _DARING_BELOW
        self._blackout = 0.0 if daring else values.carbon
        self._now = Period(False, 1, prices.now, kept, shortage, stored, bearable)
        self._later = Period(True, rounds, prices.later, _LATER_CARD, _LATER_SHORTAGE, 0, PLENTY)

    def plan(self, yields: Sequence[Yield], cards: int) -> Plan:
        room, uses = self._room.copy(), list[Yield]()
        worth, spare = self._spend(self._now, yields, cards, self._spare, room, uses)
        worth += cards * self._now.card - self._unmet(self._now, spare)
        if self._later.rounds:
            gain, spare = self._spend(self._later, yields, self._later_cards, spare - self._growth, room, [])
            worth += gain + (ENERGY + _LATER_SHORTAGE) * min(0, spare) + 0.1 * min(4, max(0, spare))
            for each in yields:
                if each.lacks:
                    worth += self.promise(each)
        return Plan(worth, uses)

    def promise(self, one: Yield) -> float:
        """A quick guess at what a yield is worth by itself."""
        if one not in self._promises:
            self._promises[one] = self._guess(one)
        return self._promises[one]

    def _guess(self, one: Yield) -> float:
        total = 0.0
        for period, uses in (self._now, one.uses_now), (self._later, one.uses_a_round * self._later.rounds):
            if not uses:
                continue
            uses = min(uses, 2 * period.rounds + 1)
            gain = uses * (one.later_bonus if period.later else one.bonus)
            if one.energy:
                gain += ENERGY * min(uses * one.energy, max(0, self._now.stored - self._spare) + 2) * 1.3
            if one.retires:
                gain += min(uses * one.retires, self._room["dirty"]) * (period.prices["dirty"] - 0.7 * ENERGY)
            for good, amount in one.goods:
                gain += period.prices[good] * min(uses * amount, self._room[good])
            if one.main:
                uses = min(uses, self._room[one.main])
            total += max(0.0, gain - uses * one.cards * period.card) if uses else 0.0
        return total * _HOPES[min(one.lacks, len(_HOPES) - 1)]

    def _unmet(self, period: Period, spare: int) -> float:
        if spare >= 0:
            return 0.0
        cost = -spare * period.shortage
        if not period.later and (self_made := -spare - self._short) > 0:
            cost += self_made * self._blackout
        return cost + PLENTY * (-spare - period.bearable) if -spare > period.bearable else cost

    def _spend(
        self,
        period: Period,
        yields: Sequence[Yield],
        cards: int,
        spare: int,
        room: dict[str, int],
        uses: list[Yield],
    ) -> tuple[float, int]:
        """Takes the best use for its cards, again and again. Gives the worth, and the spare energy left."""
        later, rounds, prices, card_price, _shortage, stored, _bearable = period
        if later:
            left = {one: one.uses_a_round * rounds for one in yields if one.uses_a_round and not one.lacks}
        else:
            left = {one: one.uses_now for one in yields if one.uses_now > 0 and one.cards <= cards}
        wanted = self._energy_wanted(left, cards, room)

        def energy_worth(spare: int) -> float:
            """Only a guide to the order of uses: energy counts in the end by what it lets the power do."""
            if spare < 0:
                return spare * ENERGY - self._unmet(period, spare)
            if spare <= wanted:
                return spare * ENERGY
            return wanted * ENERGY + (stored if stored < spare - wanted else spare - wanted) * _STORED_ENERGY

        # The bots spend most of their time in this loop, where `min` costs several times a comparison.
        worth = 0.0
        while left:
            best, best_rate, as_it_is = None, 0.01, energy_worth(spare)
            for one, times in left.items():
                price, main = one.cards, one.main
                if price > cards or (main and not room[main]):
                    continue
                if times > rounds:
                    times = rounds
                if times * price > cards:
                    times = cards // price
                if main and times > room[main]:
                    times = room[main]
                gain = times * ((one.later_bonus if later else one.bonus) - price * card_price)
                for good, amount in one.goods:
                    gain += prices[good] * (times * amount if times * amount < room[good] else room[good])
                if retired := times * one.retires:
                    retired = retired if retired < room["dirty"] else room["dirty"]
                    gain += retired * prices["dirty"]
                change = times * one.energy - retired
                rate = gain + energy_worth(spare + change) - as_it_is if change else gain
                rate /= times * (price or _FREE)
                if rate > best_rate:
                    best, best_rate = (one, times, gain, retired, change), rate
            if best is None:
                break
            one, times, gain, retired, change = best
            uses.append(one)
            worth, spare, cards = worth + gain, spare + change, cards - times * one.cards
            if change < 0:
                wanted = max(0, wanted + change)
            left[one] -= times
            if not left[one]:
                del left[one]
            room["dirty"] -= retired
            for good, amount in one.goods:
                room[good] = max(0, room[good] - times * amount)
        return worth, spare

    @staticmethod
    def _energy_wanted(left: dict[Yield, int], cards: int, room: dict[str, int]) -> int:
        """The spare energy that these yields could use up, by retiring dirty energy or by electrifying."""
        retiring = electrifying = 0
        for one, uses in left.items():
            if one.retires > one.energy:
                uses = min(uses, cards // (one.cards + 1)) if one.cards else uses
                if one.retires:
                    retiring += uses * (one.retires - one.energy)
                elif one.goods:
                    electrifying -= one.energy * min(uses, room[one.goods[0][0]])
        return min(retiring, room["dirty"]) + electrifying
