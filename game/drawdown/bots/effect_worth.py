"""What one effect is worth when it falls on a partner, on the planet, or as a die decides."""

from collections.abc import Mapping

from game.core.luck import FACES
from game.drawdown.bots.valuation import CARD, ENERGY, PLENTY, Valuation
from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import RESILIENCES, Effect
from game.drawdown.rules import card_uses
from game.drawdown.rules.state import Power

ENERGY_SIGNS = {"clean": 1, "demand": -1}
SHORTAGE = 0.65
"""What unmet demand costs at the least, on top of the energy: it comes back every round."""

_RESCUE = 5.0


def is_welcome(effect: Effect) -> bool:
    """Whether the effect adds resilience, or removes a harm."""
    return (effect.do == "add") == (effect.what in (*RESILIENCES, "resilience"))


def energy_of(effect: Effect, amount: int) -> int:
    """The spare energy that a change of clean energy or of demand brings."""
    return ENERGY_SIGNS[effect.what] * (-amount if effect.do == "remove" else amount)


def best_kind(values: Valuation, stock: str, seat: int) -> str:
    """The stock itself; or for `resilience`, the kind that the power needs most."""
    return max(RESILIENCES, key=values.prices(seat).now.__getitem__) if stock == "resilience" else stock


def to_power(values: Valuation, effect: Effect, amount: int, seat: int) -> float:
    power = values.table.powers[seat]
    if effect.do in ("draw", "search"):
        kept = amount * power.content.cached(_chance_kept)(effect.what)
        return kept * (CARD if values.rounds or not power.done else 0)
    prices, stocks, fatal = values.prices(seat), power.stocks, power.content.fatal_communities
    spare = stocks["dirty"] + stocks["clean"] - stocks["demand"]
    shortage = SHORTAGE + prices.now["communities"]
    # A power that still has cards to play can probably meet its own demand.
    helpless = power.done or not power.hand
    if effect.what in ENERGY_SIGNS:
        amount = energy_of(effect, amount)
        if stocks["communities"] + power.shortfall >= fatal:
            shortage += _RESCUE
        wanted = power.next_growth * values.rounds + stocks["dirty"] * bool(
            values.rounds or _can_retire(power)
        )
        relief = min(amount, power.shortfall) * shortage * (1 if helpless else 0.15)
        return relief + ENERGY * min(amount, max(0, wanted - spare))
    good = best_kind(values, effect.what, seat)
    if effect.do != "send" and not is_welcome(effect):
        return -amount * max(prices.now[good], prices.now["communities"])
    amount = min(amount, prices.room[good])
    if good != "dirty":
        return amount * prices.now[good]
    left_short = max(0, amount - max(0, spare))
    if left_short and (helpless or seat in values.people or stocks["communities"] > fatal // 2):
        return -PLENTY
    return amount * (values.carbon - ENERGY) - left_short * shortage


def of_any(values: Valuation, effect: Effect, amount: int, seat: int, tags: Mapping[str, int]) -> float:
    """The worth of any effect of a card that this seat uses for itself."""
    if effect.on_powers:
        return to_power(values, effect, amount, seat)
    if effect.do != "roll":
        return values.planet_worth(effect, amount)
    if values.gap <= 0:
        return -PLENTY  # no gamble is worth a Drawdown that is already reached
    total, luck = 0.0, values.table.powers[seat].rule("luck")
    for face in range(1, FACES + 1):
        for each in effect.outcome(min(FACES, face + luck)):
            total += of_any(values, each, card_uses.strength(each, values.table, tags), seat, tags)
    return total / FACES


def _chance_kept(content: Content, tag: str) -> float:
    """The chance that a card turned over is kept: in a search for that tag, or with none, in a draw."""
    return sum(card.tags.count(tag) for card in content.local.values()) / len(content.local) if tag else 1.0


def _can_retire(power: Power) -> bool:
    """Whether the power could still remove dirty energy this round, at a glance at its stacks."""
    actions = [power.content.actions[stack[0]] for stack in power.stacks if stack and not power.done]
    return any(
        action.cards <= len(power.hand) and any(effect.what == "dirty" for effect in action.effects)
        for action in actions
    )
