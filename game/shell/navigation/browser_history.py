"""Keeps the browser's history in step with the screen, and follows Back, Forward or a reload."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from game import catalog
from game.core import checks
from game.core.errors import Refused
from game.core.formats.record import Record
from game.core.match import Match
from game.core.thinking import Thinking
from game.shell.navigation import address, trail
from game.shell.navigation.trail import DEPTHS, Place
from game.shell.saves import saved_games
from game.shell.saves.store import Save
from game.shell.sheets.credits import credits_sheet
from game.shell.sheets.help import games_to_learn, help_sheet
from game.shell.sheets.settings import settings_sheet
from game.ui.dialog import Dialog

if TYPE_CHECKING:
    from game.shell.app import App


class History:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._told: list[Place] = []
        self._to_open: list[Place] = []
        """What is still to be opened over the screen, the lowest first."""
        self._closed: dict[str, Dialog] = {}
        """The sheets that Back closed. They hold only while nothing else has happened."""
        self._closed_at: object = None

    def places(self) -> list[Place]:
        app = self._app
        screens = app.trail.places()
        replay = app.replaying
        under_replay, replayed_save = app.replayed_from if replay else (app.stage.screen, "")
        over = [("debrief", "", under_replay.state())] if under_replay.name == "debrief" else []
        if replay:
            over.append(("replay", replayed_save, {"actions": len(replay.match.steps)}))
        over += [("sheet", sheet.name, {}) for sheet in app.stage.sheets]
        return [*screens, *(Place(kind, name, screens[-1].address, state) for kind, name, state in over)]

    def tell_host(self) -> None:
        if self._to_open or self._app.stage.is_running:
            return  # what is on show is only on the way to somewhere
        language = self._app.stage.asked_language
        places = [
            each._replace(address=address.in_language(each.address, language)) for each in self.places()
        ]
        if places != self._told:
            self._told = places
            self._app.host.set_trail(trail.written(places))

    def go_to(self, places: list[Place]) -> None:
        """The browser has moved to the entry with these places; or with none, to a new one."""
        self._told, self._to_open = [], []
        if places:
            self._app.stage.run(self._going_to(places))

    def open_the_rest(self) -> None:
        """Goes on from `go_to`, as far as it can before the next frame."""
        while self._to_open and not self._app.stage.is_running:
            with suppress(Refused):
                self._open_over(self._to_open.pop(0))

    def _going_to(self, places: list[Place]) -> Thinking[None]:
        now, screens = self.places(), list(takewhile(lambda place: place.kind in DEPTHS, places))
        kept = len(list(takewhile(bool, map(Place.is_at, now, places))))
        if kept >= max(len(screens), len(self._app.trail.places())):
            for place in reversed(now[kept:]):
                self._close(place)
            self._to_open = places[kept:]
            return
        while True:
            try:
                yield from self._reopening(screens)
                break
            except Refused:  # its save has gone, say
                places = screens = screens[:-1]
        self._to_open = places[len(screens) :]
        self._app.stage.close_all()  # a scenario opens its brief, which may have been read

    def _reopening(self, screens: list[Place]) -> Thinking[None]:
        app, (*above, place) = self._app, screens
        if place.kind == "table":
            save = app.saves.get(str(place.state.get("save")))
            if not save and "start" in place.state:  # each sitting moves the save to a key of its own
                save = app.saves.latest_of(Record.from_json(str(place.state["start"])))
            match = yield from _match_at(place, save)
            app.trail.start_from(above)
            link = place.address if address.leads_somewhere(place.address) else ""
            app.sit_at(match, link, save).restore(place)
            return
        show = self._way_to(place)
        app.trail.start_from(above)
        show()
        with suppress(Refused):
            app.stage.screen.restore(place.state)

    def _way_to(self, place: Place) -> Callable[[], None]:
        """To any screen but a table; raises Refused if there is none."""
        app = self._app
        if place.kind == "home":
            return app.go_home
        if place.kind in ("learn", "setup"):
            game = checks.one_of(place.name, "game", app.games)
            return partial(app.show_scenarios if place.kind == "learn" else app.set_up, game)
        if not address.leads_to_the_classroom(place.address):
            raise Refused
        return partial(app.visit_classroom, place.address)

    def _close(self, place: Place) -> None:
        app = self._app
        if place.kind == "sheet" and app.stage.sheet:
            closed = self._closed if self._closed_at == self._moment() else {}
            self._closed, self._closed_at = {**closed, place.name: app.stage.sheet}, self._moment()
            app.stage.close()
        elif app.replaying:
            app.replaying.leave()
        elif app.sitting:
            app.stage.show(app.sitting.screen)

    def _moment(self) -> object:
        stage, sitting = self._app.stage, self._app.sitting
        return stage.last_input, stage.screen, sitting and len(sitting.match.steps)

    def _open_over(self, place: Place) -> None:
        app = self._app
        if place.kind == "sheet":
            self._open_sheet(place.name)
        elif place.kind == "debrief" and app.stage.screen.name == "debrief":
            app.stage.screen.restore(place.state)
        elif place.kind == "debrief" and app.sitting:
            self._to_open.insert(0, place)  # for its page, once it is open
            app.sitting.open_debrief()
        elif place.kind == "replay":
            self._open_replay(place)

    def _open_replay(self, place: Place) -> None:
        app = self._app
        if app.replaying:
            app.replaying.seek(checks.whole_number(place.state.get("actions"), "actions", 0, 10**6))
            return
        save = app.saves.get(place.name)
        if record := Record.from_json(save.record_text) if save else app.sitting and app.sitting.record():
            app.replay(record, place.name)
            self._to_open.insert(0, place)  # for its action, once it is open

    def _open_sheet(self, name: str) -> None:
        app = self._app
        if self._closed_at == self._moment() and name in self._closed:
            app.stage.open(self._closed.pop(name))
        elif opener := self._sheet_openers().get(name):
            opener()

    def _sheet_openers(self) -> dict[str, Callable[[], object]]:
        """For the sheets that can be made afresh. The others belong to a moment of play."""
        app, stage = self._app, self._app.stage
        openers: dict[str, Callable[[], object]] = {
            "settings": lambda: stage.open(settings_sheet(stage)),
            "credits": lambda: stage.open(credits_sheet(app.host)),
            "games": lambda: stage.open(games_to_learn(app.games, app.learn)),
            "saves": lambda: stage.open(saved_games.sheet(app)),
            "import": lambda: stage.open(saved_games.opener(app)),
            "join-code": lambda: app.visit_classroom("?class"),
        }
        if app.stage.screen.name == "teachers":
            from game.shell.classroom.teacher import class_list

            openers["classes"] = lambda: stage.open(class_list.sheet(app))
        if table := app.replaying or app.sitting:
            openers |= {
                "menu": table.open_menu,
                "help": table.open_help,
                "log": table.open_log,
                "share": table.open_sharing,
            }
        if app.sitting and app.sitting.guide:
            openers["brief"] = app.sitting.guide.begin
        screen = app.trail.places()[-1]
        if not table and screen.kind in ("learn", "setup"):
            openers["help"] = lambda: stage.open(
                help_sheet(screen.name, catalog.load(screen.name).table().help_pages())
            )
        kit = (
            app.sitting.kit
            if app.sitting
            else catalog.load(screen.name).table()
            if screen.kind == "setup"
            else None
        )
        if card_browser := kit and kit.card_browser:
            openers["cards"] = lambda: stage.open(card_browser(stage))
        return openers


def _match_at(place: Place, save: Save | None) -> Thinking[Match[Any, Any]]:
    """Raises Refused if the game is no longer to be had."""
    from game.core.reading import read_record

    if save and not save.damaged:
        record = Record.from_json(save.record_text)
    elif "save" in place.state:
        raise Refused
    else:
        record = read_record(str(place.state.get("record") or address.shared_part(place.address)))
    return (yield from catalog.opening(record))
