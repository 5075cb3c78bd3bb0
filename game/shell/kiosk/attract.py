"""What a passer-by sees: bots playing real games, and an invitation."""

from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.core.formats.record import Record
from game.i18n import _
from game.shell.kiosk import visitor_tools
from game.shell.kiosk.settings import LONGEST_WELCOME
from game.shell.navigation import address
from game.shell.play.sitting import Sitting
from game.shell.safe_text import one_line
from game.ui import controls, motion, pictures, theme
from game.ui.controls import Pressable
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
from game.ui.scene import Node, Scene
from game.ui.screen import Screen
from game.ui.widgets import CENTRE, Text, image, rule

if TYPE_CHECKING:
    from game.shell.kiosk.kiosk import Kiosk

_EACH_GAME = 75_000
_AT_THE_END = 4_000
_HOLD = 3_000
_CORNER, _CORNER_SIZE = "curator", 64
_BAND = Look(theme.NIGHT, 0)


class _Demonstration(Sitting):
    def save(self) -> None:
        """Nobody will come back to it."""


class Attract(Screen):
    name = "attract"

    def __init__(self, kiosk: "Kiosk") -> None:
        self._kiosk, self._stage = kiosk, kiosk.app.stage
        self._deal()

    def _deal(self) -> None:
        self._game = game = self._kiosk.next_on_show()
        seats = ("normal",) * len(address.default_seats(game))
        options = dict(catalog.load(game).rules.unattended({}))
        match = catalog.open_record(
            Record(game, len(seats), address.fresh_seed(), catalog.load(game).edition, options, seats=seats)
        )
        self._table = _Demonstration(self._kiosk.app, match).screen
        self._left: float = _EACH_GAME

    def tick(self, elapsed: float) -> float | None:
        held = self._stage.held_for(_CORNER)
        if held >= _HOLD:
            self._kiosk.ask_for_pin()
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
        settings, scale = self._kiosk.settings, window.text_scale
        call = _("Touch to play")
        line = one_line(settings.welcome, LONGEST_WELCOME) or _("Can you change the planet in five minutes?")
        words = Column(
            Either(*(Text(call, theme.LOGO.times(size), theme.GOLD) for size in (0.78, 0.6, 0.42))),
            Text(line, theme.LEAD, theme.PAPER),
            gap=4,
        )
        invite = Pressable("invite", f"{call}. {line}", self._start, words, primary=True)
        left = Column(invite, Align(visitor_tools.for_visitors(self._kiosk, controls.TEAL), 0), gap=10)
        games = [self._offer(game) for game in settings.games]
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
            partial(self._kiosk.welcome, game),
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
        self._kiosk.welcome(self._game)

    def _corner_pressed(self) -> None:
        if self._stage.keyboard_in_use:  # a key cannot be held
            self._kiosk.ask_for_pin()
        else:
            self._start()


class _Scenery(Wrapper):
    """A table to look at, with none of its controls in reach."""

    def place(self, scene: Scene, box: Box) -> None:
        with scene.muted():
            self.child.place(scene, box)
