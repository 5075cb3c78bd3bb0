"""A match at the table, with its clock, its save and the ways out of it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game import catalog
from game.core.actions import TABLE, Action
from game.core.client import Client, LocalClient
from game.core.formats.record import Record
from game.core.match import Match
from game.shell.navigation import address
from game.shell.navigation.trail import Place
from game.shell.play import log, menu
from game.shell.play.move_sources import Bots
from game.shell.saves import export_sheet, store
from game.shell.saves.messages import message, message_of
from game.shell.sheets.help import help_sheet
from game.ui.runtime.host import Capability

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.learning.guides import Guide


class Sitting:
    is_replay = False

    def __init__(
        self,
        app: "App",
        match: Match[Any, Any],
        link: str = "",
        resumed: store.Save | None = None,
        own_seats: frozenset[int] | None = None,
    ) -> None:
        """`link` is the part of the address that began the game; `resumed` is the save that it takes over.

        `own_seats` are those played on this device: by default, every person's.
        """
        record = match.record()
        self.app, self.stage, self.game, self.match = app, app.stage, record.game, match
        self.kit = catalog.manifest_of(match).table()
        self.clock: float | None = record.clock
        self.link = link
        self.bookmark = resumed.key if resumed else ""
        """The key of the save that holds this game, once one does."""
        self._key = store.fresh_key()
        self._origin = resumed.label.origin if resumed else store.origin_of(link)
        self.earlier = app.saves.begun_from(link) if link and not (resumed or record.scenario) else None
        """Another game from the same link, which the person may have come back for."""
        self.guide = _guide(self) if record.scenario else None
        self.client: Client[Any] = LocalClient(match, own_seats)
        self.moves = self.guide.moves if self.guide else Bots(match)
        self.screen = self.kit.screen(self)
        self._kept = self.record()
        self._name, self._start = self._key, replace(record, actions=(), joined=None).to_json()
        self._end_is_noted = self._is_over

    def place(self) -> Place:
        """A game that has no save, such as a lesson, lives in the browser's history alone."""
        state: dict[str, Any] = {
            "class_game": self.app.class_game,
            **(self.guide.state() if self.guide else {}),
        }
        if self.bookmark:
            state |= {"save": self.bookmark, "start": self._start}
        elif not address.shared_part(self.link) or (self.guide and self.guide.is_lesson):
            state["record"] = self.match.record().to_json()
        return Place("table", self._name, self.link, state)

    def restore(self, place: Place) -> None:
        self._name, self.app.class_game = place.name, str(place.state.get("class_game", ""))
        if self.guide:
            self.guide.restore(place.state)

    @property
    def can_share(self) -> bool:
        return Capability.SHARING in self.stage.host.allows

    @property
    def saving(self) -> bool:
        return self.app.host.storage.writing

    def objection(self, actions: tuple[Action, ...]) -> str | None:
        return self.guide.objection(actions) if self.guide else None

    def record(self) -> Record:
        return replace(self.match.record(), clock=None if self.clock is None else round(self.clock))

    @property
    def _is_over(self) -> bool:
        return self.guide.is_over if self.guide else bool(self.match.outcome())

    def save(self) -> None:
        """Keeps the game if it has changed, and what it has earned as soon as it is over."""
        self.note_the_end()
        if (self.guide and self.guide.is_lesson) or (record := self.record()) == self._kept:
            return
        # A link that was only looked at leaves nothing behind, and a game that went on in another tab
        # must not come back as it was.
        held = self._held()
        if self._has_been_played() or (held and record.actions != self._kept.actions):
            self.keep()
        elif held:
            self.keep(played_at=held.label.time)  # only the clock has run

    def note_the_end(self) -> None:
        if self._end_is_noted or not self._is_over:
            return
        self._end_is_noted = True
        if self.guide:
            self.guide.note_stars()
        if self.app.kiosk:
            self.app.kiosk.count(self, finished=True)

    def _held(self) -> store.Save | None:
        """Its save as it is stored now, unless another tab has played on in it or taken it over."""
        save = self.app.saves.get(self.bookmark)
        return save if save and (save.key == self._key or self._is_as_kept(save)) else None

    def _taken_by_an_idle_tab(self) -> store.Save | None:
        """Another tab that only let the clock run has moved the save under its own key."""
        found = self.app.saves.continuing(self._kept) if self.bookmark else None
        return found if found and self._is_as_kept(found) else None

    def _is_as_kept(self, save: store.Save) -> bool:
        return bool((record := save.record) and record.actions == self._kept.actions)

    def _has_been_played(self) -> bool:
        """A person has acted since it was last kept; or anyone has, at a table of bots."""
        steps, kept, people = self.match.steps, len(self._kept.actions), self.match.people
        by_hand = people if self.clock == 0 else {*people, TABLE}
        return len(steps) < kept or any(step.action.seat in by_hand or not people for step in steps[kept:])

    def keep(self, played_at: float = 0) -> None:
        taken_over = self._held() or self._taken_by_an_idle_tab()
        match, self._kept = self.match, self.record()
        scenario, names = self.guide and self.guide.scenario, self._kept.names
        progress = message(scenario.title) if scenario else message_of(lambda: self.kit.progress(self.client))
        people = [
            names[seat]
            if names and names[seat]
            else message_of(partial(match.game.seat_name, seat, match.options))
            for seat in sorted(match.people)
        ]
        label = store.Label(self.game, progress, self._is_over, people, self._origin, played_at)
        self.app.saves.keep(self._key, self._kept, label, taken_over)
        self.earlier = None
        if self.bookmark != self._key:
            self.bookmark = self._key
            self.app.show_address()

    @property
    def is_for_a_class(self) -> bool:
        return bool(self.match.record().classroom)

    def open_debrief(self) -> None:
        """An unfinished game is kept as it stands, and waits."""
        from game.shell.debrief.screen import opening

        if self.bookmark:
            self.save()
        elif not self.match.outcome():
            self.keep()
        self.stage.run(opening(self))

    def open_menu(self) -> None:
        self.stage.open(menu.menu(self))

    def open_help(self) -> None:
        self.stage.open(help_sheet(self.game, self.kit.help_pages(), self.screen.help_page()))

    def open_log(self) -> None:
        self.stage.open(log.log(self.match))

    def open_sharing(self) -> None:
        self.stage.open(export_sheet.sheet(self.stage, self.record()))

    def rematch(self) -> None:
        again = replace(self.match.record(), actions=(), clock=None, classroom={})
        if not self.guide:
            self.app.begin(replace(again, seed=address.fresh_seed()))
            return
        self.app.begin(again, "" if address.shared_part(self.link) else self.link)
        if not self._is_over and (abandoned := self._held()):
            self.app.saves.delete(abandoned)

    def go_home(self) -> None:
        self.app.go_home()


def _guide(sitting: Sitting) -> "Guide":
    from game.shell.learning.guides import guide_for

    return guide_for(sitting)
