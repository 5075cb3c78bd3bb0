"""What every game's table does: plays moves and bots' turns, shows events one by one, and undoes."""

import math
from collections import deque
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from game.core.actions import TABLE, Action
from game.core.client import Client, LocalClient
from game.core.errors import IllegalAction
from game.core.events import Event
from game.core.hint import Hint
from game.core.match import Match
from game.core.rules import View
from game.core.thinking import Thinking, proceed
from game.i18n import _
from game.ui import motion
from game.ui.dialog import Dialog
from game.ui.help import HelpPage
from game.ui.hint import HintControl, Hinter
from game.ui.layout import Widget
from game.ui.pictures import Picture
from game.ui.runtime.stage import Stage
from game.ui.screen import Screen
from game.ui.undo import UndoControl

_LOOK_AT_THE_SAVE_EVERY = 4
_THOUGHT_IN_A_FRAME = 11


class Guide(Protocol):
    """A lesson or a scenario, as its table sees it."""

    is_lesson: bool

    @property
    def is_over(self) -> bool:
        """People can only look."""

    def objection(self, actions: tuple[Action, ...]) -> str | None:
        """Why a person may not play that now."""

    def bot_thinking(self, usual: Callable[[], Thinking[Action | None]]) -> Thinking[Action | None]: ...

    def hint(self) -> Hint | None:
        """What Hint shows in place of a bot's advice."""

    def came_to_rest(self) -> None: ...

    def tick(self) -> float | None: ...


class Sitting(Protocol):
    """A match in the shell's care."""

    stage: Stage
    match: Match[Any, Any]
    clock: float | None
    """The seconds left, if the game keeps a clock. They are saved with the record."""

    @property
    def guide(self) -> Guide | None: ...

    @property
    def can_share(self) -> bool:
        """False at a kiosk, which lets out no file or link."""

    @property
    def saving(self) -> bool:
        """The last action has not reached the disk yet."""

    def save(self) -> None: ...
    def open_menu(self) -> None: ...
    def open_help(self) -> None: ...
    def open_log(self) -> None: ...
    def open_sharing(self) -> None: ...
    def rematch(self) -> None: ...
    def go_home(self) -> None: ...


@dataclass(frozen=True)
class TableKit:
    """What a game's `table` package gives the shell."""

    screen: Callable[[Sitting], "TableScreen[Any]"]
    help_pages: Callable[[], list[HelpPage]]
    """The first is the sheet to read before play."""
    seat_badge: Callable[[int, Mapping[str, Any], float], Widget]
    """(seat, options, size)"""
    line_up: Callable[[float, float, int, Mapping[str, Any]], Picture]
    """(width, height, players, options) to a picture of them about to start."""
    option_controls: Callable[[MutableMapping[str, Any], Stage], Widget]
    progress: Callable[[Client[Any]], str]
    """A few words on how far a game has come, for Continue."""
    card_browser: Callable[[Stage], Dialog] | None = None


class Beat(NamedTuple):
    """One event on show, in the table's own time."""

    event: Event
    start: float
    moves_for: float
    lasts: float


