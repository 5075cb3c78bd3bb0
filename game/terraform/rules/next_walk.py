"""What a being's next walk could do as the land lies now. Previews and hints both take their figures here."""

from typing import NamedTuple

from game.core.thinking import conclude
from game.terraform.content import board
from game.terraform.content.vocabulary import COLOURS, HOME
from game.terraform.rules import walks
from game.terraform.rules.state import Table
from game.terraform.rules.stepping import Footing, outset
from game.terraform.rules.walks import Survey, Walk


class Prospect(NamedTuple):
    walk: Walk | None
    """The best, as far as any choice of colour."""
    steps: int
    """The most by which a walk can shorten the route."""
    reached: int
    """The most destinations that the being can have by the end of a walk."""
    stunned: bool

    @property
    def wins(self) -> bool:
        return self.reached == HOME


def prospect(table: Table, seat: int) -> Prospect:
    being, survey = table.beings[seat], Survey(table, seat)
    ends = _ends(table, seat, survey)
    now = walks.steps_to_go(table, seat)
    least = min(
        (board.steps_left(being.route, reached, space) for space, _moves, _acted, reached in ends),
        default=now,
    )
    return Prospect(
        survey.best_walk(),
        max(0, now - least),
        max((end[3] for end in ends), default=being.reached),
        stunned=bool(being.colour) and not outset(table, seat).moves,
    )


def _ends(table: Table, seat: int, survey: Survey) -> list[Footing]:
    """Where a walk can end. One that reaches destination 5 goes on, in any colour."""
    choosing = [stop for stop in survey.stops if stop[3] == survey.ground.halt < HOME]
    ends = [stop for stop in survey.stops if stop[3] < survey.ground.halt or stop[3] == HOME]
    for colour in COLOURS if choosing else ():
        onward = Survey(table, seat, at_once=False, colour=colour)
        conclude(onward.search(choosing))
        ends += onward.stops
    return ends
