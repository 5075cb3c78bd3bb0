"""Lays out the screen and the sheet over it. Each has its own scene, so one can change without the other."""

from game.core.thinking import Thinking
from game.ui.geometry import window
from game.ui.layout import Widget
from game.ui.scene import Scene
from game.ui.screen import Screen


class Backstage:
    def __init__(self, offsets: dict[str, float]) -> None:
        self._offsets = offsets
        self._ground = Scene(offsets)
        self._ground_is_of: object = None
        self.front = self._ground
        """The open sheet, or else the screen."""
        self.owes_screen = False
        """The screen has changed behind a sheet, and is not laid out yet."""

    def can_stand_in_for(self, screen: Screen) -> bool:
        """Its last layout will do for a frame or two."""
        return self._ground_is_of == (screen, window.look, window.height)

    def place_screen(self, screen: Screen, banner: Widget | None, caret: str) -> None:
        scene = self._ground = Scene(self._offsets, caret)
        self._ground_is_of, self.owes_screen = (screen, window.look, window.height), False
        whole = window.box
        top = banner.height(whole.w) if banner else 0
        if banner:
            banner.place(scene, whole._replace(h=top))
        window.height -= top  # screens choose their arrangement by it
        screen.build().place(scene, window.box.moved(0, top))
        window.height = whole.h

    def place_sheet(self, sheet: Widget | None, caret: str) -> None:
        self.front = Scene(self._offsets, caret) if sheet else self._ground
        if sheet:
            sheet.place(self.front, window.box)

    def both(self, held: str) -> Scene:
        """A new scene of the two, with that control under a finger."""
        return self._ground.under(self.front, held)


def rehearsal(screen: Screen) -> Thinking[None]:
    """A first layout is too long for one frame. The widgets that are built and measured here serve it."""
    screen.tick(0)
    yield
    whole = screen.build()
    yield
    whole.height(window.width)
    yield
