"""The move that a person has picked but not yet confirmed, and how the table would then stand."""

from dataclasses import dataclass, field
from functools import cached_property

from game.core.actions import Action
from game.terraform.content.vocabulary import COLOURS
from game.terraform.rules import card_effects, legality
from game.terraform.rules.next_walk import Prospect, prospect
from game.terraform.rules.state import Table
from game.terraform.rules.walks import Walk, walk_for_a_press, walks


@dataclass(frozen=True)
class Draft:
    table: Table
    """With the hand of the seat whose turn it is, if that hand may be seen."""
    card: int | None = None
    """An index into the hand."""
    target: str | int | None = None
    """A space, a seat or a colour."""
    _walks_by_seat: dict[int, dict[str, Walk]] = field(default_factory=dict, init=False, compare=False)

    @property
    def seat(self) -> int:
        return self.table.turn

    @cached_property
    def due(self) -> str:
        """The verb of the action that the seat must take: `colour`, `play`, `discard` or `step`."""
        due = legality.verb_due(self.table)
        legal = legality.legal(self.table, self.seat) if due == "play" else []
        return legal[0].verb if legal else due

    @property
    def hand(self) -> tuple[str, ...]:
        return self.table.beings[self.seat].hand or ()

    @property
    def held(self) -> str:
        return "" if self.card is None else self.hand[self.card]

    @property
    def aims_at_a_being(self) -> bool:
        return self.held in COLOURS

    @cached_property
    def walk(self) -> Walk | None:
        is_walking = self.due == "step" and self.target is not None
        return walk_for_a_press(self.table, self.seat, str(self.target)) if is_walking else None

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """Empty until all is chosen."""
        if self.due == "step":
            return self.walk.actions(self.seat) if self.walk else ()
        if self.due == "discard":
            return (Action(self.seat, "discard", (self.held,)),) if self.held else ()
        if self.target is None:
            return ()
        return (Action(self.seat, self.due, (self.held, self.target) if self.held else (self.target,)),)

    @cached_property
    def after(self) -> Table:
        """The table with the card played or the colour taken. A walk moves nothing until it is confirmed."""
        changes_table = self.due != "step" and self.actions
        return card_effects.after(self.table, self.actions[0]) if changes_table else self.table

    def walks(self, seat: int) -> dict[str, Walk]:
        """The best walk to each space that the being could enter, once the draft is played."""
        if seat not in self._walks_by_seat:
            self._walks_by_seat[seat] = walks(self.after, seat)
        return self._walks_by_seat[seat]

    @cached_property
    def prospects(self) -> list[Prospect]:
        return [prospect(self.after, seat) for seat in range(len(self.table.beings))]
