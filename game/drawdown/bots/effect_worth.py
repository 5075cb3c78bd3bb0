"""What one effect is worth when it falls on a partner, on the planet, or as a die decides."""

from collections.abc import Mapping

from game.core.luck import FACES
from game.drawdown.bots.valuation import CARD, ENERGY, PLENTY, Outlook
from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import RESILIENCES, Effect
from game.drawdown.rules import card_uses
from game.drawdown.rules.state import Power

ENERGY_SIGNS = {"clean": 1, "demand": -1}
SHORTAGE = 0.65
"""What unmet demand costs at the least, on top of the energy: it comes back every round."""

_RESCUE = 5.0


def is_welcome(effect: Effect) -> bool:
    """It adds resilience, or removes a harm."""
    return (effect.do == "add") == (effect.what in (*RESILIENCES, "resilience"))


def energy_of(effect: Effect, amount: int) -> int:
    """The spare energy that a change of clean energy or of demand brings."""
    return ENERGY_SIGNS[effect.what] * (-amount if effect.do == "remove" else amount)


def best_kind(outlook: Outlook, stock: str, seat: int) -> str:
    """Of resilience in general, the kind that the power needs most."""
    return max(RESILIENCES, key=outlook.prices(seat).now.__getitem__) if stock == "resilience" else stock


def to_power(outlook: Outlook, effect: Effect, amount: int, seat: int) -> float:
    power = outlook.table.powers[seat]
    if effect.do in ("draw", "search"):
        return (
            amount
            * power.content.cached(_chance_kept)(effect.what)
            * (CARD if outlook.rounds or not power.done else 0)
        )
    prices, stocks = outlook.prices(seat), power.stocks
    spare = stocks["dirty"] + stocks["clean"] - stocks["demand"]
    shortage = SHORTAGE + prices.now["communities"]
    # A power that still has cards to play can probably meet its own demand.
    helpless = power.done or not power.hand
    if effect.what in ENERGY_SIGNS:
        amount = energy_of(effect, amount)
        if stocks["communities"] + power.shortfall >= power.content.fatal_communities:
            shortage += _RESCUE
        wanted = power.next_growth * outlook.rounds + stocks["dirty"] * bool(
            outlook.rounds or _can_retire(power)
        )
        relief = min(amount, power.shortfall) * shortage * (1 if helpless else 0.15)
        return relief + ENERGY * min(amount, max(0, wanted - spare))
    good = best_kind(outlook, effect.what, seat)
    if effect.do != "send" and not is_welcome(effect):
        return -amount * max(prices.now[good], prices.now["communities"])
    amount = min(amount, prices.room[good])
    if good != "dirty":
        return amount * prices.now[good]
    left_short = max(0, amount - max(0, spare))
    if left_short and (
        helpless or seat in outlook.people or stocks["communities"] > power.content.fatal_communities // 2
    ):
        return -PLENTY
    return amount * (outlook.carbon - ENERGY) - left_short * shortage


def of_any(outlook: Outlook, effect: Effect, amount: int, seat: int, tags: Mapping[str, int]) -> float:
    """Of any effect of a card that this seat uses for itself."""
    if effect.on_powers:
        return to_power(outlook, effect, amount, seat)
    if effect.do != "roll":
        return outlook.planet_worth(effect, amount)
    if outlook.gap <= 0:
        return -PLENTY  # no gamble is worth a Drawdown that is already reached
    total, luck = 0.0, outlook.table.powers[seat].rule("luck")
    for face in range(1, FACES + 1):
        for each in next(
            faces for faces in effect.outcomes if min(FACES, face + luck) <= faces.up_to
        ).effects:
            total += of_any(outlook, each, card_uses.strength(each, outlook.table, tags), seat, tags)
    return total / FACES


def _chance_kept(content: Content, tag: str) -> float:
    """The chance that a card turned over is kept: in a search for that tag, or with none, in a draw."""
    return sum(card.tags.count(tag) for card in content.local.values()) / len(content.local) if tag else 1.0


def _can_retire(power: Power) -> bool:
    """It could still remove dirty energy this round, as far as a glance at its stacks can tell."""
    actions = [power.content.actions[stack[0]] for stack in power.stacks if stack and not power.done]
    return any(
        action.cards <= len(power.hand) and any(effect.what == "dirty" for effect in action.effects)
        for action in actions
    )
