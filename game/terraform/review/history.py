"""The one account of a race. The result sheet, debrief, result code and class chart all read it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.core.client import MatchSoFar
from game.core.debrief import played_on
from game.core.events import Event
from game.terraform.content.vocabulary import BLOCKED, BOOST
from game.terraform.rules import events
from game.terraform.rules.state import Table, effect


class Played(NamedTuple):
    """A card, as it was played."""

    round: int
    seat: int
    card: str
    space: str = ""
    """Empty for a change of colour."""


class Standing(NamedTuple):
    """Each seat's place in the race at one moment."""

    steps_to_go: tuple[int, ...]
    reached: tuple[int, ...]
    """Destinations, with home as the sixth."""

    @property
    def order(self) -> list[int]:
        """The seats, from the one with fewest steps to go."""
        return sorted(range(len(self.reached)), key=self.steps_to_go.__getitem__)


CountsByCard = defaultdict[Played | None, Counter[int]]
"""For each card, a count for each seat. None stands for what no card of this game did."""


class History:
    def __init__(self, match: MatchSoFar[Table]) -> None:
        self._table = table = match.view_after(0)
        self.start = self._standing()
        self.rounds: list[Standing] = []
        """The standing at the end of each round. The last is how things stand now."""
        self.helpful_land = self.other_land = 0
        """Terrain cards, by whether they sped up their player's colour when played."""
        self.walks_lost = 0
        self.given: CountsByCard = defaultdict(Counter)
        self.taken: CountsByCard = defaultdict(Counter)
        self.barred: CountsByCard = defaultdict(Counter)
        """The walks that began with the walker's destination blocked."""
        self._land: dict[str, Played] = {}
        self._boosts: dict[str, Played] = {}
        self._colours: dict[int, Played] = {}
        self._stuns: dict[int, Played | None] = {}
        for event in played_on(table, match):
            self._note(event)
        self.now, self.winner = self._standing(), table.winner
        self.rounds.append(self.now)
        self.moves_gained, self.moves_lost = self._by_seat(self.given), self._by_seat(self.taken)

    def _standing(self) -> Standing:
        beings = self._table.beings
        return Standing(tuple(each.steps_to_go for each in beings), tuple(each.reached for each in beings))

    def _by_seat(self, by_card: CountsByCard) -> tuple[int, ...]:
        total = sum(by_card.values(), Counter[int]())
        return tuple(total[seat] for seat in range(len(self._table.beings)))

    def _note(self, event: Event) -> None:
        table = self._table
        match event:
            case events.TurnBegan():
                pass
            case events.Stepped(seat, start, stride):
                self._credit(self.taken, seat, start, stride.penalty)
                self._credit(self.given, seat, stride.space, stride.bonus)
            case events.Terraformed(seat, terrain, space):
                self._land[space] = Played(table.round, seat, terrain, space)
                if table.legend[table.beings[seat].colour][terrain] == 1:
                    self.helpful_land += 1
                else:
                    self.other_land += 1
            case events.WalkBegan(seat, change=change):
                being = table.beings[seat]
                self._credit(self.given if change > 0 else self.taken, seat, being.at, abs(change))
                if effect(table, being.colour, being.destination) is BLOCKED:
                    self.barred[self._land.get(being.destination)][seat] += 1
            case events.PhaseBegan(round=number) if number != table.round:
                self.rounds.append(self._standing())
            case events.Boosted(seat, space):
                self._boosts[space] = Played(table.round, seat, BOOST, space)
            case events.Transformed(seat, colour, target, was) if colour != was:
                self._colours[target] = Played(table.round, seat, colour)
            case events.ChoseColour(seat):
                self._colours.pop(seat, None)
            case events.Stunned(seat):
                self._stuns.setdefault(seat, self._colours.get(seat))
            case events.BoggedDown(seat, penalty=penalty):
                self.walks_lost += 1
                self._credit(self.taken, seat, table.beings[seat].at, penalty)
            case events.SatOut(seat):
                self.walks_lost += 1
                self.taken[self._stuns.pop(seat, None)][seat] += table.beings[seat].allowance.moves

    def _credit(self, by_card: CountsByCard, seat: int, space: str, moves: int) -> None:
        """The first move is the land's doing, and a second its Boost's."""
        if moves:
            by_card[self._land.get(space)][seat] += 1
        if moves > 1:
            by_card[self._boosts.get(space)][seat] += 1
