"""What one use of a card would bring a power, in a form that is quick to plan with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum

from game.drawdown.bots import effect_worth
from game.drawdown.bots.effect_worth import ENERGY_SIGNS
from game.drawdown.bots.valuation import LATER_CARBON, Valuation
from game.drawdown.content.vocabulary import RESILIENCES, SINKS, Effect
from game.drawdown.rules import card_uses
from game.drawdown.rules.card_uses import Usable

_USES_AT_MOST = 6
_PARTING = 1.3
"""The last of a resilience is worth more than the next would be."""


@dataclass(slots=True, eq=False)
class Yield:
    card: str
    cards: int
    """How many cards a use takes from the hand."""
    uses_now: int
    uses_a_round: int
    lacks: int
    """The tags that its stack still needs."""
    receiver: int
    energy: int = 0
    retires: int = 0
    """Dirty energy removed."""
    goods: list[tuple[str, int]] = field(default_factory=list)
    bonus: float = 0.0
    """The worth of all that is not one of the power's own stocks."""
    later_bonus: float = 0.0
    main: str = ""
    """The good without room for which it cannot be used, if there is one."""

    def limit(self, now: int, a_round: int) -> None:
        self.uses_now, self.uses_a_round = min(self.uses_now, now), min(self.uses_a_round, a_round)

    def for_now(self) -> "Yield":
        """This yield, but with no uses after this round."""
        return Yield(
            self.card, self.cards, self.uses_now, 0, self.lacks, self.receiver,
            self.energy, self.retires, self.goods, self.bonus, self.later_bonus, self.main,
        )  # fmt: skip

    def gain(self, worth: float, later: float = LATER_CARBON) -> None:
        self.bonus += worth
        self.later_bonus += worth * later


class Assessor:
    """Turns cards into yields for one power."""

    def __init__(self, values: Valuation, seat: int, appetite: Callable[[int], float]) -> None:
        """`appetite` gives what one more card is worth to a partner."""
        self._values, self._seat, self._appetite = values, seat, appetite
        self._power = values.table.powers[seat]
        self._partners = [other for other in values.table.seats if other != seat]
        self._prices = values.prices(seat)

    def assess(self, usable: Usable) -> Yield:
        """A card whose stack lacks tags is assessed as if it had them, but cannot be used now."""
        card, tags, lacks = usable.card, usable.tags, usable.lacks
        if lacks:
            tags = {**tags, **{tag: tags.get(tag, 0) + count for tag, count in lacks}}
            usable = Usable(self._power.content, self._seat, card, tags)
        action, allowance = usable.action, usable.allowance
        effects = [
            (effect, card_uses.strength(effect, self._values.table, tags)) for effect in usable.effects
        ]
        a_round = _USES_AT_MOST if allowance is None else allowance
        now = 0 if lacks else a_round if allowance is None else a_round - self._power.used.get(card, 0)
        missing = sum(count for _tag, count in lacks) if lacks else 0
        one = Yield(card, action.cards, now, a_round, missing, self._receiver(effects))
        self._charge(one)
        for effect, amount in effects:
            self._credit(one, effect, amount, tags)
        first = action.effects[0]
        if first.do == "remove" and first.what in self._prices.room and self._is_own(first, one.receiver):
            one.main = first.what
        return one

    def _charge(self, one: Yield) -> None:
        action, power = self._power.content.actions[one.card], self._power
        if power.standing and power.ban_on(one.card):
            one.limit(0, 0)
        if tag := action.cards_tag:
            payable = sum(power.content.has_tag(held, tag) for held in power.hand if held != one.card)
            one.limit(payable // action.cards, 1)
        for stock, amount in action.price:
            self._pay(one, stock, amount)

    def _pay(self, one: Yield, stock: str, change: int) -> None:
        one.energy += ENERGY_SIGNS.get(stock, 0) * change
        if change < 0:
            one.limit(self._power.stocks[stock] // -change, 0 if stock in RESILIENCES else _USES_AT_MOST)
        if stock in RESILIENCES:
            one.gain(change * max(0.5, _PARTING * self._prices.now[stock]))

    def _credit(self, one: Yield, effect: Effect, amount: int, tags: Mapping[str, int]) -> None:
        values, own = self._values, self._is_own(effect, one.receiver)
        if effect.do == "pass":
            one.cards += 1
            one.limit(_USES_AT_MOST, 1)
            one.gain(self._appetite(one.receiver))
        elif effect.do == "send":
            self._pay(one, effect.what, -amount)
            one.limit(1, 0)
            one.gain(effect_worth.to_power(values, effect, amount, one.receiver) - 0.1)  # no even swaps
        elif own and effect.what in ENERGY_SIGNS:
            one.energy += effect_worth.energy_of(effect, amount)
        elif own and (effect.do, effect.what) == ("remove", "dirty"):
            one.retires += amount
        elif own and effect_worth.is_welcome(effect):
            one.goods.append((effect_worth.best_kind(values, effect.what, self._seat), amount))
        elif effect.do == "add" and effect.what in SINKS:
            one.goods.append(("sinks", amount))
        elif effect.who in ("partner", "anyone"):
            # A partner's need may pass, so only the next use is planned, and little is hoped of later ones.
            worth = effect_worth.to_power(values, effect, amount, one.receiver)
            one.limit(1, 1)
            one.gain(worth, later=1 / max(2.0, worth))
        else:
            one.gain(effect_worth.of_any(values, effect, amount, self._seat, tags))
        if effect.who == "all":
            one.gain(fsum(effect_worth.to_power(values, effect, amount, seat) for seat in self._partners))

    def _is_own(self, effect: Effect, receiver: int) -> bool:
        mine = effect.who in ("self", "all") or receiver == self._seat
        return mine and effect.do in ("add", "remove") and effect.on_powers

    def _receiver(self, effects: Sequence[tuple[Effect, int]]) -> int:
        """The power that would gain most."""
        for effect, amount in effects:
            if effect.do == "pass":
                return max(self._partners, key=self._appetite)
            if effect.needs_partner or effect.who == "anyone":
                seats = self._partners if effect.needs_partner else [self._seat, *self._partners]
                worths = [effect_worth.to_power(self._values, effect, amount, seat) for seat in seats]
                if seats[0] == self._seat and effect.what == "dirty":
                    worths[0] = min(amount, self._prices.room["dirty"]) / 2  # its plan will find the energy
                return seats[worths.index(max(worths))]
        return self._seat
