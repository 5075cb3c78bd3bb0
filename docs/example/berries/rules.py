"""Sour Berry's rules, bot and words."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

from game.core import checks, refusals
from game.core.actions import TABLE, Action
from game.core.events import Change, Event
from game.core.luck import Luck, Stream
from game.core.options import Option, Options
from game.core.rules import Company, Outcome, Refusal, Rules
from game.i18n import _, ngettext

HANDFULS = (1, 2, 3)
_FORM = "SEAT pick 1|2|3"
OPTIONS: Mapping[str, Option] = {}


@dataclass(frozen=True)
class Content:
    """What differs between editions."""

    berries: int
    suspects: int
    """The sour berry is one of the last so many."""


@dataclass
class Table:
    """What everyone can see."""

    players: int
    left: int
    turn: int = 0
    loser: int | None = None


@dataclass
class State:
    table: Table
    sour: int
    """The secret: how many berries are left once the sour one is picked."""


@dataclass
class Picked(Change[Table]):
    reveals: ClassVar[bool] = True  # it shows whether they were sweet, so there is no undo
    seat: int
    count: int
    sour: bool

    def apply(self, table: Table) -> None:
        table.left -= self.count
        table.turn = (self.seat + 1) % table.players
        table.loser = self.seat if self.sour else None


class BerryRules(Rules[State, Table]):
    players = range(2, 4)
    options = OPTIONS

    def __init__(self, content: Content) -> None:
        self.content = content

    def set_up(self, players: int, options: Options, luck: Luck) -> tuple[State, list[Event]]:
        return State(
            Table(players, self.content.berries), luck.stream("bush").below(self.content.suspects)
        ), []

    def lay_over(self, state: State, position: Mapping[str, Any], /) -> None:
        checks.fields(position, "position", ["sour"])
        state.sour = checks.whole_number(position["sour"], "position.sour", 0, self.content.berries - 1)

    def actors(self, state: State) -> list[int]:
        return [state.table.turn]

    def candidates(self, state: State, seat: int) -> list[Action]:
        return [Action(seat, "pick", (count,)) for count in HANDFULS]

    def refusal(self, state: State, action: Action) -> Refusal | None:
        if action.verb != "pick":
            return refusals.unknown([_FORM])
        if action.seat == TABLE or len(action.args) != 1 or action.args[0] not in HANDFULS:
            return refusals.miswritten(_FORM)
        if action.seat != state.table.turn:
            return lambda: _("It is another picker's turn.")
        if int(action.args[0]) > state.table.left:
            return lambda: _("There are not so many berries left.")
        return None

    def perform(self, state: State, action: Action) -> list[Event]:
        count = int(action.args[0])
        picked = Picked(action.seat, count, sour=state.table.left - count <= state.sour)
        picked.apply(state.table)
        return [picked]

    def view(self, state: State, seat: int) -> Table:
        return replace(state.table)

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        winners = tuple(seat for seat in range(table.players) if seat != table.loser)
        return None if table.loser is None else Outcome("sour", winners)

    def position(self, state: State) -> dict[str, Any]:
        return asdict(state.table) | {"sour": state.sour}


def choose(table: Table, seat: int, level: str, company: Company, stream: Stream) -> Action:
    """All but the random bot pick as few as they may."""
    count = stream.choice(HANDFULS[: table.left]) if level == "random" else 1
    return Action(seat, "pick", (count,))


def tell(event: Event, names: Sequence[str]) -> str:
    assert isinstance(event, Picked)
    sweet = ngettext("{name} picks {count} sweet berry.", "{name} picks {count} sweet berries.", event.count)
    sentence = _("{name} picks the sour berry, and loses.") if event.sour else sweet
    return sentence.format(name=names[event.seat], count=event.count)


def seat_name(seat: int, options: Options) -> str:
    return _("Picker {number}").format(number=seat + 1)
