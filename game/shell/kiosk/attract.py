"""What a passer-by sees: bots playing real games, and an invitation."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game import catalog
from game.core.formats.record import Record
from game.core.match import Match
from game.i18n import _
from game.shell.kiosk.settings import LONGEST_WELCOME
from game.shell.kiosk.venue import KioskVenue
from game.shell.navigation import address
from game.shell.safe_text import one_line
from game.ui import controls, motion, pictures, theme
from game.ui.controls import Handler, Pressable
from game.ui.geometry import Box, window
from game.ui.layout import (
    Align,
    Column,
    Custom,
    Either,
    Grid,
    Pad,
    Row,
    Scroll,
    Sized,
    Stack,
    Widget,
    Wrapper,
    rest,
)
from game.ui.pictures import Look
from game.ui.runtime.stage import Stage
from game.ui.scene import Node, Scene
from game.ui.screen import Screen
from game.ui.table import TableScreen
from game.ui.widgets import CENTRE, Text, image, rule

_EACH_GAME = 75_000
_AT_THE_END = 4_000
_HOLD = 3_000
_CORNER, _CORNER_SIZE = "curator", 64
_BAND = Look(theme.NIGHT, 0)


@dataclass(eq=False)
class Attract(Screen):
    name = "attract"
    _stage: Stage
    _venue: KioskVenue
    _welcome_line: str
    _next_game: Callable[[], str]
    _table_for: Callable[[Match[Any, Any]], TableScreen[Any]]
    _begin_visit: Callable[[str], object]
    _ask_for_pin: Handler

    def __post_init__(self) -> None:
        self._deal()

    def _deal(self) -> None:
        self._game = game = self._next_game()
        seats = ("normal",) * len(address.default_seats(game))
        manifest = catalog.load(game)
        options = dict(manifest.rules.unattended({}))
        record = Record(game, len(seats), address.fresh_seed(), manifest.edition, options, seats=seats)
        self._table = self._table_for(catalog.open_record(record))
        self._left: float = _EACH_GAME

    def tick(self, elapsed: float) -> float | None:
        held = self._stage.held_for(_CORNER)
        if held >= _HOLD:
            self._ask_for_pin()
        if self._stage.paused:
            return None
        wait = self._table.tick(elapsed)
        self._left = min(self._left, _AT_THE_END if self._table.name == "end" else _EACH_GAME) - elapsed
        if self._left <= 0:
            self._deal()
            self._stage.refresh()
            return 0
        return motion.soonest(wait, _HOLD - held if held else None)

    def linger(self, milliseconds: float) -> None:
        self._table.linger(milliseconds)

    def build(self) -> Widget:
        invitation = Align(Pad(Sized(self._invitation(), 1200 * window.text_scale), 16, 14))
        band = Column(
            Sized(rule(theme.GOLD), height=4), Scroll("invitation", _("Touch to play"), invitation), gap=0
        )
        front = Column(
            Custom(self._take_touches, height=2 * _CORNER_SIZE).growing(), Pad(band, 0, 0, _BAND), gap=0
        )
        return Stack(_Scenery(self._table.build()), front)

    def _invitation(self) -> Widget:
        call, scale = _("Touch to play"), window.text_scale
        line = one_line(self._welcome_line, LONGEST_WELCOME) or _(
            "Can you change the planet in five minutes?"
        )
        words = Column(
            Either(*(Text(call, theme.LOGO.times(size), theme.GOLD) for size in (0.78, 0.6, 0.42))),
            Text(line, theme.LEAD, theme.PAPER),
            gap=4,
        )
        invite = Pressable("invite", f"{call}. {line}", self._start, words, primary=True)
        left = Column(invite, Align(self._venue.text_and_language(controls.TEAL), 0), gap=10)
        games = [self._offer(game) for game in self._venue.games()]
        if window.width >= (480 + 190 * len(games)) * scale:
            return Row(
                rest(left), Row(*(Sized(game, 180 * scale) for game in games), gap=10, down=None), gap=20
            )
        return Column(left, Grid(games, 150 * scale, gap=10), gap=12)

    def _offer(self, game: str) -> Widget:
        name = _(catalog.GAMES[game].title)
        has_room = window.height >= 520 and not window.narrow
        cover = image(pictures.art(110, 104, f"cover-{game}")) if has_room else None
        return Pressable(
            f"play:{game}",
            _("Play {game}").format(game=name),
            partial(self._begin_visit, game),
            Pad(Column(cover, Text(name, theme.HEADING, align=CENTRE).growing(), gap=4), 8, 8),
            controls.PAPER.look,
        )

    def _take_touches(self, scene: Scene, box: Box) -> None:
        """All of the table starts a visit, but for the curator's corner."""
        scene.say("title", "Small Planet", box._replace(w=1, h=1))
        size = _CORNER_SIZE
        beside, below = (
            Box(box.x + size, box.y, box.w - size, box.h),
            Box(box.x, box.y + size, size, box.h - size),
        )
        for key, area in (("anywhere", beside), ("anywhere:left", below)):
            scene.add(
                Node("button", _("Touch to play"), area, key, on_press=self._start, tabbable=False, radius=0)
            )
        name = _("Curator: hold for three seconds")
        scene.add(Node("button", name, box._replace(w=size, h=size), _CORNER, on_press=self._corner_pressed))

    def _start(self) -> None:
        self._begin_visit(self._game)

    def _corner_pressed(self) -> None:
        if self._stage.focus.keyboard_in_use:  # a key cannot be held
            self._ask_for_pin()
        else:
            self._start()


class _Scenery(Wrapper):
    """A table to look at, with none of its controls in reach."""

    def place(self, scene: Scene, box: Box) -> None:
        with scene.muted():
            self.child.place(scene, box)
