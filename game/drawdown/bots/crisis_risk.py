"""What the crises will probably do to a power's communities."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import RESILIENCES, Effect
from game.drawdown.rules.play import threatened
from game.drawdown.rules.state import Power, Table


class Risk(NamedTuple):
    harm: float
    """The communities that will probably fall into crisis."""
    spared: dict[str, float]
    """How many of them one more of each resilience would spare."""


def size(effect: Effect, bands: int, players: int) -> int:
    """The amount of an effect that counts no tags, at a temperature that may be yet to come."""
    if not effect.per:
        return effect.amount
    return effect.amount * ((bands if effect.per == "band" else players) // effect.every) + effect.plus


def tested_by(effect: Effect) -> str:
    """The resilience that keeps this effect from harming communities, if it can harm them."""
    return effect.less if effect.what == "communities" else effect.what if effect.do == "remove" else ""


def usual_harm(content: Content, resilience: str, protection: int, bands: int, players: int) -> float:
    """The communities that an unknown crisis puts in crisis for want of this resilience, on average."""
    harms = (
        max(0, size(effect, bands, players) - protection) / (1 if crisis.target == "all" else players)
        for crisis in content.crises.values()
        for effect in crisis.effects
        if tested_by(effect) == resilience
    )
    return fsum(harms) / len(content.crises)


def risk(power: Power, crises: float, bands: int, players: int) -> Risk:
    """The risk to a power from so many unknown crises."""
    harm, spared, usual = 0.0, {}, power.content.cached(usual_harm)
    for kind in RESILIENCES:
        held = power.protection(kind)
        as_it_is = crises * usual(kind, held, bands, players)
        harm += as_it_is
        spared[kind] = as_it_is - crises * usual(kind, held + 1, bands, players)
    return Risk(harm, spared)


def face_up_blows(table: Table, bands: int) -> Iterator[tuple[int, float, str, int]]:
    """The blows that the face-up crises will deal: (seat, chance, resilience, size)."""
    for shared in table.crises:
        crisis = table.content.crises[shared.card]
        relief = crisis.relief if shared.met else ""
        if relief != "cancel":
            seats = threatened(table, crisis)
            chance = 1 if crisis.target == "all" else 1 / len(seats)
            for effect in crisis.effects:
                amount = size(effect, bands, len(table.powers)) // (2 if relief else 1)
                yield from ((seat, chance, tested_by(effect), amount) for seat in seats)
