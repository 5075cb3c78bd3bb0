"""Terraform's table: what a person has picked, whose hand may be seen, and what the presses do."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, partial

from game.core.actions import TABLE, Action
from game.core.events import Event
from game.i18n import _
from game.terraform.content.board import NEIGHBOURS
from game.terraform.review.history import History
from game.terraform.rules import events, legality
from game.terraform.rules.next_walk import prospect
from game.terraform.rules.state import Table
from game.terraform.table import arrangement, hint_route, narration
from game.terraform.table.plan import Plan
from game.terraform.table.sheets import help_pages
from game.terraform.table.sheets.ending import ending
from game.terraform.words import names
from game.ui import motion
from game.ui.hint import Hinter
from game.ui.layout import Widget
from game.ui.table import Sitting, TableScreen

_READING = 1_800
_BOT_CARD = 900
_PAUSE = 450
_CARDS = (events.Terraformed, events.Boosted, events.Transformed, events.Discarded, events.ChoseColour)
_SETBACKS = (events.Stunned, events.SatOut)


class TerraformScreen(TableScreen[Table]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.plan = self.standing = Plan(self.shown)
        """What a person is about to do, and the same table with nothing picked."""
        self.watched: int | None = None
        """A being whose route is shown in place of the mover's."""
        self.previewing = True
        self.caption = ""
        self.news = ""
        """The latest setback to a person since they last acted."""
        self.wheel = ("", "", float("-inf"))
        """The colour that the legend last showed, the one that it shows, and since when."""
        self.hinter: Hinter = Hinter(self, partial(hint_route.route, self))
        self._unveiled: tuple[int, str] | None = None
        """The seat that asked for its cards, and the phase in which it did."""
        self._setback = ""

    @cached_property
    def history(self) -> History:
        """For the result sheet: a finished game does not change."""
        return History(self.match)

    @property
    def land(self) -> Table:
        """What the board shows."""
        return self.shown if self.busy else self.plan.after

    @property
    def subject(self) -> int:
        """The being that the signs and the legend are about."""
        return self.shown.turn if self.watched is None or self.busy else self.watched

    @property
    def pilgrim(self) -> int:
        """The being whose flags stand on the board. A lone person's stay while the bots play."""
        return min(self.match.people) if self.busy and len(self.match.people) == 1 else self.subject

    @property
    def is_curtained(self) -> bool:
        """The person whose turn it is has yet to ask for their cards."""
        needs_cards = self.shown.phase in ("colours", "terraform")
        return self._hides_hands and needs_cards and not self.busy and not self._unveiled

    @property
    def may_act(self) -> bool:
        return not (self.busy or self.is_curtained)

    @property
    def is_forecasting(self) -> bool:
        return self.previewing and not self.busy and self.shown.phase == "terraform"

    @property
    def is_walking(self) -> bool:
        return self.may_act and self.plan.due == "step"

    @property
    def reach(self) -> Collection[str]:
        """The spaces that the board marks as within the subject's walk."""
        if self.is_walking:
            return self.standing.reach(self.subject)
        return self.plan.reach(self.subject) if self.is_forecasting else ()

    @property
    def _hides_hands(self) -> bool:
        return len(self.match.people) > 1 and not self.shown.open_hands

    @property
    def _seer(self) -> int:
        """The seat whose hand may be on the screen now, or else TABLE."""
        if len(self.match.people) == 1:
            return min(self.match.people)
        is_choosing = self.may_act and self.shown.phase != "movement"
        return self.shown.turn if is_choosing and self.shown.turn in self.match.people else TABLE

    def visible_hand(self) -> tuple[str, ...]:
        seat = self._seer
        return () if seat == TABLE else self.match.view(seat).beings[seat].hand or ()

    def unveil(self) -> None:
        self._unveiled = self.shown.turn, self.shown.phase
        self._plan_afresh()

    def leave(self) -> None:
        self._draw_the_curtain()

    def _follow_the_turn(self) -> None:
        """Asking for a hand holds for one seat in one phase, whether play goes forward or back."""
        if self._unveiled != (self.shown.turn, self.shown.phase):
            self._unveiled = None

    def _draw_the_curtain(self) -> None:
        if self._unveiled:
            self._unveiled = None
            self.hinter.drop()
            self._forget_what_was_said()
            self._plan_afresh()
            self.stage.refresh()

    def _forget_what_was_said(self) -> None:
        """Hints, previews and refusals tell of cards that were not played."""
        if self._hides_hands:
            self.stage.host.forget_announcements()

    def _plan_afresh(self) -> None:
        self.plan = self.standing = Plan(self.match.view(self._seer))

    def pick_card(self, index: int) -> None:
        self.plan = self.standing if index == self.plan.card else replace(self.standing, card=index)

    def aim(self, target: str | int) -> None:
        """A second press on the same target confirms it."""
        if target == self.plan.target:
            self.confirm()
            return
        self.plan, self.watched = replace(self.plan, target=target), None
        self.stage.host.announce(narration.plan(self.match, self.plan, self.standing))

    def watch(self, seat: int) -> None:
        self.watched = None if seat in (self.watched, self.shown.turn) else seat

    def target_at(self, space: str) -> str | int | None:
        """What a press on that space would aim at; None if nothing is being aimed."""
        plan = self.plan
        if not self.may_act or not (plan.due == "step" or (plan.held and not plan.must_discard)):
            return None
        occupant = plan.table.occupant(space)
        return plan.table.beings.index(occupant) if plan.aims_at_a_being and occupant else space

    def why_not(self, target: str | int) -> str | None:
        plan, table = self.plan, self.plan.table
        if plan.due == "play":
            if plan.aims_at_a_being and isinstance(target, str):
                return _("This card goes on a being. Press one, or your own.")
            return self.match.refusal(Action(plan.seat, "play", (plan.held, target)))
        space, at = str(target), table.beings[plan.seat].at
        if space in self.standing.reach(plan.seat) and space != at:
            return None
        if space == at or space in NEIGHBOURS[at] or legality.closed_to(table, plan.seat, space):
            return self.match.refusal(Action(plan.seat, "step", (space,)))
        if any(walk.then == "chooses" for walk in self.standing.reach(plan.seat).values()):
            return _("A walk stops at destination 5 for a colour, and none reaches {space} first.").format(
                space=space
            )
        return _("No walk reaches {space} with {moves}.").format(
            space=space, moves=names.moves(table.moves_left)
        )

    def confirm(self) -> None:
        self._forget_what_was_said()
        self.play(*self.plan.actions)

    def undo(self) -> None:
        self._forget_what_was_said()
        super().undo()

    def help_page(self) -> int:
        return help_pages.page_about(self.shown)

    def escape(self) -> None:
        if self.plan.target is not None:
            self.plan = replace(self.plan, target=None)
        elif self.plan.card is not None:
            self.plan = self.standing
        else:
            super().escape()

    def begin(self, event: Event) -> tuple[float, float]:
        assert isinstance(event, events.TerraformEvent)
        if not self.match.steps:  # the deal is on the table already
            return 0, 0
        before = self.shown.copy()
        event.apply(self.shown)
        self._follow_the_turn()
        sentence = self.match.game.tell(event, self.match.names)
        is_own = getattr(event, "seat", None) in self.match.people
        is_setback = isinstance(event, _SETBACKS) or (isinstance(event, events.WalkEnded) and bool(sentence))
        is_attack = isinstance(event, _CARDS) and not is_own and self._hinders_a_person(event, before)
        if (is_setback and is_own) or is_attack:
            self._setback = sentence
        sound, moves_for, lasts = _cue(event, is_own=is_own, is_setback=is_setback)
        self.caption = sentence if lasts else self.caption
        if sound:
            self.sound(sound)
        return moves_for, lasts

    def _hinders_a_person(self, event: Event, before: Table) -> bool:
        if isinstance(event, events.Transformed):
            return event.target in self.match.people
        return self.shown.phase == "terraform" and any(
            prospect(self.shown, seat).steps < prospect(before, seat).steps for seat in self.match.people
        )

    def settle(self) -> None:
        self._follow_the_turn()
        self._plan_afresh()
        self.watched = None
        self.news, self._setback = self._setback, ""

    def tick(self, elapsed: float) -> float | None:
        if self.stage.sheet and self.stage.sheet.name == "menu":  # whoever pauses may walk away
            self._draw_the_curtain()
        wait = motion.soonest(super().tick(elapsed), self.hinter.tick())
        colour = self.land.beings[self.subject].colour
        if colour != self.wheel[1]:
            self.wheel = (self.wheel[1], colour, self.time)
        is_turning = self.time - self.wheel[2] < motion.DIE and not self.stage.reduced_motion
        return 0 if is_turning and not self.stage.paused else wait

    def build(self) -> Widget:
        return ending(self) if self.name == "end" else self.hinter.over(arrangement.table(self))


def _cue(event: Event, *, is_own: bool, is_setback: bool) -> tuple[str, float, float]:
    """A sound, for how long things move, and for how long the event stays on show."""
    if is_setback:
        return "harm", 0, _READING
    if isinstance(event, events.Stepped):
        return "step", motion.STEP, motion.STEP + 70
    if isinstance(event, _CARDS):
        return "card", motion.CARD, motion.CARD if is_own else _BOT_CARD
    if isinstance(event, events.Reached | events.Ascended):
        return "gain", 0, _READING if is_own else _BOT_CARD
    is_pause = isinstance(event, events.Untapped) or (isinstance(event, events.WalkBegan) and not is_own)
    return "", 0, _PAUSE * is_pause