class TableScreen(Screen, Generic[View]):
    name = "table"
    """It is "end" once a finished game has been shown to its last event."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.stage = sitting, sitting.stage
        self.match: Client[View] = LocalClient(sitting.match)
        """The match as this device's seats know it."""
        self.shown = self.match.view()
        """The table as far as its events have been shown."""
        self.time = 0.0
        """Runs at the chosen pace, and stands while the game is paused."""
        self.beat: Beat | None = None
        self._queue: deque[Event] = deque(() if self.match.steps else self.match.opening)
        self.busy = True
        """False while the table waits for people."""
        self.is_held = False
        """A guide has stopped play where no person can move, so the table stays as when bots play."""
        self._skipping = False
        self._thinking: Thinking[Action | None] | None = None
        self._chosen: tuple[Action, ...] = ()
        """A move that waits to be played."""
        self._unseen = 0.0
        self._waited_for: set[int] = set()
        """The seats that could act when the table last waited for people."""
        self.hinter = self._own_hinter = Hinter(self, self.hint_route)
        """A game that puts another `Hinter` here ticks that one itself."""

    def build(self) -> Widget:
        return self.hinter.over(self.arrange())

    def arrange(self) -> Widget:
        """The game's widgets, over which `build` lights a hint."""
        raise NotImplementedError

    def hint_route(self, hint: Hint) -> Sequence[str]:
        """The keys of the controls that could be pressed next to play a hint. The first in reach is lit."""
        return ()

    def ready_for_hint(self) -> int:
        """Hint was pressed: puts back whatever would hide it, and returns the seat to advise."""
        return min(self.match.own_seats.intersection(self.match.actors()) or self.match.own_seats)

    def hint_control(self) -> HintControl:
        return self.hinter.control(self.ready_for_hint)

    def hint_refusal(self) -> str | None:
        if self.sitting.guide and self.sitting.guide.is_lesson:
            return _("In a lesson the way is lit already. In a game, Hint lights a good move.")
        return _("A hint comes when it is your move.") if self.busy else None

    def hint_thinking(self, seat: int) -> Thinking[Hint | None]:
        guide = self.sitting.guide
        return (guide.hint() if guide else None) or (yield from self.match.hint(seat))

    def undo_control(self) -> UndoControl:
        return UndoControl([] if self.busy else self.match.undoable(), self.undo)

    def begin(self, event: Event) -> tuple[float, float]:
        """Puts an event on `shown`. Returns for how long things move, and how long it stays on show.

        An event that stays for `math.inf` waits until the game shortens its `beat`.
        """
        raise NotImplementedError

    def settle(self) -> None:
        """Everything has been shown, and the table waits for people or the game is over."""

    def bot_thinking(self) -> Thinking[Action | None]:
        return self.sitting.match.bot_thinking()

    def help_page(self) -> int:
        """The page of help about what is happening now."""
        return 0

    @property
    def event(self) -> Event | None:
        """The event on show."""
        return self.beat.event if self.beat else None

    @property
    def upcoming(self) -> Event | None:
        """The event that is next to be shown."""
        return self._queue[0] if self._queue else None

    @property
    def beat_time(self) -> float:
        return self.time - self.beat.start if self.beat else float("inf")

    def words_while_busy(self) -> str:
        """For a screen reader's summary of a table at which nobody may move."""
        return _("The table is paused.") if self.is_held else _("Wait, or press Skip.")

    def sound(self, name: str) -> None:
        if not self._skipping:
            self.stage.sound(name)

    def play(self, *actions: Action) -> None:
        """Plays a person's move, as soon as the one before it is saved."""
        if self.sitting.guide and (objection := self.sitting.guide.objection(actions)):
            self.settle()  # which puts back what was picked
            self.stage.notify(objection)
        elif self.sitting.saving:
            self.rouse_bots()
            self._chosen = actions
        else:
            self._try(actions)

    def _try(self, actions: tuple[Action, ...]) -> None:
        try:
            self._play(*actions)
        except IllegalAction as refusal:
            self.stage.notify(str(refusal))

    def rouse_bots(self) -> None:
        """Things have changed, so whatever they were thinking no longer holds."""
        if self.is_held or not self.busy:
            self._guard()
        self.busy, self.is_held, self._thinking, self._chosen = True, False, None, ()

    def undo(self) -> None:
        undone = self.match.undoable()
        self.match.undo()
        earlier = self.match.undoable()
        self._wait_for_people(new_seat=bool(earlier) and earlier[0].action.seat != undone[0].action.seat)
        self._thinking, self._chosen = None, ()
        self.shown = self.match.view()
        self.sitting.save()
        self.stage.host.announce(_("Taken back."))
        self.settle()
        if self.sitting.guide:
            self.sitting.guide.came_to_rest()

    def skip(self) -> None:
        """Shows nothing more until a person must act."""
        if self.is_held and self.sitting.guide:
            self.stage.notify(self.sitting.guide.objection(()) or "")
        else:
            self._skipping = self.busy

    def call_time(self) -> None:
        self._play(Action(TABLE, "time"))
        self._skipping = True

    def escape(self) -> None:
        self.sitting.open_menu()

    def tick(self, elapsed: float) -> float | None:
        unseen, self._unseen = self._unseen, 0
        if self.stage.paused:
            return self._own_hinter.tick()
        self.time += max(0, elapsed - unseen) * self.stage.preferences.pace
        wait, guide = self._advance(), self.sitting.guide
        return motion.soonest(wait, guide.tick() if guide else None, self._own_hinter.tick())

    def linger(self, milliseconds: float) -> None:
        self._unseen += milliseconds

    def _play(self, *actions: Action) -> None:
        self._queue.extend(event.seen_by(TABLE) for event in self.sitting.match.play(*actions))
        self.rouse_bots()
        self.sitting.save()

    def _advance(self) -> float | None:
        while self.busy and not self.is_held:
            if self.beat and not self._skipping and self.beat_time < self.beat.lasts:
                if self.beat_time < self.beat.moves_for:
                    return 0
                wait = (self.beat.lasts - self.beat_time) / self.stage.preferences.pace
                return None if wait == math.inf else wait
            if self._queue:
                self._show(self._queue.popleft())
            elif not (self._chosen or self._let_bots_think()):
                return 0  # a little thought a frame, so that the page keeps answering
            elif not self._chosen:
                self._come_to_rest()
            elif self.sitting.saving:
                return _LOOK_AT_THE_SAVE_EVERY  # so that a crash can lose only the action under way
            else:
                chosen, self._chosen = self._chosen, ()
                self._try(chosen)
                if self._skipping:
                    return 0
        return None

    def _let_bots_think(self) -> bool:
        """Returns whether they have come to a move, or to having none."""
        clock, guide = self.stage.host.milliseconds, self.sitting.guide
        deadline = clock() + _THOUGHT_IN_A_FRAME
        self._thinking = self._thinking or (
            guide.bot_thinking(self.bot_thinking) if guide else self.bot_thinking()
        )
        done, action = proceed(self._thinking, lambda: clock() < deadline)
        self._chosen = (action,) if action else ()
        return done

    def _come_to_rest(self) -> None:
        guide, actors = self.sitting.guide, self.match.actors()
        self._thinking, self._skipping = None, False
        if guide and actors and (guide.is_over or self.match.people.isdisjoint(actors)):
            self.is_held = True
            guide.came_to_rest()
            self._guard()
            return
        self.beat, self.busy = None, False
        self.shown = self.match.view()
        if self.match.outcome():
            self.name = "end"
            self.stage.close_all()
        self.settle()
        if guide:
            guide.came_to_rest()
        self._wait_for_people()

    def _wait_for_people(self, *, new_seat: bool = False) -> None:
        before, self._waited_for = self._waited_for, set(self.match.actors())
        self._guard(new_seat=new_seat or before != self._waited_for)

    def _guard(self, *, new_seat: bool = False) -> None:
        if self.stage.screen is self:
            self.stage.guard(new_seat=new_seat)
        else:  # it is the scenery of another screen
            self.stage.refresh()

    def _show(self, event: Event) -> None:
        self.beat = Beat(event, self.time, *self.begin(event))
        if sentence := self.match.game.tell(event, self.match.names):
            self.stage.host.announce(sentence)
        if not self._skipping:
            self.stage.refresh()
