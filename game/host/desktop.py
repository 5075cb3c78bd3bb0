"""The game in a desktop window."""

import os
import sys
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.core.formats.limits import LARGEST_RECORD
from game.host.desktop_input import DesktopInput
from game.host.desktop_services import DesktopHost
from game.resources import resource
from game.shell.app import App

_SIZE = (1366, 700)
_FRAME_MILLISECONDS = 16


def run(game: str | None = None) -> int:
    """Opens Home, or that game's set-up, and returns the exit status when the window is closed."""
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("there is no display")
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        pygame.display.set_caption("Small Planet")
        pygame.display.set_icon(pygame.image.load_sized_svg(resource("assets", "art", "logo.svg"), (64, 64)))
        pygame.display.set_mode((min(_SIZE[0], desktop[0]), min(_SIZE[1], desktop[1])), pygame.RESIZABLE)
    except pygame.error as error:
        print(
            f"Cannot open a window: {error}. To play in a browser: small-planet site --serve", file=sys.stderr
        )
        return 1
    host = DesktopHost()
    app = App(host)
    try:
        _loop(app, game)
    except KeyboardInterrupt:
        return 130
    finally:
        app.router.save()
        host.storage.flush()
        pygame.quit()
    return 0


def _loop(app: App, game: str | None) -> None:
    stage, size = app.stage, None
    inputs = DesktopInput(stage)
    pygame.key.set_repeat(400, 40)
    app.start()
    if game:
        app.router.set_up(game)
    while True:
        display = pygame.display.get_surface()
        assert display is not None
        if size != display.size:
            size = display.size
            stage.resize(*size, 1, display)
        wait = app.frame()
        first = pygame.event.wait(0 if wait is None else max(_FRAME_MILLISECONDS, round(wait)))
        for event in [first, *pygame.event.get()]:
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.WINDOWSIZECHANGED:
                size = None
            if event.type == pygame.DROPFILE:
                _open_dropped(app, Path(event.file))
            inputs.handle(event)


def _open_dropped(app: App, path: Path) -> None:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_RECORD + 1)
    except OSError:
        content = None
    app.open_file(path.name, content)
