"""What a being's next walk could do as the land lies now. Previews and hints both take their figures here."""

from typing import NamedTuple

from game.core.thinking import conclude
from game.terraform.content import board
from game.terraform.content.vocabulary import COLOURS, HOME
from game.terraform.rules.state import Table
from game.terraform.rules.stepping import Footing, walk_start
from game.terraform.rules.walks import Walk, WalkSearch


class Prospect(NamedTuple):
    walk: Walk | None
    """The best walk, as far as any choice of colour."""
    steps: int
    """The most by which a walk can shorten the route."""
    reached: int
    """The most destinations that the being can have by the end of a walk."""
    stunned: bool

    @property
    def wins(self) -> bool:
        return self.reached == HOME


def prospect(table: Table, seat: int) -> Prospect:
    being, search = table.beings[seat], WalkSearch(table, seat)
    ends = _ends(table, seat, search)
    left = [board.steps_left(being.route, reached, space) for space, _moves, _acted, reached in ends]
    return Prospect(
        search.best_walk(),
        being.steps_to_go - min([being.steps_to_go, *left]),
        max((end[3] for end in ends), default=being.reached),
        stunned=bool(being.colour) and not walk_start(table, seat).moves,
    )


def _ends(table: Table, seat: int, search: WalkSearch) -> list[Footing]:
    """Where a walk can end. One that reaches destination 5 goes on, in any colour."""
    choosing = [stop for stop in search.stops if stop[3] == search.ground.last_stop < HOME]
    ends = [stop for stop in search.stops if stop[3] < search.ground.last_stop or stop[3] == HOME]
    for colour in COLOURS if choosing else ():
        onward = WalkSearch(table, seat, at_once=False, colour=colour)
        conclude(onward.run(choosing))
        ends += onward.stops
    return ends
