"""Pollution Market's table: what the presses do, what is on show, and the clock."""

from functools import partial

from game.core.actions import TABLE, Action
from game.core.events import Event
from game.core.luck import FACES
from game.i18n import _
from game.market.rules import covering, events
from game.market.rules.state import Table
from game.market.table import hint_route
from game.market.table.arrangement import Arrangement
from game.market.table.offer_draft import Desk
from game.market.table.panels import board, dock, firms
from game.market.table.sheets.help_pages import Topic
from game.market.table.spotlight import CHANGE_STAYS, READING, Caption, Show
from game.market.words import story
from game.ui import motion
from game.ui.hint import Hinter
from game.ui.layout import Widget
from game.ui.pictures import Picture
from game.ui.table import Sitting, TableScreen

_SAVE_CLOCK_EVERY = 10


class MarketScreen(TableScreen[Table]):
    bots_wait_for_invitation = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        if sitting.clock is None:
            sitting.clock = self.match.options["minutes"] * 60 or None
        self.show = Show()
        self.hinter: Hinter = Hinter(self, partial(hint_route.route, self))
        self.desk = Desk(self)
        opened = [event for event in self.match.events() if isinstance(event, events.MarketOpened)]
        self.opening = opened[-1] if opened else events.MarketOpened(6, ())
        """How the latest market opened."""
        self._steps_heard = self._followed = 0
        self._advised: set[str] = set()
        self._clock_is_behind = False
        self._asked_at: int | None = None
        self._arrangement = Arrangement(self)

    @property
    def clock(self) -> float | None:
        """The seconds left, if a clock runs. The sitting keeps them while Settings has it off."""
        seconds, leader = self.sitting.clock, self.sitting.guide
        if seconds is None or self.sitting.is_replay or (leader and (leader.is_lesson or leader.is_over)):
            return None
        return seconds if self.stage.preferences.clock else None

    @property
    def spotlit(self) -> int | None:
        """The firm that is acting."""
        if self.shown.ending or isinstance(self.event, events.RolledForFirst):
            return None
        return self.desk.seat if self.shown.phase == "market" and self.match.people else self.shown.turn

    def refusal(self, action: Action) -> str | None:
        return _("One moment: other firms are acting.") if self.busy else self.match.refusal(action)

    def die_picture(self, face: int, size: float) -> Picture:
        return board.tumbling(face, size, motion.DIE if self.stage.reduced_motion else self.beat_time)

    def choose_firm(self, seat: int) -> None:
        if self.shown.phase == "market" and seat in self.match.people and seat != self.desk.seat:
            self.hinter.drop()
            self.desk.act_as(seat)
            self.stage.host.announce(_("Acting as {firm}").format(firm=self.match.names[seat]))
        else:
            self.stage.open(firms.details(self, seat))

    def explain(self, space: int) -> None:
        self.hinter.drop()  # its reason stands where the explanation would
        caption = Caption(board.explanation(self.shown.content.board[space]), space)
        self.show.caption = None if self.show.caption == caption else caption
        self.stage.host.announce(caption.words)

    def make_offer(self, offer: Action) -> bool:
        """False if it is refused. The bots answer a lone person's offer unasked."""
        steps_with_offer = len(self.match.steps) + 1
        is_allowed = self.play(offer)
        if is_allowed and len(self.match.people) == 1:
            self._asked_at = steps_with_offer
            self.invite_bots()
        return is_allowed

    def ask_bots(self) -> None:
        self._asked_at = len(self.match.steps)
        self.invite_bots()

    @property
    def offers_information(self) -> bool:
        """A class link skips set-up, so the table offers the sheet too, until a person has moved."""
        return self.is_free_play and not (self.match.anyone_has_moved() or self.shown.ending)

    def help_page(self) -> int:
        if self.offers_information:
            return Topic.INFORMATION
        table, caption = self.shown, self.show.caption
        firm = table.firms[table.turn]
        if table.ending or isinstance(self.event, events.Turned | events.Finished):
            return Topic.FINISH
        if table.phase == "market":
            return Topic.TRADING
        is_explained = (
            caption
            and caption.space is not None
            and caption.words == board.explanation(table.content.board[caption.space])
        )
        if is_explained or isinstance(self.event, events.Moved | events.Polluted | events.DrewChance):
            return Topic.SPACES
        if firm.heading == "back" or table.content.finish - firm.space <= FACES:
            return Topic.FINISH
        return Topic.SCRUBBERS if table.scrubbers and firm.spare < 0 else Topic.BASICS

    def undo(self) -> None:
        super().undo()
        self.show = Show(self.show.die)
        self.desk.act_as(self.desk.seat)

    def begin(self, event: Event) -> tuple[float, float]:
        assert isinstance(event, events.MarketEvent)
        self.show.apply(event, self.shown, self.time)
        if isinstance(event, events.MarketOpened):
            self.opening = event
            self.desk.open()
        elif isinstance(event, events.Traded | events.Scrubbed) and self.desk.seat in self.show.changes:
            self.desk.act_as(self.desk.seat)  # its need has changed, and so should its draft
        elif isinstance(event, events.Withdrew) and event.lapsed and event.seat in self.match.people:
            self.stage.notify(self.match.game.tell(event, self.match.names))
            if event.seat == self.desk.seat:
                self.desk.act_as(event.seat)  # its draft was that offer
        cue = self.show.cue(event, self.shown, self.match.names, self.match.people)
        if cue.sound:
            self.sound(cue.sound)
        self._steps_heard = 0
        return cue.moves_for, cue.lasts

    def settle(self) -> None:
        if self._asked_at == len(self.match.steps):
            self.stage.notify(_("No bot wants that offer. Try another price."))
        self._asked_at = None
        if (
            self.is_free_play
            and not self.shown.ending
            and (advice := self._advice())
            and advice not in self._advised
        ):
            self._advised.add(advice)
            self.stage.notify(advice)

    def _advice(self) -> str:
        table = self.shown
        if not self.match.anyone_has_moved():
            goal = _("Reach the forest with an allowance for each pollution, and the most money.")
            is_as_dealt = table.scrubbers and not table.laid_over
            return f"{goal} {story.plants(table.firms, self.match.names)}" if is_as_dealt else goal
        on_the_road = [firm for firm in table.firms if not firm.finished]
        if all(firm.heading == "back" and not covering.can_cover(table, firm) for firm in on_the_road):
            return _(
                "No firm still on the road can pay to cover what it lacks. Trade, or call time from the menu."
            )
        return ""

    def tick(self, elapsed: float) -> float | None:
        if self.stage.paused:
            return super().tick(elapsed)
        wait = motion.soonest(self._run_clock(elapsed), super().tick(elapsed), self.hinter.tick())
        self._sound_steps()
        if self.spotlit not in (None, self._followed):
            self._followed = self.spotlit or 0
            dock.bring_into_view(self, self._followed)
        for seat, change in list(self.show.changes.items()):
            age = self.time - change.since
            if age >= CHANGE_STAYS:
                del self.show.changes[seat]
                self.stage.refresh()
            else:
                own = 0 if age < motion.CARD else (CHANGE_STAYS - age) / self.stage.preferences.pace
                wait = motion.soonest(wait, own)
        if self._clock_is_behind and wait != 0:  # a layout would jolt whatever is moving
            self._clock_is_behind = False
            self.stage.refresh()
        return wait

    def _run_clock(self, elapsed: float) -> float | None:
        before = self.clock
        if before is None or self.match.outcome():
            return None
        left = self.sitting.clock = max(0, before - elapsed / 1000)
        if not left:
            self.stage.close_all()
            self.play(Action(TABLE, "time"))
            return None
        if int(left) != int(before):
            self._clock_is_behind = True
            if int(left) % _SAVE_CLOCK_EVERY == 0:
                self.sitting.save()
        return 1000 * (left % 1) + 1

    def _sound_steps(self) -> None:
        if isinstance(moved := self.event, events.Moved):
            steps = min(len(moved.path) - 1, int((self.beat_time - READING * moved.by_space) / motion.STEP))
            if steps > self._steps_heard:
                self._steps_heard = steps
                self.sound("step")

    def build(self) -> Widget:
        return self.hinter.over(self._arrangement.build())
