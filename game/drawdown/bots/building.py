"""The ways to put cards from the hand into a stack."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game.drawdown.content.components import Content
from game.drawdown.rules.card_uses import tags_counted
from game.drawdown.rules.state import Power


class Build(NamedTuple):
    place: int
    cover: str
    """The new front card, if there is one."""
    tucks: tuple[str, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.cover, *self.tucks) if self.cover else self.tucks

    def laid_on(self, stack: tuple[str, ...]) -> tuple[str, ...]:
        return (self.cover, *stack, *self.tucks) if self.cover else (*stack, *self.tucks)


def helpers(content: Content, hand: Sequence[str], front: str) -> tuple[str, ...]:
    """The cards that would strengthen `front` from behind."""
    able = content.cached(_able_to_help)(front)
    return tuple([card for card in hand if card in able])


def _able_to_help(content: Content, front: str) -> set[str]:
    counted = set(tags_counted(content, front))
    return {name for name, card in content.projects.items() if counted.intersection(card.tags)} - {front}


def builds(power: Power, hand: Sequence[str], depth: int) -> Iterator[Build]:
    """Of several cards that would do for a tuck, the earlier ones in `hand` are taken first."""
    content, stacks = power.content, power.stacks
    for place, stack in enumerate(stacks):
        tucks = helpers(content, hand, stack[0]) if stack else ()
        yield from (Build(place, "", (card,)) for card in tucks)
        yield from (Build(place, "", tucks[:count]) for count in range(2, min(depth, len(tucks)) + 1))
    for cover in hand:
        tucks = helpers(content, hand, cover)[: depth - 1]
        for place, count in product(range(len(stacks)), range(len(tucks) + 1)):
            yield Build(place, cover, tucks[:count])
