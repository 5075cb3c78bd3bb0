"""What an edition is made of: the board, the Chance cards and the figures. `editions.py` has the values."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.content import EditionContent


class Space(NamedTuple):
    kind: str
    """start, pollution, chance, market, move, turnaround or finish."""
    amount: int = 0
    """The pollution that the space adds, or the spaces that it moves a firm on."""
    cause: str = ""


class Card(NamedTuple):
    id: str
    icon: str
    title: str
    story: str
    money: int = 0
    allowances: int = 0
    pollution: int = 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Content(EditionContent):
    """All that an edition may change."""

    board: tuple[Space, ...]
    cards: Mapping[str, Card]
    """By id. Their order counts, as the deck is shuffled from it."""
    starting_money: int
    starting_allowances: int
    starting_pollution: int
    epa_stock: int
    epa_price: int
    fine: int
    """For each pollution that no allowance covers at the end."""
    price_step: int
    scrubbers_pollution: int
    """With Scrubbers, the further pollution that every firm starts with."""
    cheap_cuts: tuple[int, ...]
    dear_cuts: tuple[int, ...]
    grants: Mapping[int, int]
    """By the number of firms, the money that gives a dear plant the same chance to win as a cheap one."""

    @cached_property
    def finish(self) -> int:
        return len(self.board) - 1

    @cached_property
    def turnaround(self) -> int:
        return [space.kind for space in self.board].index("turnaround")
