"""Which events the table screen is showing, and for how long.

An event that `opens` is a cause, such as a move or a crisis. Those after it are its results.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.events import Event
from game.drawdown.content.components import Content
from game.drawdown.rules import events
from game.drawdown.rules.forecast import Outlook, outlook
from game.drawdown.rules.state import Table
from game.drawdown.words import story
from game.ui import motion

_BOT_MOVE = 750
_A_LETTER = 28
_GLANCE = 900
_NOTE = 2_500
_MOVES = (events.Used, events.Covered, events.Tucked, events.Readied, events.Kept, events.Discarded)


class Cue(NamedTuple):
    """How one event is shown. The times are in milliseconds."""

    moves_for: float = 0
    lasts: float = 0
    sound: str = ""


@dataclass
class Spotlight:
    stage: str
    chain: list[events.DrawdownEvent] = field(default_factory=list)
    """The latest cause, and its results so far."""
    since: float = float("-inf")
    dealt_since: float = float("-inf")
    counted_round: Outlook | None = None
    """This round's carbon and sinks, while the stages after the Local one play out."""

    @property
    def cause(self) -> events.DrawdownEvent | None:
        return self.chain[0] if self.chain else None

    @property
    def is_automatic(self) -> bool:
        """The cause is no player's move, so it is shown in place of the stacks."""
        return self.stage not in ("global", "local") or (
            self.stage == "global" and isinstance(self.cause, events.Prompted)
        )

    def apply(self, event: events.DrawdownEvent, table: Table, time: float) -> None:
        # A crisis stays on the table for as long as its results are on show.
        if event.opens and isinstance(self.chain[-1] if self.chain else None, events.CrisisOver):
            self.chain[-1].apply(table)
        if isinstance(event, events.StageBegan):
            self.stage = event.stage
            if event.stage in ("global", "emissions"):
                self.counted_round = outlook(table) if event.stage == "emissions" else None
        elif isinstance(event, events.Drew):
            self.dealt_since = time
        if not isinstance(event, events.CrisisOver):
            event.apply(table)
        if event.opens:
            self.chain, self.since = [], time
        self.chain.append(event)

    def sentences(self, content: Content, names: Sequence[str]) -> list[str]:
        return story.summary(content, self.chain, names)

    def change(self, seat: int, *stocks: str) -> int:
        """What the chain has done to these stocks."""
        changes = (event for event in self.chain if isinstance(event, events.Changed))
        return sum(event.amount for event in changes if event.seat == seat and event.stock in stocks)

    def cue(self, event: Event, letters: int, own_seats: frozenset[int], *, is_last: bool) -> Cue:
        """`letters` is the length of the chain's words, and `is_last` that no more results follow."""
        cause, sound = self.cause, _sound(event)
        rolls = isinstance(event, events.PlanetRolled)
        moves_for = motion.DIE if rolls else motion.CARD if event.opens else 0
        if not is_last:
            return Cue(moves_for, moves_for * self.is_automatic, sound)
        if isinstance(cause, _MOVES) and cause.seat in own_seats:
            return Cue(sound=sound)
        if self.is_automatic:
            if isinstance(cause, events.StageBegan) and len(self.chain) == 1:
                return Cue(sound=sound)
            has_note = isinstance(cause, events.Struck) or any(map(_tips, self.chain))
            if isinstance(cause, events.PlanetRolled) and not has_note:
                return Cue(moves_for, _GLANCE, sound)
            return Cue(moves_for, _GLANCE + _A_LETTER * letters + _NOTE * has_note, sound)
        if isinstance(cause, events.Offered | events.Readied | events.StageBegan):
            return Cue(sound=sound)
        return Cue(
            motion.CARD, _BOT_MOVE if isinstance(cause, _MOVES) else _GLANCE + _A_LETTER * letters, sound
        )


def _tips(event: Event) -> bool:
    return isinstance(event, events.TrackMoved) and event.tips


def _sound(event: Event) -> str:
    match event:
        case events.PlanetRolled() | events.Gambled() | events.TieRolled():
            return "die"
        case events.Covered() | events.Tucked() | events.Offered() | events.Discarded():
            return "card"
        case events.Used() | events.Met() | events.Ended("drawdown"):
            return "gain"
        case events.FellShort() | events.Struck() | events.TrackMoved(tips=True) | events.Ended():
            return "harm"
    return ""
