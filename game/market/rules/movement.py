"""Where a roll takes a firm."""

from game.market.content.components import FINISH, TURNAROUND
from game.market.rules.events import Finished, MarketEvent, Moved, Turned
from game.market.rules.state import Firm


def path_between(start: int, end: int) -> tuple[int, ...]:
    step = 1 if end >= start else -1
    return tuple(range(start, end + step, step))


def walk(seat: int, firm: Firm, die: int) -> list[MarketEvent]:
    """The walk that this die would give, up to but without the effect of the space where it ends."""
    if firm.heading == "back":
        end = max(TURNAROUND, firm.space - die)
        moved = Moved(seat, path_between(firm.space, end))
        return [moved, Turned(seat, "turnaround")] if end == TURNAROUND else [moved]
    beyond = firm.space + die - FINISH
    outward = Moved(seat, path_between(firm.space, min(FINISH, firm.space + die)))
    if beyond < 0:
        return [outward]
    if firm.spare >= 0:
        return [outward, Finished(seat)]
    bounce: list[MarketEvent] = [outward, Turned(seat, "bounce")]
    return [*bounce, Moved(seat, path_between(FINISH, FINISH - beyond))] if beyond else bounce


def landing(firm: Firm, die: int) -> int:
    return [event for event in walk(0, firm, die) if isinstance(event, Moved)][-1].path[-1]
