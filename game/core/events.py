"""Events say what happened, as data. Words, pictures and sounds are made from them elsewhere."""

from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.core.actions import Action

Table = TypeVar("Table")


class Event:
    __slots__ = ()

    reveals: ClassVar[bool] = False
    """A die was rolled or a hidden card seen, so nothing before it can be undone."""

    opens: ClassVar[bool] = False
    """The event begins a paragraph of the log. In a game without headings, so does every move."""

    heads: ClassVar[bool] = False
    """The event is a heading of the log."""

    def seen_by(self, seat: int) -> "Event":
        """The event without what that seat may not know. TABLE is an onlooker."""
        return self

    def parties(self) -> tuple[int, ...]:
        """The seats that struck a bargain here. A bargain with a bot is final."""
        return ()


class Step(NamedTuple):
    """One action of a match, and its events."""

    action: Action
    events: list[Event]
    joined: bool = False
    """True if this was played by the same press as the step before, and is undone with it."""


class Change(Event, Generic[Table]):
    """An event that knows its own effect, so that a screen can replay it on its copy of the table."""

    __slots__ = ()

    def apply(self, table: Table) -> None:
        """Changes the table as the event says. Some only tell a cause, and change nothing."""


class Chronicle(Generic[Table]):
    """Collects the events of one action, applying each to the table as it happens."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.events: list[Event] = []

    def emit(self, event: Change[Table]) -> None:
        event.apply(self.table)
        self.events.append(event)
