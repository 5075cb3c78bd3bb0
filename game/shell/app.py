"""Leads from screen to screen, and keeps the settings and the game in hand."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game import catalog
from game.core.errors import Refused
from game.core.formats.record import Record
from game.core.match import Match
from game.core.rules import HUMAN
from game.core.thinking import Thinking
from game.i18n import _
from game.shell.home.screen import Home
from game.shell.home.set_up import Setup
from game.shell.learning.progress import Progress
from game.shell.navigation import address
from game.shell.navigation.browser_history import History
from game.shell.navigation.trail import Place, Trail
from game.shell.navigation.trail import read as read_trail
from game.shell.play.banners import Banners
from game.shell.play.sitting import Sitting
from game.shell.safe_text import one_line
from game.shell.saves import problems
from game.shell.saves.store import Save, Saves
from game.shell.widgets import device_notes
from game.ui.runtime.host import Host
from game.ui.runtime.preferences import Preferences
from game.ui.runtime.stage import Stage
from game.ui.runtime.storage import Storage
from game.ui.scene import Scene
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.shell.kiosk.kiosk import Kiosk
    from game.shell.play.replay import Replay


class App:
    def __init__(self, host: Host) -> None:
        self.stage = Stage(host, Preferences())
        self.kiosk: Kiosk | None = None
        self.begin_afresh(host)

    def begin_afresh(self, host: Host) -> None:
        """Drops all that is held in memory, and goes on from what that host has stored."""
        self.host = self.stage.host = host
        self.stage.preferences = Preferences.load(host.storage)
        self.stage.banner = Banners(self).build
        self.saves = Saves(host.storage)
        self.progress = Progress(host.storage)
        self.sitting: Sitting | None = None
        self.replaying: Replay | None = None
        self._setups: dict[str, Setup] = {}
        self.replayed_from = self.stage.screen, ""
        """The screen under the replay, and the key of its save if it was chosen from the list."""
        self.class_game = ""
        """The bookmark of a class's game, while it waits for its lesson to end."""
        self._lessons_left: dict[str, tuple[Record, dict[str, Any]]] = {}
        """By game, an unfinished lesson's record and its guide's state."""
        self.own_save = ""
        """The key of the save that this tab last played."""
        self.trail, self._history = Trail(), History(self)
        self._told_scene: Scene | None = None

    def start(self, link: str = "", *, trail: str = "") -> None:
        """`link` is the address from its `?` or `#` on. After a reload, `trail` is as the page left it."""
        given = address.parameters(link)
        if _starts_a_kiosk(given, self.host.storage):
            from game.shell.kiosk.kiosk import Kiosk

            self.kiosk = Kiosk(self, given)
            self.kiosk.open()
            return
        self.host.set_kiosk("", always=False)
        self.stage.asked_language = given.get("lang", "")
        self.stage.follow_language()
        self.go_home()
        self.visit(link, trail)

    def frame(self) -> float | None:
        """`Stage.frame`, with the browser's history kept in step."""
        self._history.open_the_rest()
        wait = self.stage.frame()
        if self._told_scene is not self.stage.scene:
            self._told_scene = self.stage.scene
            self.show_address()
        return wait

    def show_address(self) -> None:
        if not self.kiosk:
            self._history.tell_host()

    def visit(self, link: str, trail: str = "") -> None:
        """Goes where the address now points. It has a trail if Back, Forward or a reload led there."""
        if self.kiosk:
            return
        places = read_trail(trail)
        self.stage.refresh()
        self._history.go_to(places)
        if places:
            return
        if address.leads_to_the_classroom(link):
            self.visit_classroom(link)
        elif address.leads_to_a_game(link):
            self.stage.run(self._opening_address(link))
        else:
            self.go_home()

    def visit_classroom(self, link: str) -> None:
        from game.shell.classroom import routes

        routes.visit(self, address.parameters(link))

    def go_home(self) -> None:
        self.show_page(Home(self), "home")

    def learn(self, game: str) -> None:
        if save := self.saves.get(self.class_game):
            self.resume(save, self.sitting.link if self.sitting else "")
        else:
            self.show_scenarios(game)

    def show_scenarios(self, game: str) -> None:
        from game.shell.learning.chooser import Chooser

        self.show_page(Chooser(self, game), "learn", game)

    def show_page(self, screen: Screen, kind: str, name: str = "", query: str = "") -> None:
        """Any screen but a table. `kind` and `name` are its `Place`'s, and `query` is its address."""
        self._leave_table()
        self.class_game = ""
        self.trail.enter(lambda: Place(kind, name, query, screen.state()))
        self.stage.show(screen)

    def _leave_table(self) -> None:
        if sitting := self.sitting:
            sitting.save()
            self.own_save = sitting.bookmark or self.own_save
            self.host.forget_announcements()
            if (guide := sitting.guide) and guide.name == catalog.LESSON:
                self._lessons_left[sitting.game] = sitting.record(), guide.state()
                if guide.is_over:
                    del self._lessons_left[sitting.game]
        self.sitting = self.replaying = None

    def choose_language(self, language: str) -> None:
        """For this tab: the address carries it."""
        self.stage.asked_language = language
        self.stage.follow_language()

    def with_language(self, query: str) -> str:
        return address.in_language(query, self.stage.asked_language)

    def replay(self, record: Record, save_key: str = "") -> None:
        """Opens the replay viewer, which leads back to this screen."""
        from game.shell.play.replay import Replay

        self.save()
        self.replayed_from = self.stage.screen, save_key
        Replay(self, record)

    def scenarios(self, game: str) -> dict[str, Record]:
        """Those on offer, the lesson among them."""
        every = catalog.scenarios(game).items()
        return {name: record for name, record in every if not self.kiosk or self.kiosk.offers(game, name)}

    @property
    def games(self) -> list[str]:
        """Those on offer."""
        return self.kiosk.settings.games if self.kiosk else list(catalog.GAMES)

    def start_scenario(self, game: str, name: str, link: str = "") -> None:
        """A lesson that was left in this tab goes on from its step."""
        left = self._lessons_left.get(game) if name == catalog.LESSON else None
        record, state = left or (catalog.scenarios(game)[name], {})
        if guide := self.begin(record, link or self.with_language(address.of_scenario(game, name))).guide:
            guide.restore(state)

    def set_up(self, game: str) -> None:
        if game not in self._setups:
            self._setups[game] = Setup(self, game)
        self.show_page(self._setups[game], "setup", game)

    def begin(self, record: Record, link: str = "") -> Sitting:
        if HUMAN not in record.seats:
            rules = catalog.load(record.game, record.edition).rules
            record = replace(record, options=dict(rules.unattended(record.options)))
        return self.sit(record, link)

    def sit(self, record: Record, link: str = "", resumed: Save | None = None) -> Sitting:
        """Raises BadRecord, and changes nothing, if the record cannot be played."""
        return self.sit_at(catalog.open_record(record), link, resumed)

    def sit_at(self, match: Match[Any, Any], link: str, resumed: Save | None) -> Sitting:
        sitting = Sitting(self, match, link, resumed)
        self._leave_table()
        if not (sitting.guide and sitting.guide.is_lesson):
            self.class_game = ""
        self.sitting = sitting
        # Back from a game leads to Continue, not to the set-up of another.
        self.trail.enter(sitting.place, leaving="" if sitting.guide else "setup")
        self.stage.show(sitting.screen)
        if self.kiosk and not resumed:
            self.kiosk.count(sitting, finished=False)
        if sitting.guide:
            sitting.guide.begin()
        return sitting

    def to_continue(self) -> Save | None:
        """The game that this tab was playing, or else the last one played that is not over."""
        return self.saves.to_continue(self.own_save)

    def resume(self, save: Save, link: str = "") -> None:
        self.stage.run(
            self._resuming(self.saves.get(save.key) or save, link)
        )  # another tab may have played on

    def _resuming(self, save: Save, link: str) -> Thinking[None]:
        try:
            if not save.damaged:
                self.sit_at((yield from catalog.opening(Record.from_json(save.record_text))), link, save)
                return
        except Refused:
            pass  # the sheet finds the cause, and how much can be opened
        self.stage.open(problems.damaged_save(self, save))

    def _opening_address(self, link: str) -> Thinking[None]:
        try:
            if shared := address.shared_part(link):
                yield from self.opening_brought(shared, link)
            else:
                self.begin(address.record_of(address.parameters(link)), link)
        except Refused as refusal:
            self.stage.open(problems.bad_link(str(refusal)))

    def open_file(self, name: str, content: bytes | None, *, one_of_several: bool = False) -> None:
        """`content` is None if the file could not be read. A screen with `take_file` takes any number."""
        if take_file := getattr(self.stage.screen, "take_file", None):
            take_file(name, content)
        elif one_of_several and not self.kiosk:
            self.stage.notify(_("Drop one file at a time."))
        elif not self.kiosk:
            self.stage.run(self._opening_file(name, content))

    def _opening_file(self, name: str, content: bytes | None) -> Thinking[None]:
        try:
            if content is None:
                raise Refused(_("The file cannot be read. It may be a folder, or have been moved."))
            if not (name.lower().endswith(".csv") and self._open_class_of(name, content)):
                yield from self.opening_brought(content)
        except Refused as refusal:
            self.stage.open(problems.bad_file(one_line(name, 80), str(refusal)))

    def _open_class_of(self, name: str, sheet: bytes) -> bool:
        from game.shell.classroom import routes

        return routes.class_of_sheet(self, name, sheet)

    def opening_brought(self, source: str | bytes, link: str = "") -> Thinking[None]:
        """Opens a record or a link as a person brought it; raises BadRecord."""
        from game.core.reading import read_record

        match = yield from catalog.opening(read_record(source))
        self.save()
        later = self.saves.continuing(match.record())
        if later and not later.has_moves_since(match.record()):
            yield from self._resuming(later, link)
            return
        sitting = self.sit_at(match, link, None)
        if later:
            sitting.earlier = later
        elif not (link or (sitting.guide and sitting.guide.is_lesson)):
            sitting.keep()

    def storage_changed(self) -> None:
        self.stage.preferences = Preferences.load(self.host.storage)
        self.stage.refresh()

    def offline_changed(self) -> None:
        if isinstance(self.stage.screen, Home) and self.host.offline == "ready":
            self.host.announce(device_notes.offline_sentence("ready"))
        self.stage.refresh()

    def save(self) -> None:
        if self.sitting:
            self.sitting.save()

    def record_of_game(self) -> str | None:
        """For a bug report, and so without the names."""
        return replace(self.sitting.record(), names=()).to_json() if self.sitting else None


def _starts_a_kiosk(given: dict[str, str], storage: Storage) -> bool:
    if address.KIOSK not in given and not storage.load(address.KIOSK):
        return False
    from game.shell.kiosk.settings import Settings

    return address.KIOSK in given or Settings.load(storage).always
