"""`Content`: all that an edition may change. Rules, bots, words and screens read it as `table.content`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.core.content import EditionContent
from game.terraform.content.vocabulary import BOOST, COLOUR_CHOICE, COLOURS, HOME, TERRAINS, Legend, Route


class Allowance(NamedTuple):
    """What a being has in each round."""

    moves: int
    plays: int
    hand_size: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Content(EditionContent):
    """One edition's figures."""

    cards_of_a_terrain: int
    cards_of_a_colour: int
    boost_cards: int
    wheel: Legend
    """Each colour has a terrain of each effect: +1, 0, −1 and BLOCKED."""
    pairs: Legend
    """The legend of the Pairs variant, which has a second +1 in place of the 0."""
    allowances: tuple[Allowance, ...]
    """By the stops reached. Destinations 1 to 4 each add one move, or else plays and perhaps hand size."""
    routes: Mapping[int, tuple[Route, ...]]
    """For each number of players, each seat's route."""

    def deck(self) -> dict[str, int]:
        """How many there are of each card, in the order from which a game's shuffle starts."""
        terrains = dict.fromkeys(TERRAINS, self.cards_of_a_terrain)
        return {**terrains, **dict.fromkeys(COLOURS, self.cards_of_a_colour), BOOST: self.boost_cards}

    def reward(self, destination: int) -> str:
        """The kind of reward at that stop: `move`, `plays`, `hand` (with plays), `colour` or `win`."""
        if destination >= COLOUR_CHOICE:
            return "win" if destination == HOME else "colour"
        was, now = self.allowances[destination - 1 : destination + 1]
        return "move" if now.moves > was.moves else "hand" if now.hand_size > was.hand_size else "plays"
