"""What can happen in a game. Each event knows its own effect on the table, or on any view of it.

The rules change the table only through events, so a screen can show them one at a time.
"""

from dataclasses import dataclass, replace
from typing import ClassVar

from game.core.events import Change
from game.terraform.content.vocabulary import BOOST, COLOUR_CHOICE
from game.terraform.rules.state import Table, WalkSoFar
from game.terraform.rules.stepping import Stride


class TerraformEvent(Change[Table]):
    __slots__ = ()


def _spend(table: Table, seat: int, card: str) -> None:
    being = table.beings[seat]
    being.cards -= 1
    being.plays_left -= 1
    if being.hand is not None:
        index = being.hand.index(card)
        being.hand = being.hand[:index] + being.hand[index + 1 :]


@dataclass(slots=True)
class PhaseBegan(TerraformEvent):
    heads: ClassVar[bool] = True
    phase: str
    round: int

    def apply(self, table: Table) -> None:
        table.phase, table.round, table.turn = self.phase, self.round, table.first
        for being in table.beings:
            being.plays_left = being.allowance.plays if self.phase == "terraform" else 0


@dataclass(slots=True)
class TookToken(TerraformEvent):
    """The seat is now the first player."""

    opens: ClassVar[bool] = True
    seat: int

    def apply(self, table: Table) -> None:
        table.first = self.seat


@dataclass(slots=True)
class TurnBegan(TerraformEvent):
    """A turn to choose a colour, to play a card or to move."""

    seat: int

    def apply(self, table: Table) -> None:
        table.turn = self.seat


@dataclass(slots=True)
class HandedOver(TurnBegan):
    """After one seat's card, the turn goes to another's secret hand.

    Undo stops here. If it stopped only at the next card, that could be seen, undone, and this one after it.
    """

    reveals: ClassVar[bool] = True


@dataclass(slots=True)
class Drew(TerraformEvent):
    reveals: ClassVar[bool] = True
    seat: int
    count: int
    cards: tuple[str, ...]
    """Empty for a seat that may not see the cards. No other event holds a secret."""
    face_up: bool

    def seen_by(self, seat: int) -> "Drew":
        return self if self.face_up or seat == self.seat else replace(self, cards=())

    def apply(self, table: Table) -> None:
        being = table.beings[self.seat]
        being.cards += self.count
        if being.hand is not None:
            being.hand += self.cards


@dataclass(slots=True)
class Reshuffled(TerraformEvent):
    def apply(self, table: Table) -> None:
        table.discards = ()


@dataclass(slots=True)
class ChoseColour(TerraformEvent):
    """A being takes a colour, at the start or at destination 5."""

    opens: ClassVar[bool] = True
    seat: int
    colour: str
    was: str

    def apply(self, table: Table) -> None:
        table.beings[self.seat].colour = self.colour
        if table.walk_so_far:
            table.walk_so_far = table.walk_so_far._replace(choosing=False)


@dataclass(slots=True)
class Terraformed(TerraformEvent):
    opens: ClassVar[bool] = True
    seat: int
    terrain: str
    space: str
    replaced: str
    """The terrain that lay there, if any."""

    def apply(self, table: Table) -> None:
        _spend(table, self.seat, self.terrain)
        table.terrain[self.space] = self.terrain
        table.tapped |= {self.space}
        if self.replaced:
            table.discards += (self.replaced,)


@dataclass(slots=True)
class Boosted(TerraformEvent):
    opens: ClassVar[bool] = True
    seat: int
    space: str
    terrain: str

    def apply(self, table: Table) -> None:
        _spend(table, self.seat, BOOST)
        table.boosts |= {self.space}
        table.tapped |= {self.space}


@dataclass(slots=True)
class BoostFaded(TerraformEvent):
    space: str

    def apply(self, table: Table) -> None:
        table.boosts -= {self.space}
        table.discards += (BOOST,)


@dataclass(slots=True)
class Transformed(TerraformEvent):
    opens: ClassVar[bool] = True
    seat: int
    colour: str
    target: int
    was: str

    def apply(self, table: Table) -> None:
        _spend(table, self.seat, self.colour)
        table.beings[self.target].colour = self.colour
        table.discards += (self.colour,)


@dataclass(slots=True)
class Discarded(TerraformEvent):
    opens: ClassVar[bool] = True
    seat: int
    card: str

    def apply(self, table: Table) -> None:
        _spend(table, self.seat, self.card)
        table.discards += (self.card,)


@dataclass(slots=True)
class Stunned(TerraformEvent):
    """A being's new colour is blocked by the terrain that it stands on."""

    seat: int
    colour: str
    terrain: str

    def apply(self, table: Table) -> None:
        table.beings[self.seat].stunned = True


@dataclass(slots=True)
class Untapped(TerraformEvent):
    def apply(self, table: Table) -> None:
        table.tapped = frozenset()


@dataclass(slots=True)
class SatOut(TerraformEvent):
    """A stunned being loses its movement phase."""

    opens: ClassVar[bool] = True
    seat: int

    def apply(self, table: Table) -> None:
        being = table.beings[self.seat]
        being.stunned, being.recovering = False, True


@dataclass(slots=True)
class BoggedDown(SatOut):
    """The other stun: the space that a being starts on takes all its moves."""

    terrain: str
    penalty: int


@dataclass(slots=True)
class WalkBegan(TerraformEvent):
    opens: ClassVar[bool] = True
    seat: int
    moves: int
    terrain: str
    change: int
    """What that terrain, under the being, gave or took."""
    spared: bool
    """The terrain would have taken moves, but for a stun in the round before."""

    def apply(self, table: Table) -> None:
        being = table.beings[self.seat]
        being.recovering = False
        table.walk_so_far = WalkSoFar(being.at, self.moves, frozenset([being.at]))


@dataclass(slots=True)
class Stepped(TerraformEvent):
    seat: int
    start: str
    stride: Stride

    def apply(self, table: Table) -> None:
        assert table.walk_so_far
        stride, acted = self.stride, table.walk_so_far.acted
        if stride.penalty:
            acted |= {self.start}
        if stride.bonus:
            acted |= {stride.space}
        table.beings[self.seat].at = stride.space
        table.walk_so_far = WalkSoFar(table.walk_so_far.origin, stride.moves_left - stride.reward, acted)


@dataclass(slots=True)
class Reached(TerraformEvent):
    """A being reaches one of destinations 1 to 5, and gets its reward."""

    seat: int
    destination: int
    extra_moves: int

    def apply(self, table: Table) -> None:
        assert table.walk_so_far
        table.beings[self.seat].reached = self.destination
        table.walk_so_far = table.walk_so_far._replace(
            moves_left=table.moves_left + self.extra_moves, choosing=self.destination == COLOUR_CHOICE
        )


@dataclass(slots=True)
class WalkEnded(TerraformEvent):
    seat: int
    space: str
    moves_left: int
    cause: str
    """`spent` (no moves left), `stuck` (no move pays for an open space) or `circling` (any step would
    bring the being back to where it began)."""
    stayed: bool
    """The being took no step at all."""

    def apply(self, table: Table) -> None:
        table.walk_so_far = None


@dataclass(slots=True)
class Ascended(TerraformEvent):
    seat: int

    def apply(self, table: Table) -> None:
        table.beings[self.seat].reached += 1
        table.winner, table.walk_so_far = self.seat, None
