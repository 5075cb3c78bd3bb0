"""Drawdown's table: whose mat is in view, what is selected, and what the presses do."""

import math
from functools import partial

from game.core.actions import Action
from game.core.events import Event
from game.drawdown.bots import tips
from game.drawdown.content.editions import FIRST
from game.drawdown.rules import events
from game.drawdown.rules.forecast import Outlook, outlook
from game.drawdown.rules.state import Power, Table
from game.drawdown.table import arrangement, hint_route, narration
from game.drawdown.table.sheets import help_pages, questions
from game.drawdown.table.sheets.ending import ending
from game.drawdown.table.spotlight import Show
from game.drawdown.words import story
from game.ui import motion
from game.ui.dialog import Dialog
from game.ui.hint import Hinter
from game.ui.layout import Moving, Widget
from game.ui.table import Sitting, TableScreen


class DrawdownScreen(TableScreen[Table]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        if self.upcoming:  # the opening is shown from the bare set-up on
            self.shown = self.match.view_before_opening()
        began = (event.round for event in self.match.events() if isinstance(event, events.StageBegan))
        self._first_round = next(began, self.shown.round)
        self.show = Show(self.shown.stage, reckoning=self._reckoning_so_far())
        self.seat = self._own_seat = min(self.match.people, default=0)
        """The power in view, and the one that a person last played."""
        self.selected = ""
        """A card in the hand, on offer, or to be discarded."""
        self.asking = ""
        """The card whose use the latest question was about."""
        self.verb = "tuck"
        """Where stacks are rows, the one verb that they show."""
        self.first_in_hand = 0
        self.centred: tuple[str, float] | None = None
        """The card that the scrolling hand last brought into view, and the hand's width then."""
        self.holding = False
        """The automatic stages wait for Next."""
        self.hinter: Hinter = Hinter(self, partial(hint_route.route, self))

    @property
    def power(self) -> Power:
        return self.shown.powers[self.seat]

    @property
    def outlook(self) -> Outlook:
        if not (reckoning := self.show.reckoning):
            return outlook(self.shown)
        if self.shown.stage == "emissions":
            return reckoning
        return reckoning._replace(missed=self.shown.missed_goals())  # a crisis can still spoil a goal

    def _reckoning_so_far(self) -> Outlook | None:
        """A game that opens in a Crisis stage shows the Emissions stage that led to it."""
        verbs = [step.action.verb for step in self.match.steps]
        if self.shown.stage != "crisis" or self.shown.ending or "done" not in verbs:
            return None
        last_done = len(verbs) - 1 - verbs[::-1].index("done")
        return outlook(self.match.view_after(last_done))

    @property
    def may_play(self) -> bool:
        """A person can play cards on the mat in view."""
        playing = self.shown.stage == "local" and self.seat in self.match.people and not self.power.done
        return playing and not self.busy

    @property
    def is_staged(self) -> bool:
        """An automatic stage is on show."""
        return self.busy and self.show.is_staged and bool(self.show.passage)

    @property
    def is_at_summit(self) -> bool:
        return self.shown.stage == "global" and bool(self.shown.offered)

    @property
    def is_first_round(self) -> bool:
        return self.shown.round == self._first_round

    @property
    def held(self) -> str:
        """The selected card, if it can be played now."""
        return self.selected if self.may_play else ""

    def waiting_people(self) -> list[int]:
        """The people who have yet to act in this stage."""
        powers, in_crisis = self.shown.powers, self.shown.stage == "crisis"
        people = sorted(self.match.people)
        return [seat for seat in people if (powers[seat].owed if in_crisis else not powers[seat].done)]

    @property
    def told(self) -> list[str]:
        """The latest cause in words, and then its results."""
        return story.summary(FIRST, self.show.passage, self.match.names)

    def sliding(self, child: Widget, down: float, since: float | None = None) -> Widget:
        """It slides in from that far down, as the latest cause is shown."""
        start, reduced = self.show.since if since is None else since, self.stage.reduced_motion
        return Moving(child, lambda: motion.arrival(self.time - start, 0, down, reduced=reduced))

    def open(self, sheet: Dialog) -> None:
        """Opens a sheet that a move can be played from, so a hint may lead through it."""
        self.stage.open(self.hinter.sheet(sheet))

    def view_seat(self, seat: int) -> None:
        if seat != self.seat:
            self.seat, self.first_in_hand = seat, 0
            self.stage.scroll("cards", 0)
            self.selected = self.selected if self.selected in self.shown.offered else ""
        if seat in self.match.people and not self.busy:
            self._own_seat = seat

    def select(self, card: str) -> None:
        self.selected = "" if card == self.selected else card
        if self.selected in self.power.hand:
            self.stage.scroll("side", math.inf)  # the verbs take room from the hand, at the foot of that side
        self.stage.host.announce(narration.picked(self))

    def act(self, verb: str, *args: int | str) -> None:
        """Plays for the power in view; at the summit, for the table."""
        self.stage.close_all()
        self.selected = ""
        self.play(Action(self.seat if self.seat in self.match.people else self._own_seat, verb, args))

    def finish(self) -> None:
        last = self.waiting_people() == [self.seat]
        if warnings := tips.warnings(self.shown, self.seat, self.match.names, last=last):
            self.open(questions.really_done(self, warnings))
        else:
            self.act("done")

    def toggle_holding(self) -> None:
        self.holding = not self.holding
        if not self.upcoming or self.upcoming.opens:
            self.playback.keep_showing(math.inf if self.holding else 0)

    def hasten(self) -> None:
        """Ends the event on show."""
        self.playback.keep_showing(0)

    def undo(self) -> None:
        seat = self.match.undoable()[0].action.seat
        self._own_seat, self.selected, self.show = (
            seat,
            "",
            Show(self.shown.stage, reckoning=self.show.reckoning),
        )
        super().undo()

    def help_page(self) -> int:
        return help_pages.number(self._help_topic())

    def _help_topic(self) -> str:
        stage, cause = self.shown.stage, self.show.cause if self.is_staged else None
        if self.shown.ending or (stage == "global" and not cause and not self.match.anyone_has_moved()):
            return "goal"
        match cause:
            case events.Prompted():
                return "powers"
            case events.FellShort():
                return "round"
            case events.PlanetRolled() | events.RollsSkipped():
                return "heat"
        return help_pages.OF_STAGE[stage]

    def escape(self) -> None:
        if self.selected:
            self.select(self.selected)
        else:
            super().escape()

    def begin(self, event: Event) -> tuple[float, float]:
        assert isinstance(event, events.DrawdownEvent)
        show = self.show
        show.apply(event, self.shown, self.time)
        if isinstance(event, events.StageBegan) or (event.opens and show.is_staged):
            self.stage.scroll("table", 0)
        if isinstance(
            event, events.Used | events.Covered | events.Tucked | events.FellShort | events.Targeted
        ):
            self.view_seat(event.seat)
        is_last = not self.upcoming or self.upcoming.opens
        letters = len("".join(self.told)) if is_last else 0
        cue = show.cue(event, letters, self.match.people, is_last=is_last)
        if cue.sound:
            self.sound(cue.sound)
        return (
            cue.moves_for,
            math.inf if self.holding and show.is_staged and is_last and cue.lasts else cue.lasts,
        )

    def settle(self) -> None:
        if len(self.shown.offered) == 1:
            self.selected = self.shown.offered[0]
        waiting = self.waiting_people()
        self.view_seat(self._own_seat if self._own_seat in waiting or not waiting else waiting[0])

    def tick(self, elapsed: float) -> float | None:
        wait = motion.soonest(super().tick(elapsed), self.hinter.tick())
        is_sliding = self.time - max(self.show.since, self.show.dealt_since) < motion.CARD
        return 0 if is_sliding and not self.stage.paused else wait

    def build(self) -> Widget:
        return ending(self) if self.name == "end" else self.hinter.over(arrangement.table(self))
