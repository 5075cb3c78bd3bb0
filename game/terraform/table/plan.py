"""What a person is about to do, and how the table would then stand."""

from dataclasses import dataclass
from functools import cached_property

from game.core.actions import Action
from game.terraform.content.vocabulary import COLOURS
from game.terraform.rules import card_effects, legality, walks
from game.terraform.rules.next_walk import Prospect, prospect
from game.terraform.rules.state import Table
from game.terraform.rules.walks import Walk


@dataclass(frozen=True)
class Plan:
    table: Table
    """With the hand of the seat whose turn it is, if that hand may be seen."""
    card: int | None = None
    """A place in the hand."""
    target: str | int | None = None
    """A space, a seat or a colour."""

    @property
    def seat(self) -> int:
        return self.table.turn

    @property
    def due(self) -> str:
        return legality.verb_due(self.table)

    @property
    def held(self) -> str:
        hand = self.table.beings[self.seat].hand
        return hand[self.card] if hand and self.card is not None else ""

    @property
    def aims_at_a_being(self) -> bool:
        return self.held in COLOURS

    @cached_property
    def must_discard(self) -> bool:
        return self.due == "play" and any(
            each.verb == "discard" for each in legality.legal(self.table, self.seat)
        )

    @cached_property
    def walk(self) -> Walk | None:
        is_walking = self.due == "step" and self.target is not None
        return walks.walk_for_a_press(self.table, self.seat, str(self.target)) if is_walking else None

    @cached_property
    def actions(self) -> list[Action]:
        """Empty until all is chosen."""
        if self.due == "step":
            return (
                [Action(self.seat, "step", (stride.space,)) for stride in self.walk.strides]
                if self.walk
                else []
            )
        if self.held and self.must_discard:
            return [Action(self.seat, "discard", (self.held,))]
        if self.target is None:
            return []
        return [Action(self.seat, self.due, (self.held, self.target) if self.held else (self.target,))]

    @cached_property
    def after(self) -> Table:
        """The table with the card played or the colour taken. A walk moves nothing until it is confirmed."""
        return (
            card_effects.after(self.table, self.actions[0])
            if self.due != "step" and self.actions
            else self.table
        )

    @cached_property
    def _reaches(self) -> dict[int, dict[str, Walk]]:
        return {}

    def reach(self, seat: int) -> dict[str, Walk]:
        if seat not in self._reaches:
            self._reaches[seat] = walks.walks(self.after, seat)
        return self._reaches[seat]

    @cached_property
    def prospects(self) -> list[Prospect]:
        return [prospect(self.after, seat) for seat in range(len(self.table.beings))]
