"""Where a roll takes a firm."""

from game.market.content.components import Content
from game.market.rules.events import Finished, MarketEvent, Moved, Turned
from game.market.rules.state import Firm


def path_between(start: int, end: int) -> tuple[int, ...]:
    step = 1 if end >= start else -1
    return tuple(range(start, end + step, step))


def walk(content: Content, seat: int, firm: Firm, die: int) -> list[MarketEvent]:
    """The walk that this die would give, up to but without the effect of the space where it ends."""
    if firm.heading == "back":
        end = max(content.turnaround, firm.space - die)
        moved = Moved(seat, path_between(firm.space, end))
        return [moved, Turned(seat, "turnaround")] if end == content.turnaround else [moved]
    beyond = firm.space + die - content.finish
    outward = Moved(seat, path_between(firm.space, min(content.finish, firm.space + die)))
    if beyond < 0:
        return [outward]
    if firm.spare >= 0:
        return [outward, Finished(seat)]
    bounce: list[MarketEvent] = [outward, Turned(seat, "bounce")]
    return [*bounce, Moved(seat, path_between(content.finish, content.finish - beyond))] if beyond else bounce


def landing(content: Content, firm: Firm, die: int) -> int:
    return [event for event in walk(content, 0, firm, die) if isinstance(event, Moved)][-1].path[-1]
