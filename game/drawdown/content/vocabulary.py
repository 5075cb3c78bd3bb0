"""The words that cards are written in. `docs/developers/games/drawdown-cards.md` explains each."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

TAGS = (
    "energy", "grid", "solar", "wind", "nuclear", "regulation",
    "incentive", "innovation", "society", "ecology", "infrastructure", "geoengineering",
)  # fmt: skip
POWERS = ("china", "europe", "majority", "us")
SOLO = "solo"
TRACKS = ("weather", "arctic", "permafrost", "desertification", "amazon", "acidification")
"""In the order of the Planetary die's faces."""

EMISSIONS = ("transport", "industry", "agriculture", "extraction", "waste", "buildings")
RESILIENCES = ("social", "ecological", "infrastructure")
POWER_STOCKS = ("demand", "dirty", "clean", "communities", *EMISSIONS, *RESILIENCES)
FAMILIES = {"emissions": EMISSIONS, "resilience": RESILIENCES}
"""Stocks of which the player picks a kind."""
TOTALS = {**FAMILIES, "carbon": ("dirty", *EMISSIONS)}
SINKS = ("trees", "oceans", "air_capture")
PLANET_STOCKS = (*SINKS, "recent", "cubes", "bands", "crises")

CHALLENGE_KINDS = ("harder", "easier", "different")
SCOPES = ("group", "individual")
GOALS = ("at_most", "at_least")

Needs = tuple[tuple[str, int], ...]
"""Tags, or `cards`, with how many of each."""


class Faces(NamedTuple):
    """What some faces of the Geoengineering die do."""

    up_to: int
    effects: "tuple[Effect, ...]"


class Effect(NamedTuple):
    do: str
    what: str = ""
    amount: int = 1
    per: str = ""
    every: int = 1
    plus: int = 0
    needs: Needs = ()
    who: str = "self"
    less: str = ""
    outcomes: tuple[Faces, ...] = ()

    @property
    def needs_partner(self) -> bool:
        return self.who == "partner" or self.do in ("send", "pass")

    def outcome(self, face: int) -> "tuple[Effect, ...]":
        return next(each.effects for each in self.outcomes if face <= each.up_to)

    @property
    def on_powers(self) -> bool:
        return self.do in ("draw", "search", "discard") or (
            self.do in ("add", "remove") and self.what not in PLANET_STOCKS
        )


class Use(NamedTuple):
    """The action on a card."""

    effects: tuple[Effect, ...]
    limit: str
    needs: Needs = ()
    cards: int = 0
    cards_tag: str = ""
    price: tuple[tuple[str, int], ...] = ()
    """Changes to the player's stocks."""

    @property
    def needs_partner(self) -> bool:
        return any(effect.needs_partner for effect in unrolled(self.effects))


class Rule(NamedTuple):
    rule: str
    what: str = ""
    amount: int = 1


class Project(NamedTuple):
    id: str
    title: str
    tags: tuple[str, ...]
    action: Use
    power: str = ""


class GlobalProject(NamedTuple):
    id: str
    title: str
    switch: Needs
    action: Use | None
    on_start: tuple[Effect, ...]
    each_round: tuple[Effect, ...]
    rules: tuple[Rule, ...]


class Crisis(NamedTuple):
    id: str
    title: str
    target: str
    """all, most or least."""
    measure: str
    effects: tuple[Effect, ...]
    relief: str
    """cancel, halve or nothing."""
    relief_needs: Needs


class Challenge(NamedTuple):
    id: str
    title: str
    kind: str
    scope: str
    icon: str
    on_start: tuple[Effect, ...]
    each_round: tuple[Effect, ...]
    rules: tuple[Rule, ...]


class Track(NamedTuple):
    tips: tuple[int, ...]
    effects: tuple[Effect, ...]


def unrolled(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and all that their dice may lead to."""
    for effect in effects:
        yield effect
        for outcome in effect.outcomes:
            yield from outcome.effects


def meets(shown: Mapping[str, int], needs: Needs) -> bool:
    return not needs or all(shown.get(tag, 0) >= count for tag, count in needs)


def lacking(shown: Mapping[str, int], needs: Needs) -> Needs:
    return tuple((tag, count - shown.get(tag, 0)) for tag, count in needs if shown.get(tag, 0) < count)
